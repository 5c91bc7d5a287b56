import type { Change, GameLog } from "../engine/game/events.ts";
import { begin, evolve, replay } from "../engine/game/evolve.ts";
import type { Game } from "../engine/game/game.ts";
import type { StoredEvent } from "../store/write.ts";

/** A game with the log that it was made from. */
export interface GameRecord {
  readonly game: Game;
  readonly log: readonly StoredEvent[];
}

/** An event with the game as it left it. */
export interface Update {
  readonly event: StoredEvent;
  readonly game: Game;
}

/**
 * @param id - The game's id.
 * @param log - Its whole log.
 * @returns The record.
 */
export function recordOf(id: string, log: readonly StoredEvent[]): GameRecord {
  return { game: replay(id, log as GameLog), log };
}

/**
 * @param record - Left as it is.
 * @param events - The next events of its log.
 * @returns The record after them.
 */
export function extend(record: GameRecord, events: readonly StoredEvent[]): GameRecord {
  if (events.length === 0) return record;
  return { game: (events as Change[]).reduce(evolve, record.game), log: record.log.concat(events) };
}

/**
 * @param record - A game.
 * @param afterVersion - The last version that the reader has seen.
 * @param seen - The game at that version, if the reader has it, which saves a replay.
 * @returns Each later event with its game, worked out only as it is asked for.
 */
export function* updatesAfter(
  { game: latest, log }: GameRecord,
  afterVersion: number,
  seen: Game | null = null,
): Generator<Update> {
  let game = seen;
  const isReplayNeeded = !seen && afterVersion < latest.version - 1;
  for (let version = isReplayNeeded ? 1 : afterVersion + 1; version <= latest.version; version++) {
    const event = log[version - 1] as StoredEvent;
    // The latest game is shared by all readers, so what they derive from it can be shared too.
    if (version === latest.version) game = latest;
    else game = event.type === "created" ? begin(latest.id, event) : evolve(game as Game, event);
    if (version > afterVersion) yield { event, game };
  }
}
