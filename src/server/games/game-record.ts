import type { Change, GameLog } from "../../engine/game/events.ts";
import { evolveAll, replay } from "../../engine/game/evolve.ts";
import type { Game } from "../../engine/game/game.ts";
import { withoutWordsOf } from "./erased-words.ts";
import type { StoredEvent } from "./game-change.ts";

/** What each part of a record takes of the heap, rounded up. A game includes its last reply. */
const BYTES = { game: 4000, event: 150, receipt: 150, row: 40, cell: 24, rulesCharacter: 20 };

/** A game with the log that it was made from. */
export interface GameRecord {
  readonly game: Game;
  readonly log: readonly StoredEvent[];
  /** About how much memory it keeps in use. */
  readonly bytes: number;
}

/** @param log - The game's events, from the first. */
export function recordOf(id: string, log: readonly StoredEvent[]): GameRecord {
  const game = replayed(id, log);
  // Games share their rules, but any one of them may be all that keeps those in memory.
  const rulesBytes = JSON.stringify(game.setup.rules).length * BYTES.rulesCharacter;
  const cellBytes = game.start.board.cells.length * BYTES.cell;
  return { game, log, bytes: BYTES.game + rulesBytes + cellBytes + bytesOf(log) };
}

/** @returns The record after the next events of its log. An `erased` event changes the earlier ones too, as it has in the database. */
export function extend(record: GameRecord, events: readonly StoredEvent[]): GameRecord {
  if (events.length === 0) return record;
  const game = evolveAll(record.game, events as Change[]);
  const whole = record.log.concat(events);
  let log = whole;
  for (const event of events)
    if (event.type === "erased") log = withoutWordsOf(event.playerId, game, log);
  if (log !== whole) return recordOf(game.id, log);
  return { game, log, bytes: record.bytes + bytesOf(events) };
}

/** @returns The game as the event of that version left it; for a later version, as it is now. */
export function gameAtVersion({ game, log }: GameRecord, version: number): Game {
  if (version >= game.version) return game;
  return replayed(game.id, log.slice(0, version));
}

/** A stored log begins with the game's creation, and has only changes after it. */
function replayed(id: string, log: readonly StoredEvent[]): Game {
  return replay(id, log as GameLog);
}

function bytesOf(events: readonly StoredEvent[]): number {
  let bytes = 0;
  for (const event of events) {
    bytes += BYTES.event + (event.receipt ? BYTES.receipt : 0);
    if (event.type === "taken-back") bytes += boardBytes(event.rows);
    if (event.type === "moved")
      for (const { rows } of event.happenings ?? []) bytes += boardBytes(rows);
  }
  return bytes;
}

function boardBytes(rows: readonly string[]): number {
  return 2 * BYTES.event + rows.length * BYTES.row;
}
