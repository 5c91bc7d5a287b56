// A request counts under up to four limits. With @fastify/rate-limit each is a chain of promises;
// here each is one lookup.
import type { FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { Refusal } from "../../engine/refusal.ts";
import { addressOf } from "../address.ts";
import type { Api } from "../api.ts";
import { tokenOf } from "../auth.ts";
import { Refused } from "../problems.ts";

const WINDOW_MS = 60_000;
const MAX_COUNTED_KEYS = 50_000;
/** Each of these is a multiple of what one token may do. */
const ADDRESS_SHARE = 10;
const TOKENLESS_SHARE = 5;
const CREATING_SHARE = 0.1;

/** Counts requests by key, a minute at a time. */
class Counter {
  readonly #limit: number;
  readonly #what: string;
  readonly #windows = new LRUCache<string, { count: number; endsAt: number }>({
    maxSize: MAX_COUNTED_KEYS,
    sizeCalculation: (): number => 1,
  });

  constructor(limit: number, what: string) {
    this.#limit = Math.ceil(limit);
    this.#what = what;
  }

  count(key: string, now: number): Refusal | null {
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { count: 0, endsAt: now + WINDOW_MS };
      this.#windows.set(key, window);
    }
    if (++window.count <= this.#limit) return null;
    const retryAfterSeconds = Math.ceil((window.endsAt - now) / 1000);
    const detail = `The limit is ${this.#limit} ${this.#what} a minute. Try again in ${retryAfterSeconds} s.`;
    return new Refusal("rate_limited", detail, { retryAfterSeconds });
  }
}

/** A limit for each token, under a higher one for each address. */
function limiter(perToken: number, what: string): (request: FastifyRequest) => Refusal | null {
  const tokens = new Counter(perToken, `${what} for one token`);
  const tokenless = new Counter(
    perToken * TOKENLESS_SHARE,
    `${what} without a token from one address`,
  );
  const addresses = new Counter(perToken * ADDRESS_SHARE, `${what} from one address`);
  return (request) => {
    const now = Date.now();
    const token = tokenOf(request);
    const address = addressOf(request);
    // What the first limit refuses never counts toward the second, so a runaway bot cannot use up
    // the share of its neighbours.
    const own = token === undefined ? tokenless.count(address, now) : tokens.count(token, now);
    return own ?? addresses.count(address, now);
  };
}

/**
 * Limits every request, to unknown routes too, and more tightly those to routes whose config says
 * `creates: true`.
 * @param app - The whole app, before any route is added.
 * @param perToken - Requests a minute for one token; 0 for no limits.
 */
export function limitRates(app: Api, perToken: number): void {
  if (perToken === 0) return;
  const hookFor =
    (check: (request: FastifyRequest) => Refusal | null) =>
    (request: FastifyRequest, _reply: unknown, done: (error?: Error) => void): void => {
      const refusal = check(request);
      done(refusal ? new Refused(refusal) : undefined);
    };
  const limitCreating = hookFor(limiter(perToken * CREATING_SHARE, "creating requests"));
  app.addHook("onRequest", hookFor(limiter(perToken, "requests")));
  app.addHook("onRoute", (route) => {
    if (route.config?.creates) route.onRequest = [limitCreating, route.onRequest ?? []].flat();
  });
}

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route stores a new game or token, so the tighter limit applies. */
    creates?: boolean;
  }
}
