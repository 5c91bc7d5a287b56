// A request counts under up to four limits. With @fastify/rate-limit each is a chain of promises;
// here each is one lookup.

import type { FastifyRequest } from "fastify";
import QuickLRU from "quick-lru";
import { ApiError } from "../api-error.ts";
import { tokenOf } from "../http/requests/authentication.ts";
import { addressOf } from "./address.ts";

const WINDOW_MS = { "a minute": 60_000, "an hour": 3_600_000 };
const COUNTED_KEYS = 25_000;

/** How much of something may be used in a window of time. */
export interface Rates {
  /** Such as `requests`. */
  readonly what: string;
  readonly window: keyof typeof WINDOW_MS;
  readonly perToken: number;
  /** For the requests without a token from one address. */
  readonly tokenless: number;
  /** For all requests from one address. */
  readonly perAddress: number;
}

/** A limit for each token, under a higher one for each address. What it refuses is not counted. */
export class RateLimit {
  readonly #tokens: WindowCounter;
  readonly #tokenless: WindowCounter;
  readonly #addresses: WindowCounter;

  constructor(rates: Rates) {
    this.#tokens = new WindowCounter(rates, rates.perToken, "for one token");
    this.#tokenless = new WindowCounter(rates, rates.tokenless, "without a token from one address");
    this.#addresses = new WindowCounter(rates, rates.perAddress, "from one address");
  }

  /**
   * Counts an amount.
   * @throws ApiError if it is past a limit.
   */
  spend(request: FastifyRequest, amount = 1): void {
    const now = Date.now();
    const token = tokenOf(request);
    const address = addressOf(request);
    const counter = token === undefined ? this.#tokenless : this.#tokens;
    const own = counter.windowOf(token ?? address, now);
    const shared = this.#addresses.windowOf(address, now);
    counter.check(own, amount, now);
    this.#addresses.check(shared, amount, now);
    own.used += amount;
    shared.used += amount;
  }
}

interface Window {
  used: number;
  readonly endsAt: number;
}

/** Keeps a count for each key, one fixed window at a time. */
class WindowCounter {
  readonly #limit: number;
  readonly #windowMs: number;
  readonly #description: string;
  readonly #windows = new QuickLRU<string, Window>({ maxSize: COUNTED_KEYS });

  constructor({ what, window }: Rates, limit: number, whose: string) {
    this.#limit = Math.ceil(limit);
    this.#windowMs = WINDOW_MS[window];
    this.#description = `The limit is ${this.#limit} ${what} ${whose} ${window}`;
  }

  windowOf(key: string, now: number): Window {
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + this.#windowMs };
      // A part of a header points into the whole, and would keep that in memory.
      this.#windows.set(structuredClone(key), window);
    }
    return window;
  }

  check({ used, endsAt }: Window, amount: number, now: number): void {
    if (used + amount <= this.#limit) return;
    if (amount > this.#limit) {
      throw new ApiError(
        "too_large",
        `${this.#description}, and this request has ${amount}. Split it.`,
      );
    }
    const retryAfterSeconds = Math.ceil((endsAt - now) / 1000);
    const detail = `${this.#description}. Try again in ${retryAfterSeconds} s.`;
    throw new ApiError("rate_limited", detail, { retryAfterSeconds });
  }
}
