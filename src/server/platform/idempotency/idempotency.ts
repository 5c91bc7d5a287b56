import { type OrRefusal, Refusal } from "../../../engine/refusal.ts";
import type { Receipt, StoredEvent } from "../../games/game-change.ts";
import type { GameRecord } from "../../games/game-record.ts";
import type { Caller } from "../caller.ts";
import { digest } from "../crypto.ts";

/** This hash only tells one player's requests apart, so 72 bits are plenty. */
const REQUEST_HASH_LENGTH = 12;

export const IDEMPOTENCY_MISMATCH = new Refusal(
  "idempotency_mismatch",
  "This Idempotency-Key was used for another request. Give each request its own key.",
);

/**
 * @param caller - Who asks.
 * @param request - What they ask for, as validated, so that its fields are in a fixed order.
 * @returns What to store with the outcome so that a retry is recognised; nothing without a key.
 */
export function receiptFor(
  { playerId, idempotencyKey }: Caller,
  request: unknown,
): Receipt | undefined {
  if (idempotencyKey === undefined) return undefined;
  return {
    key: digest(`${playerId} ${idempotencyKey}`),
    request: digest(JSON.stringify(request)).slice(0, REQUEST_HASH_LENGTH),
  };
}

/**
 * @param events - What a request made.
 * @param receipt - The request's receipt, if it has a key.
 * @returns The events, with the receipt on the first.
 */
export function withReceipt(
  events: readonly StoredEvent[],
  receipt: Receipt | undefined,
): readonly StoredEvent[] {
  return receipt
    ? events.map((event, index) => (index === 0 ? { receipt, ...event } : event))
    : events;
}

/**
 * Makes an action in a game happen once, however often it is sent.
 * @param record - The game.
 * @param receipt - The request's receipt, if it has a key.
 * @param act - Judges the request, if it is new.
 * @returns Its events with the receipt; none for a retry; or a refusal.
 */
export function once(
  { log }: GameRecord,
  receipt: Receipt | undefined,
  act: () => OrRefusal<readonly StoredEvent[]>,
): OrRefusal<readonly StoredEvent[]> {
  // The receipt on the first event is the creation's, whose key belongs to no game.
  const earlier =
    receipt && log.findLast((event, index) => index > 0 && event.receipt?.key === receipt.key);
  if (earlier) return earlier.receipt?.request === receipt.request ? [] : IDEMPOTENCY_MISMATCH;
  const events = act();
  return events instanceof Refusal ? events : withReceipt(events, receipt);
}
