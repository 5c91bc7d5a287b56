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

/** What one token or one address has used since its window began. */
interface Window {
  used: number;
  readonly endsAt: number;
}

/** How a refusal names each of the limits. */
const WHOSE = {
  perToken: "for one token",
  tokenless: "without a token from one address",
  perAddress: "from one address",
};

/** A limit for each token, under a higher one for each address. What it refuses is not counted. */
export class RateLimit {
  readonly #windows = { perToken: newWindows(), tokenless: newWindows(), perAddress: newWindows() };

  constructor(private readonly rates: Rates) {}

  /**
   * Counts an amount.
   * @throws ApiError if it is past a limit.
   */
  spend(request: FastifyRequest, amount = 1): void {
    const token = tokenOf(request);
    const address = addressOf(request);
    const own = this.#windowWithRoom(token ? "perToken" : "tokenless", token ?? address, amount);
    this.#windowWithRoom("perAddress", address, amount).used += amount;
    own.used += amount;
  }

  #windowWithRoom(whose: keyof typeof WHOSE, key: string, amount: number): Window {
    const now = Date.now();
    let window = this.#windows[whose].get(key);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + WINDOW_MS[this.rates.window] };
      // The key is a slice of a header, and would keep all of that in memory.
      this.#windows[whose].set(structuredClone(key), window);
    }
    const limit = Math.ceil(this.rates[whose]);
    if (window.used + amount <= limit) return window;

    const rule = `The limit is ${limit} ${this.rates.what} ${WHOSE[whose]} ${this.rates.window}`;
    if (amount > limit)
      throw new ApiError("too_large", `${rule}, and this request has ${amount}. Split it.`);
    const retryAfterSeconds = Math.ceil((window.endsAt - now) / 1000);
    const detail = `${rule}. Try again in ${retryAfterSeconds} s.`;
    throw new ApiError("rate_limited", detail, { retryAfterSeconds });
  }
}

function newWindows(): QuickLRU<string, Window> {
  return new QuickLRU({ maxSize: COUNTED_KEYS });
}
