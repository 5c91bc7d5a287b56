import type { Seat } from "../board.ts";
import { writeBoard } from "../board-text.ts";
import { type Clock, clockAfterMove, newClock } from "../clock.ts";
import { type OrRefusal, Refusal } from "../refusal.ts";
import { PASS } from "../rules.ts";
import type { Moment, TakenBack } from "./events.ts";
import type { Game } from "./game.ts";
import { rewindToPly } from "./history.ts";

/** Returns the seat that last placed a piece; the seat on turn if none has. */
export function lastPlacer(game: Game): Seat {
  return game.line.findLast(({ move }) => move !== PASS)?.seat ?? game.position.turn;
}

/**
 * Rewinds the board and the clocks to just before a seat's last placed piece.
 * @param seat - The seat that asked.
 * @param now - When its turn begins again.
 * @param gameAt - Gives the game at an earlier ply, for a caller that has kept those.
 * @returns The event, or why the game cannot go back.
 */
export function takeBack(
  game: Game,
  seat: Seat,
  now: Moment,
  gameAt: (ply: number) => Game = (ply) => rewindToPly(game, ply),
): OrRefusal<TakenBack[]> {
  const ply = game.line.findLastIndex((moved) => moved.seat === seat && moved.move !== PASS);
  if (ply < (game.setup.drawnPlies ?? 0))
    return new Refusal("not_allowed", "You have no move to take back yet.");
  if (game.line.slice(ply).some((moved) => moved.happenings)) {
    return new Refusal(
      "not_allowed",
      "A random event has happened since your move, so the move stands.",
    );
  }
  const earlier = gameAt(ply);
  const rows = writeBoard(earlier.position.board);
  const marks = earlier.marks && { placed: earlier.marks.placed, flipped: earlier.marks.flipped };
  const clock = rewoundClock(earlier, now);
  return [{ type: "taken-back", at: now.at, seat, ply, rows, marks, clock }];
}

function rewoundClock({ setup, line }: Game, now: Moment): Clock | null {
  if (!setup.clock) return null;
  return line.reduce(
    (clock, { seat, clock: reading }) =>
      reading ? clockAfterMove(clock, seat, reading.remainingMs, now.clockAt) : clock,
    newClock(setup.clock, now.clockAt),
  );
}
