// Makes a request with an Idempotency-Key happen once. Its receipt is stored in the same commit as
// its work, under a unique key: in a game's log for actions there, or else in the Receipt table.
import { ApiError } from "../api-error.ts";
import type { Caller } from "../caller.ts";
import { digest } from "../crypto.ts";

/** This hash only tells one player's requests apart, so 72 bits are plenty. */
const REQUEST_HASH_LENGTH = 12;

const KEY_REUSED = new ApiError(
  "idempotency_mismatch",
  "This Idempotency-Key was used for another request. Give each request its own key.",
);

/** What is stored to recognise a retry. Both parts are hashes. */
export interface Receipt {
  /** Of the player and their key. */
  readonly key: string;
  /** Of what they asked for. */
  readonly request: string;
}

/** What an earlier request with the same key left behind. */
export interface EarlierTry<Outcome> {
  /** The `request` of its receipt, or the start of that. */
  readonly request: string;
  readonly outcome: Outcome;
}

/** The two halves of an action that happens once. */
export interface IdempotentAction<Outcome> {
  /** Looks for a stored receipt by its `key`. */
  find(key: string): EarlierTry<Outcome> | undefined | Promise<EarlierTry<Outcome> | undefined>;
  /** Does the work, and stores the receipt with it. */
  act(): Outcome | Promise<Outcome>;
}

/**
 * @param request - What is asked for, as validated, so that its fields are in a fixed order. It
 *   should name the action, so that another with the same key and body is told apart.
 * @returns The request's receipt, or nothing if it has no key.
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

/** @returns A receipt for one part of a request, or one scope, that collides with no other use of the key. */
export function scopedReceipt(
  receipt: Receipt | undefined,
  scope: string | number,
): Receipt | undefined {
  return receipt && { ...receipt, key: digest(`${receipt.key} ${scope}`) };
}

/**
 * Acts, unless an earlier try of the same request has.
 * @returns The outcome of whichever try acted.
 * @throws ApiError if the key was used for another request.
 */
export async function once<Outcome>(
  receipt: Receipt | undefined,
  action: IdempotentAction<Outcome>,
): Promise<Outcome> {
  if (!receipt) return action.act();
  let earlier = await action.find(receipt.key);
  if (!earlier) {
    try {
      return await action.act();
    } catch (error) {
      // A try that ran beside this one may have been first, and be the reason why this one failed.
      earlier = await action.find(receipt.key);
      if (!earlier) throw error;
    }
  }
  if (!receipt.request.startsWith(earlier.request)) throw KEY_REUSED;
  return earlier.outcome;
}

/** @returns The same earlier try, if there is one, with its outcome in another form. */
export function mapOutcome<From, To>(
  earlier: EarlierTry<From> | undefined,
  map: (outcome: From) => To,
): EarlierTry<To> | undefined {
  return earlier && { request: earlier.request, outcome: map(earlier.outcome) };
}

/** @returns The key of the receipt that stands in for something deleted, so that no retry makes it again. */
export function tombstoneKeyOf(key: string): string {
  return `deleted ${key}`;
}

/** @param what - Such as `game`. */
export function deletedSince(what: string): ApiError {
  return new ApiError(
    "not_allowed",
    `The ${what} that this request asked for has been deleted. Ask again, with a new Idempotency-Key.`,
  );
}
