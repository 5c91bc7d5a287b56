import type { GameEvent } from "../../engine/game/events.ts";
import type { Game } from "../../engine/game/game.ts";
import type { EarlierTry, Receipt } from "../platform/idempotency/idempotency.ts";

/** Within one game, a key has to be told from a few thousand others at most: 48 bits, and 24 for its request. */
export const KEY_LENGTH = 8;
export const REQUEST_LENGTH = 4;

/** An event as the log holds it. The first that a request with an `Idempotency-Key` made has its receipt. */
export type StoredEvent = GameEvent & { readonly receipt?: Receipt | undefined };

/** A step of one game from one version to another. */
export interface GameChange {
  readonly id: string;
  /** Null for a new game. */
  readonly before: Game | null;
  /** Null for a deleted game. */
  readonly after: Game | null;
  /** What leads from one to the other. */
  readonly events: readonly StoredEvent[];
  /** All of the game's events, these included. */
  readonly log: readonly StoredEvent[];
}

/** @returns The events, with the receipt, if there is one, on the first. */
export function withReceipt(
  events: readonly StoredEvent[],
  receipt: Receipt | undefined,
): readonly StoredEvent[] {
  const [first, ...rest] = events;
  if (!receipt || !first) return events;
  return [Object.assign({ receipt: storedReceipt(first, receipt) }, first), ...rest];
}

/** @returns As much of a receipt as its event needs. Hashes do not compress, so they are most of a packed log. */
export function storedReceipt({ type }: GameEvent, receipt: Receipt): Receipt {
  if (type === "created") return receipt;
  return {
    key: receipt.key.slice(0, KEY_LENGTH),
    request: receipt.request.slice(0, REQUEST_LENGTH),
  };
}

/** @returns The event of an earlier request in this game with that receipt's key. */
export function findReceipt(
  log: readonly StoredEvent[],
  key: string,
): EarlierTry<StoredEvent> | undefined {
  // The receipt on the first event is the creation's, whose key belongs to no game.
  const event = log.findLast(
    ({ receipt }, index) => index > 0 && receipt && key.startsWith(receipt.key),
  );
  return event?.receipt && { request: event.receipt.request, outcome: event };
}
