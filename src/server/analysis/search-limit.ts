import type { FastifyReply } from "fastify";
import { Refusal } from "../../engine/refusal.ts";
import { steadyNow } from "../../search/pool/task.ts";
import { Refused } from "../platform/http/problems.ts";
import { ConcurrencyLimit, whenClosed } from "../platform/limits/concurrency-limit.ts";
import type { Settings } from "../platform/settings.ts";
import type { Patience } from "./service.ts";

/** One address may have a search under way for each this many requests a minute of `RATE_LIMIT`. */
const REQUESTS_PER_SEARCH = 7500;
const MIN_SEARCHES_PER_ADDRESS = 2;
/** A search stops this much early, so that the reply is in time; a short one by a tenth. */
const REPLY_MARGIN_MS = 25;
const REPLY_MARGIN_SHARE = 0.1;

const TURNED_OFF = new Refusal(
  "not_allowed",
  "This server's operator has turned analysis and review off (ANALYSIS=off).",
);

/**
 * Decides which requests may search. A search costs seconds where another request costs
 * microseconds, so what is limited is how many an address has under way, not how many it sends.
 */
export class SearchGate {
  readonly #isOn: boolean;
  readonly #limit: ConcurrencyLimit;

  /** @param settings - Whether analysis is on, and the rate limit. */
  constructor({ analysis, rateLimit }: Settings) {
    this.#isOn = analysis;
    const most =
      rateLimit === 0
        ? Infinity
        : Math.max(MIN_SEARCHES_PER_ADDRESS, Math.floor(rateLimit / REQUESTS_PER_SEARCH));
    const detail = `The limit is ${most} analyses and reviews at once from one address. Wait for one to end.`;
    this.#limit = new ConcurrencyLimit({
      perAddress: { most, refusal: new Refusal("rate_limited", detail) },
    });
  }

  /**
   * @param reply - The reply that will carry the answer.
   * @param timeMs - The longest that it may take, counted from the request's arrival.
   * @returns When its search must stop.
   * @throws Refused if analysis is off, or the address has too many searches under way.
   */
  enter(reply: FastifyReply, timeMs: number): Patience {
    if (!this.#isOn) throw new Refused(TURNED_OFF);
    this.#limit.acquire(reply);
    const leaving = new AbortController();
    whenClosed(reply, () => leaving.abort());
    const marginMs = Math.min(REPLY_MARGIN_MS, timeMs * REPLY_MARGIN_SHARE);
    return {
      deadline: steadyNow() - reply.elapsedTime + timeMs - marginMs,
      signal: leaving.signal,
    };
  }
}
