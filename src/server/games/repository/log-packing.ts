// The stored form of a finished game's events, a page to a row. Nothing here may change once released.
//
// One byte counts the moves' receipts, which follow as plain bytes, since hashes do not compress. The
// rest is raw deflate over a JSON array. In that a move is an array of what has changed since the
// move before, and any other event is itself.
import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import type { Moved } from "../../../engine/game/events.ts";
import { KEY_LENGTH, REQUEST_LENGTH, type StoredEvent, storedReceipt } from "../game-change.ts";

/** Enough for a whole game of the usual rules. */
export const EVENTS_PER_PAGE = 100;

/** Text that most logs have, so that none has to spell it out. */
const DICTIONARY = Buffer.from(
  [
    '{"type":"rematched","at":1,"rematchId":"offered","offer":"takeback","draw","timed-out","score":[',
    '"kind":"connect-four","rules":{"width":7,"height":6,"win":[{"type":"line","length":4}],"events":[]},',
    '"red","yellow","rated":true,"tag":"","tournament":{"id":"","round":1,"board":0,"leg":0,"startedAt":1',
    '"control":"bot","level":"control":"invite","inviteHash":"","control":"open","joined":false}],',
    '"clock":{"perMove":"clock":{"initial":00,"increment":"visibility":"public","creator":"',
    '"type":"joined","at":1,"clockAt":1,"seat":1,"playerId":"{"type":"resigned","at":1,"seat":',
    '[{"receipt":{"key":"","request":""},"type":"created","at":1,"clockAt":1,"setup":{"kind":"othello",',
    '"rules":{"size":8,"misere":false,"autoPass":false},"players":[{"name":"","color":"black",',
    '"control":"local","playerId":"","joined":true},{"name":"","color":"white","control":"local",',
    '"playerId":"","joined":true}],"visibility":"unlisted","creator":"","imported":{"format":"wthor",',
    '"event":"","date":"20","site":"","round":""}}},[',
  ].join(""),
);

/** The default window and tables take longer to clear than a log takes to compress. */
const ZLIB_OPTIONS = {
  dictionary: DICTIONARY,
  level: constants.Z_BEST_COMPRESSION,
  windowBits: 12,
  memLevel: 2,
  chunkSize: 1024,
};

/** The fields of a move that can be packed, in the order in which it is unpacked. */
const MOVE_FIELDS = ["receipt", "type", "at", "seat", "move", "clock"];
const RECEIPT_BYTES = ((KEY_LENGTH + REQUEST_LENGTH) * 3) / 4;
const PLAIN_KEY = new RegExp(`^[\\w-]{${KEY_LENGTH}}`);
const PLAIN_REQUEST = new RegExp(`^[\\w-]{${REQUEST_LENGTH}}`);

/**
 * Each number but `move` is a difference from what the moves before predict, and so mostly 0. A clock
 * is its downtime and its increment.
 */
type PackedMove = [
  move: number,
  elapsedMs?: number,
  seat?: number,
  clock?: 0 | [downtimeMs: number, incrementMs: number],
  hasReceipt?: number,
];

/** What the moves so far predict of the next. */
class Prediction {
  at = 0;
  seat = 0;
  downtimeMs = 0;
  readonly remainingMs: [number, number] = [0, 0];

  follow({ at, seat, clock }: Moved): void {
    this.at = at;
    this.seat = 1 - seat;
    if (!clock) return;
    this.downtimeMs = at - clock.at;
    this.remainingMs[seat] = clock.remainingMs;
  }
}

/** @param events - At most a page. Long receipts are cut as `storedReceipt` does; all else is kept exactly. */
export function packEvents(events: readonly StoredEvent[]): Buffer {
  const expected = new Prediction();
  let receipts = "";
  const items = events.map((event): StoredEvent | PackedMove => {
    const receipt = event.receipt && storedReceipt(event, event.receipt);
    if (!isPlainMove(event)) return receipt ? { ...event, receipt } : event;
    const { at, seat, move, clock } = event;
    const elapsedMs = at - expected.at;
    const packed: PackedMove = [move, elapsedMs, seat ^ expected.seat, 0, receipt ? 1 : 0];
    if (clock) {
      const incrementMs = clock.remainingMs - expected.remainingMs[seat] + elapsedMs;
      packed[3] = [at - clock.at - expected.downtimeMs, incrementMs];
    }
    if (receipt) receipts += receipt.key + receipt.request;
    while (packed.length > 1 && packed.at(-1) === 0) packed.pop();
    expected.follow(event);
    return packed;
  });
  const hashes = Buffer.from(receipts, "base64url");
  return Buffer.concat([
    Buffer.of(hashes.length / RECEIPT_BYTES),
    hashes,
    deflateRawSync(JSON.stringify(items), ZLIB_OPTIONS),
  ]);
}

/**
 * @param bytes - From `packEvents`.
 * @throws If they are not.
 */
export function unpackEvents(bytes: Uint8Array): StoredEvent[] {
  const expected = new Prediction();
  const hashesEnd = 1 + (bytes[0] ?? 0) * RECEIPT_BYTES;
  const receipts = Buffer.from(bytes.subarray(1, hashesEnd)).toString("base64url");
  let read = 0;
  const nextHash = (length: number): string => {
    read += length;
    return receipts.slice(read - length, read);
  };
  const json = inflateRawSync(bytes.subarray(hashesEnd), ZLIB_OPTIONS).toString();
  const items: (StoredEvent | PackedMove)[] = JSON.parse(json);
  return items.map((item): StoredEvent => {
    if (!Array.isArray(item)) return item;
    const [move, elapsedMs = 0, otherSeat = 0, timing, hasReceipt] = item;
    const at = expected.at + elapsedMs;
    const seat = expected.seat === otherSeat ? 0 : 1;
    const clock = timing
      ? {
          at: at - expected.downtimeMs - timing[0],
          remainingMs: expected.remainingMs[seat] - elapsedMs + timing[1],
        }
      : undefined;
    const moved: Moved = clock
      ? { type: "moved", at, seat, move, clock }
      : { type: "moved", at, seat, move };
    expected.follow(moved);
    return hasReceipt
      ? { receipt: { key: nextHash(KEY_LENGTH), request: nextHash(REQUEST_LENGTH) }, ...moved }
      : moved;
  });
}

/** Only whole times come back exactly from their differences. */
function isPlainMove(event: StoredEvent): event is StoredEvent & Moved {
  if (event.type !== "moved") return false;
  let next = 0;
  for (const field in event) {
    if (Reflect.get(event, field) === undefined) continue;
    next = MOVE_FIELDS.indexOf(field, next) + 1;
    if (next === 0) return false;
  }
  const { at, clock, receipt } = event;
  if (receipt && !(PLAIN_KEY.test(receipt.key) && PLAIN_REQUEST.test(receipt.request)))
    return false;
  return isWholeTime(at) && (!clock || (isWholeTime(clock.at) && isWholeTime(clock.remainingMs)));
}

/** Sums of a few such times are still exact. */
function isWholeTime(ms: number): boolean {
  return Number.isInteger(ms) && Math.abs(ms) < Number.MAX_SAFE_INTEGER / 8;
}
