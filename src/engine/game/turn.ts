import type { Seat } from "../board.ts";
import { type OrRefusal, Refusal } from "../refusal.ts";
import { type Game, statusOf } from "./game.ts";

/** Returns a refusal if the game has not started or is over, else null. */
export function refuseUnlessPlaying(game: Game): Refusal | null {
  switch (statusOf(game)) {
    case "playing":
      return null;
    case "waiting":
      return new Refusal(
        "game_not_started",
        "A seat is still empty. Join it, wait until it is joined, or abort the game.",
      );
    case "finished":
      return new Refusal(
        "game_over",
        `The game is over (${game.result?.reason}). Ask for a rematch to play again.`,
      );
  }
}

/**
 * @param version - The version that the command was meant for, if it names one.
 * @param what - The command, in a word.
 * @returns A refusal if the position has changed since, else null.
 */
export function refuseIfStale(
  game: Game,
  version: number | undefined,
  what: string,
): Refusal | null {
  if (version === undefined || (version >= game.positionVersion && version <= game.version))
    return null;
  return new Refusal(
    "stale_version",
    `The ${what} was meant for version ${version}, but the game is at version ${game.version} and its position differs. Get the game and choose again.`,
  );
}

/**
 * @param held - The caller's seats: one or both.
 * @param named - The seat that the command names, if it does.
 * @param usual - The seat meant by a player who holds both and names none.
 * @returns The seat that acts, or a refusal if the named one is the opponent's.
 */
export function actingSeat(
  held: readonly Seat[],
  named: Seat | undefined,
  usual: Seat,
): OrRefusal<Seat> {
  if (named === undefined) return held.includes(usual) ? usual : (held[0] ?? usual);
  if (held.includes(named)) return named;
  return new Refusal(
    "not_your_seat",
    `Seat ${named} is your opponent's. You can act only for your own.`,
  );
}
