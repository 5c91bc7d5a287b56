import { type Flipdrop, FlipdropError } from "../../../src/client/index.ts";
import { pick, type Random } from "../../../src/engine/random.ts";
import { emptyHistory, faultsIn, type GameHistory, seen, tick } from "./history.ts";

const WAIT_SECONDS = 2;

/**
 * Plays a client's seats in a game at random while following its stream, and records it all.
 * Moves carry no version, so nothing but the Idempotency-Key keeps a retry from playing twice.
 * From ply `abandonAt` on it only watches.
 */
export async function playAndRecord(
  client: Flipdrop,
  id: string,
  random: Random,
  abandonAt = Infinity,
): Promise<GameHistory> {
  const history = emptyHistory();
  const sight = async (ask) => {
    const askedAt = tick();
    const game = await ask();
    history.sightings.push({ version: game.version, askedAt, answeredAt: tick() });
    return game;
  };

  const following = (async () => {
    const stream = [];
    for await (const event of client.events(id)) {
      stream.push(seen(event));
      history.sightings.push({ version: event.version, askedAt: null, answeredAt: tick() });
      if (event.game.result) break;
    }
    history.streams.push(stream);
  })();

  let game = await sight(() => client.getGame(id));
  history.seats = game.you.seats;
  while (!game.result) {
    if (game.ply >= abandonAt || !history.seats.includes(game.turn)) {
      game = await sight(() => client.getGame(id, { after: game.version, wait: WAIT_SECONDS }));
      continue;
    }
    const [seat, move] = [game.turn, pick(game.legalMoves, random)];
    try {
      await sight(() => client.move(id, move, { wait: random() < 0.5 ? WAIT_SECONDS : undefined }));
      history.moves.push({ seat, move });
    } catch (error) {
      if (!(error instanceof FlipdropError)) throw error;
      if (!(game.clock && error.code === "game_over")) history.refusals.push(error.code);
    }
    game = await sight(() => client.getGame(id));
  }
  await following;
  return history;
}

/** Reads a game's events as they finally stand, and judges the history against them. */
export async function judge(client: Flipdrop, id: string, history: GameHistory): Promise<string[]> {
  const { data } = await client.api.GET("/v1/games/{id}/events", { params: { path: { id } } });
  return faultsIn(history, data.events.map(seen));
}

/** Runs `count` jobs, `atOnce` at a time, and gives what each gave. */
export async function inParallel<T>(
  count: number,
  atOnce: number,
  job: (index: number) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const worker = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await job(index);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  return results;
}
