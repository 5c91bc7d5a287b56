import type { FastifyReply } from "fastify";
import { ApiError } from "../../api-error.ts";
import type { ChangeNotifier, Subscription } from "../../change-notifier.ts";
import { ConcurrencyLimit } from "../../limits/concurrency-limit.ts";
import { callerOf } from "../requests/authentication.ts";
import { whenClosed } from "./reply-closed.ts";

const MAX_OPEN = 20_000;
/** One address may hold a reply open for each this many requests a minute of `RATE_LIMIT`. */
const REQUESTS_PER_OPEN_REPLY = 30;
const MIN_OPEN_PER_ADDRESS = 10;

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

/** The replies that are held open, long polls and streams: holds them, limits them and ends them. */
export class OpenReplies {
  readonly #limit: ConcurrencyLimit;
  /** By the id of the player who asked, or by `undefined`. */
  readonly #open = new Map<string | undefined, Map<FastifyReply, readonly Subscription[]>>();
  readonly #reserved = new WeakSet<FastifyReply>();
  readonly #refusals = new WeakMap<FastifyReply, ApiError>();
  #count = 0;
  #isClosing = false;

  /** @param rateLimit - The `RATE_LIMIT` setting. */
  constructor(
    private readonly notifier: ChangeNotifier,
    rateLimit: number,
  ) {
    this.#limit = new ConcurrencyLimit({
      perAddress: {
        most:
          rateLimit === 0
            ? MAX_OPEN
            : Math.max(MIN_OPEN_PER_ADDRESS, rateLimit / REQUESTS_PER_OPEN_REPLY),
        error: new ApiError(
          "rate_limited",
          "Your address has too many streams and waits open. Close some.",
        ),
      },
      total: {
        most: MAX_OPEN,
        error: new ApiError(
          "busy",
          "The server has all the open streams it can take. Try again shortly.",
        ),
      },
    });
  }

  /** How many are open. */
  get count(): number {
    return this.#count;
  }

  /**
   * Takes room for a reply that will be held. A route calls this before an action that it then
   * waits on, so that a refusal changes nothing. Calling it again does nothing.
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
    return this.subscribeAll(reply, [topic])[0] as Subscription;
  }

  /** Like `subscribe`, for each of several topics. The reply counts as that many. Call either once. */
  subscribeAll(reply: FastifyReply, topics: readonly string[]): Subscription[] {
    this.reserve(reply, topics.length);
    const subscriptions = topics.map((topic) => this.notifier.subscribe(topic));
    const playerId = reply.request.caller?.playerId;
    const ofPlayer = this.#open.get(playerId) ?? new Map();
    this.#open.set(playerId, ofPlayer.set(reply, subscriptions));
    this.#count += topics.length;
    if (this.#isClosing) closeEach(subscriptions);
    // The token may have been revoked since the request was let in.
    if (reply.request.caller?.role === "player") void this.#recheck(reply, subscriptions);
    whenClosed(reply, () => {
      closeEach(subscriptions);
      this.#count -= topics.length;
      ofPlayer.delete(reply);
      if (ofPlayer.size === 0) this.#open.delete(playerId);
    });
    return subscriptions;
  }

  /** Ends those of a player's replies whose token has been revoked, or all if the player is banned. */
  recheckTokensOf(playerId: string): void {
    for (const [reply, subscriptions] of this.#open.get(playerId) ?? [])
      void this.#recheck(reply, subscriptions);
  }

  /** Ends every stream, and answers every long poll with what there is. */
  closeAll(): void {
    this.#isClosing = true;
    for (const ofPlayer of this.#open.values()) ofPlayer.forEach(closeEach);
  }

  async #recheck(reply: FastifyReply, subscriptions: readonly Subscription[]): Promise<void> {
    const refusal = await reply.server.authentication
      .recheck(callerOf(reply.request))
      .catch(() => CANNOT_CHECK);
    if (!refusal) return;
    this.#refusals.set(reply, refusal);
    closeEach(subscriptions);
  }
}

function closeEach(subscriptions: readonly Subscription[]): void {
  for (const subscription of subscriptions) subscription.close();
}
