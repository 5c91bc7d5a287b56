const DETAIL_MARK = "/";
/** A reader who is further behind than this reads everything anew. */
const MAX_DETAILS = 1000;

/**
 * @param detail - Says where to look, such as in which of a player's games.
 * @returns What to notify, so that the topic's subscribers are woken and given the detail.
 */
export function topicWithDetail(topic: string, detail: string): string {
  return topic + DETAIL_MARK + detail;
}

/** One reader's interest in one topic. Changes that it has not yet asked about merge into one. */
export class Subscription {
  #hasChanged = false;
  #details: Set<string> | null = null;
  #isClosed = false;
  #wake: (() => void) | null = null;

  constructor(private readonly unsubscribe: () => void) {}

  /** @returns True at the first change since the last call; false once it is closed. */
  async changed(): Promise<boolean> {
    if (!this.#hasChanged && !this.#isClosed) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    this.#hasChanged = false;
    return !this.#isClosed;
  }

  /** @returns The details of all changes since the last call; null if any is unknown, as at the first call. */
  takeDetails(): ReadonlySet<string> | null {
    const details = this.#details;
    this.#details = new Set();
    return details;
  }

  /** Says that the topic may have changed. */
  notify(detail?: string): void {
    if (detail === undefined || this.#details?.size === MAX_DETAILS) this.#details = null;
    else this.#details?.add(detail);
    this.#hasChanged = true;
    this.#wake?.();
  }

  /** Ends the subscription. Closing it again does nothing. */
  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.unsubscribe();
    this.#wake?.();
  }
}

/**
 * Wakes those who wait for a topic, such as a game's id or a player's. It carries no data: a woken
 * reader reads the database, so nothing is announced before it is stored, and nothing piles up.
 */
export class ChangeNotifier {
  readonly #subscriptions = new Map<string, Set<Subscription>>();

  /** @returns A subscription to any change of those topics, which the caller must close. */
  subscribe(...topics: string[]): Subscription {
    const subscription = new Subscription(() => {
      for (const topic of topics) {
        const subscriptions = this.#subscriptions.get(topic);
        subscriptions?.delete(subscription);
        if (subscriptions?.size === 0) this.#subscriptions.delete(topic);
      }
    });
    for (const topic of topics) {
      const others = this.#subscriptions.get(topic) ?? new Set();
      this.#subscriptions.set(topic, others.add(subscription));
    }
    return subscription;
  }

  /** @returns Whether anybody on this server waits for the topic. */
  hasSubscribers(topic: string): boolean {
    return this.#subscriptions.has(topic);
  }

  /** Wakes this server's subscribers to those topics. */
  notify(topics: Iterable<string>): void {
    for (const text of topics) {
      const mark = text.indexOf(DETAIL_MARK);
      const subscriptions = this.#subscriptions.get(mark < 0 ? text : text.slice(0, mark));
      for (const subscription of subscriptions ?? [])
        subscription.notify(mark < 0 ? undefined : text.slice(mark + 1));
    }
  }

  /** Wakes every subscriber, for when notifications from other servers may have been missed. */
  notifyAll(): void {
    this.notify(this.#subscriptions.keys());
  }
}
