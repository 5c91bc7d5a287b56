// `connect --seek`: finds one game after another. The connector plays them, as it does any other.
import {
  type Flipdrop,
  FlipdropError,
  type Game,
  type NewSeek,
  QUICK_HEARTBEAT,
  USUAL_SEEK,
} from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import type { ConnectFlags } from "./command.ts";

/** An engine that cannot play would otherwise waste one opponent's time after another. */
const MAX_UNPLAYED_IN_A_ROW = 3;
const FULL_PAGE = 100;

/** @param name - For the engine's seat, if not its username. */
export function seekOf({ kind, clock, rated, casual, pool }: ConnectFlags, name?: string): NewSeek {
  return {
    kind: kind ?? pool?.kind ?? USUAL_SEEK.kind,
    clock: clock ?? pool?.clock ?? USUAL_SEEK.clock,
    rated: rated ?? (pool !== undefined && !casual),
    pool: pool?.pool,
    name,
  } as NewSeek;
}

/**
 * Seeks whenever no sought game is in play, be it one from an earlier run.
 * @param leaving - Ends the seeking. The game in play is still waited for.
 * @throws FlipdropError if the server refuses the seek, and UserError if the engine never moves.
 */
export async function seekGames(
  client: Flipdrop,
  seek: NewSeek,
  leaving: AbortSignal,
): Promise<void> {
  let unplayed = 0;
  let found: Game[] = [];
  for (;;) {
    for (const game of found.length > 0 ? found : await soughtGamesInPlay(client))
      unplayed = hasFailedToMove(await endOf(client, game), game) ? unplayed + 1 : 0;
    if (leaving.aborted) return;
    if (unplayed >= MAX_UNPLAYED_IN_A_ROW)
      throw new UserError(`The engine has made no move in ${unplayed} games, so it seeks no more.`);
    // A seek that is given up may have been paired just before, so the list is read once more.
    found = await client.seeks.find(seek, { signal: leaving }).then(
      (game) => [game],
      (error: unknown) => (leaving.aborted ? [] : Promise.reject(error)),
    );
  }
}

async function soughtGamesInPlay(client: Flipdrop): Promise<Game[]> {
  const { games } = await client.listGames({ scope: "mine", status: "playing", limit: FULL_PAGE });
  return games.filter(({ sought }) => sought);
}

/** @returns The game once it is over; null if it is deleted first. */
async function endOf(client: Flipdrop, known: Game): Promise<Game | null> {
  if (known.result) return known;
  const options = { after: known.version, heartbeat: QUICK_HEARTBEAT };
  try {
    for await (const { game } of client.events(known.id, options)) if (game.result) return game;
  } catch (error) {
    if (!(error instanceof FlipdropError && error.code === "not_found")) throw error;
  }
  return null;
}

/** Whether the engine's first turn came, and the game ended with it. */
function hasFailedToMove(ended: Game | null, { you }: Game): boolean {
  const seat = you?.seats[0];
  return ended !== null && ended.ply === seat && ended.result?.winner !== seat;
}
