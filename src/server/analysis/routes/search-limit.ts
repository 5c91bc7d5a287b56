import type { FastifyReply } from "fastify";
import { steadyNow } from "../../../search/pool/task.ts";
import { ApiError } from "../../platform/api-error.ts";
import { closedSignal } from "../../platform/http/replies/reply-closed.ts";
import { addressOf } from "../../platform/limits/address.ts";
import { ConcurrencyLimit } from "../../platform/limits/concurrency-limit.ts";
import type { SearchDeadline } from "../services/analyses.ts";

/** One address may have a search under way for each this many requests a minute of `RATE_LIMIT`. */
const REQUESTS_PER_SEARCH = 7500;
const MIN_SEARCHES_PER_ADDRESS = 2;
/** A search stops early, by the smaller of these two, so that its reply is in time. */
const REPLY_MARGIN_MS = 25;
const REPLY_MARGIN_SHARE = 0.1;

/**
 * Counts a search against its client's address until the reply ends.
 * @param timeMs - The longest that the reply may take, counted from the request's arrival.
 * @throws ApiError if the address has too many searches under way.
 */
export type StartSearch = (reply: FastifyReply, timeMs: number) => SearchDeadline;

/**
 * A search costs seconds where another request costs microseconds, so an address may have only a few under way.
 * @param rateLimit - The `RATE_LIMIT` setting.
 */
export function limitSearches(rateLimit: number): StartSearch {
  const most =
    rateLimit === 0
      ? Infinity
      : Math.max(MIN_SEARCHES_PER_ADDRESS, Math.floor(rateLimit / REQUESTS_PER_SEARCH));
  const detail = `The limit is ${most} analyses and reviews at once from one address. Wait for one to end.`;
  const error = new ApiError("rate_limited", detail);
  const limit = new ConcurrencyLimit({ perAddress: { most, error } });
  return (reply, timeMs) => {
    limit.acquire(reply);
    const marginMs = Math.min(REPLY_MARGIN_MS, timeMs * REPLY_MARGIN_SHARE);
    return {
      owner: reply.request.caller?.playerId || addressOf(reply.request),
      deadline: steadyNow() - reply.elapsedTime + timeMs - marginMs,
      signal: closedSignal(reply),
    };
  };
}
