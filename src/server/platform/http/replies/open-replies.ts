import type { FastifyReply } from "fastify";
import { ApiError } from "../../api-error.ts";
import type { ChangeNotifier, Subscription } from "../../change-notifier.ts";
import { ConcurrencyLimit } from "../../limits/concurrency-limit.ts";
import { recheckToken } from "../requests/authentication.ts";
import { whenClosed } from "./reply-closed.ts";

const MAX_OPEN = 20_000;
/** One address may hold a reply open for each this many requests a minute of `RATE_LIMIT`. */
const REQUESTS_PER_OPEN_REPLY = 30;
const MIN_OPEN_PER_ADDRESS = 10;

const TOO_MANY = new ApiError(
  "rate_limited",
  "Your address has too many streams and waits open. Close some.",
);
const FULL = new ApiError(
  "busy",
  "The server has all the open streams it can take. Try again shortly.",
);
const CANNOT_CHECK = new ApiError(
  "busy",
  "The token cannot be checked just now. Try again shortly.",
);

/** What a long poll waits for. */
export interface LongPoll<T> {
  /** Is notified when the answer may have changed: a game's id or a player's. */
  readonly topic: string;
  /** The longest to wait. */
  readonly seconds: number;
  read(): Promise<T>;
  isDone(value: T): boolean;
}

/** A reply that is held open. */
interface Held {
  readonly reply: FastifyReply;
  /** Closes its subscriptions, and so ends its wait. */
  close(): void;
}

/** The replies that are held open, long polls and streams: holds them, limits them and ends them. */
export class OpenReplies {
  /** How many subscriptions are open. */
  count = 0;
  readonly #limit: ConcurrencyLimit;
  /** By the id of the app or else the player who asked, or by `undefined`. */
  readonly #open = new Map<string | undefined, Set<Held>>();
  readonly #reserved = new WeakSet<FastifyReply>();
  readonly #refusals = new WeakMap<FastifyReply, ApiError>();
  #isClosing = false;

  /** @param rateLimit - The `RATE_LIMIT` setting. */
  constructor(
    private readonly notifier: ChangeNotifier,
    rateLimit: number,
  ) {
    const most = Math.max(MIN_OPEN_PER_ADDRESS, rateLimit / REQUESTS_PER_OPEN_REPLY);
    this.#limit = new ConcurrencyLimit({
      perAddress: { most: rateLimit === 0 ? MAX_OPEN : most, error: TOO_MANY },
      total: { most: MAX_OPEN, error: FULL },
    });
  }

  /**
   * Takes room for a reply that will be held. A route calls this before an action that it then
   * waits on, so that a refusal changes nothing. Calling it again does nothing.
   * @param count - How many subscriptions it will have.
   * @throws ApiError if too many are open.
   */
  reserve(reply: FastifyReply, count = 1): void {
    if (this.#reserved.has(reply)) return;
    this.#limit.acquire(reply, count);
    this.#reserved.add(reply);
  }

  /**
   * Holds a reply until a reading is done, its time is up, or the server stops.
   * @returns That reading, or else one taken when the wait ends.
   * @throws ApiError if too many are open, or the token stops working; whatever `read` throws.
   */
  async poll<T>(reply: FastifyReply, { topic, seconds, read, isDone }: LongPoll<T>): Promise<T> {
    const subscription = this.subscribe(reply, topic);
    const timer = setTimeout(() => subscription.close(), seconds * 1000);
    // Thousands may wait, so none keeps a reading that is not done.
    const readIfDone = (): Promise<[T] | null> =>
      read().then((value) => (isDone(value) ? [value] : null));
    try {
      do {
        const done = await readIfDone();
        if (done) return done[0];
      } while (await subscription.changed());
      if (this.#refusals.has(reply)) throw this.#refusals.get(reply);
      return await read();
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @returns A subscription that closes when the reply ends, its token stops working, or the server stops.
   * @throws ApiError if too many are open.
   */
  subscribe(reply: FastifyReply, topic: string): Subscription {
    this.reserve(reply);
    const subscription = this.notifier.subscribe(topic);
    const playerId = reply.request.caller?.appId ?? reply.request.caller?.playerId;
    const held = { reply, close: () => subscription.close() };
    const ofPlayer = this.#open.get(playerId) ?? new Set();
    this.#open.set(playerId, ofPlayer.add(held));
    this.count++;
    if (this.#isClosing) held.close();
    // The token may have been revoked since the request was let in.
    void this.#recheck(held);
    whenClosed(reply, () => {
      held.close();
      this.count--;
      ofPlayer.delete(held);
      if (ofPlayer.size === 0) this.#open.delete(playerId);
    });
    return subscription;
  }

  /** @returns The ids of the players and apps that have a reply open. */
  holders(): string[] {
    return [...this.#open.keys()].flatMap((id) => id || []);
  }

  /** Ends those of a player's or an app's replies whose token has been revoked, or whose player is banned. */
  recheckTokensOf(playerId: string): void {
    for (const held of this.#open.get(playerId) ?? []) void this.#recheck(held);
  }

  /** Ends every stream, and answers every long poll with what there is. */
  closeAll(): void {
    this.#isClosing = true;
    for (const ofPlayer of this.#open.values()) for (const { close } of ofPlayer) close();
  }

  async #recheck({ reply, close }: Held): Promise<void> {
    const { caller } = reply.request;
    if (caller?.role !== "player" && caller?.role !== "app") return;
    const refusal = await recheckToken(reply.request, caller.token).catch(() => CANNOT_CHECK);
    if (!refusal) return;
    this.#refusals.set(reply, refusal);
    close();
  }
}
