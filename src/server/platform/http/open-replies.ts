import type { FastifyReply } from "fastify";
import { Refusal } from "../../../engine/refusal.ts";
import type { Announcer, Watch } from "../change-notifier.ts";
import { ConcurrencyLimit, whenClosed } from "../limits/concurrency-limit.ts";

const MAX_OPEN = 20_000;
/** One address may hold a reply open for each this many requests a minute of `RATE_LIMIT`. */
const REQUESTS_PER_OPEN_REPLY = 30;
const MIN_OPEN_PER_ADDRESS = 10;

/** The replies that are held open, streams and long polls: counts them, limits them and ends them. */
export class OpenReplies {
  readonly #announcer: Announcer;
  readonly #limit: ConcurrencyLimit;
  readonly #watches = new Set<Watch>();
  #isClosing = false;

  /**
   * @param announcer - Gives the watches.
   * @param rateLimit - The `RATE_LIMIT` setting.
   */
  constructor(announcer: Announcer, rateLimit: number) {
    this.#announcer = announcer;
    const maxPerAddress =
      rateLimit === 0
        ? MAX_OPEN
        : Math.max(MIN_OPEN_PER_ADDRESS, rateLimit / REQUESTS_PER_OPEN_REPLY);
    this.#limit = new ConcurrencyLimit({
      perAddress: {
        most: maxPerAddress,
        refusal: new Refusal(
          "rate_limited",
          "Your address has too many streams and waits open. Close some.",
        ),
      },
      total: {
        most: MAX_OPEN,
        refusal: new Refusal(
          "busy",
          "The server has all the open streams it can take. Try again shortly.",
        ),
      },
    });
  }

  /** How many are open. */
  get count(): number {
    return this.#watches.size;
  }

  /**
   * Call this before an action that will be waited on, so that a refusal changes nothing.
   * @param reply - A reply that is about to be held.
   * @throws Refused if too many are open.
   */
  checkRoom(reply: FastifyReply): void {
    this.#limit.check(reply.request);
  }

  /**
   * @param reply - The reply to hold.
   * @param topic - A game's id or a player's.
   * @param seconds - The longest to hold it; without this, as long as the client stays.
   * @returns A watch that closes at that time, when the reply ends, or when the server stops.
   */
  hold(reply: FastifyReply, topic: string, seconds?: number): Watch {
    const watch = this.#announcer.watch(topic);
    if (this.#isClosing || reply.raw.closed) {
      watch.close();
      return watch;
    }
    const release = this.#limit.take(reply.request);
    const timer =
      seconds === undefined ? undefined : setTimeout(() => watch.close(), seconds * 1000);
    this.#watches.add(watch);
    whenClosed(reply, () => {
      clearTimeout(timer);
      watch.close();
      this.#watches.delete(watch);
      release();
    });
    return watch;
  }

  /** Ends every stream, and answers every long poll with what there is. */
  closeAll(): void {
    this.#isClosing = true;
    for (const watch of this.#watches) watch.close();
  }
}
