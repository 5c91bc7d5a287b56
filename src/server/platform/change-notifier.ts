import type { CommitListener } from "./database/database.ts";

/** One reader's interest in one topic. Changes that it has not yet asked about merge into one. */
export class Watch {
  readonly #leave: () => void;
  #hasNews = false;
  #closed = false;
  #wake: (() => void) | null = null;

  /** @param leave - Takes the watch off its topic. */
  constructor(leave: () => void) {
    this.#leave = leave;
  }

  /** @returns True at the first change since the last call; false once the watch is closed. */
  async changed(): Promise<boolean> {
    if (!this.#hasNews && !this.#closed) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    this.#hasNews = false;
    return !this.#closed;
  }

  /** Says that the topic may have changed. */
  notify(): void {
    this.#hasNews = true;
    this.#wake?.();
  }

  /** Ends the watch. Closing it again does nothing. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#leave();
    this.#wake?.();
  }
}

/**
 * Wakes those who wait for a game or for a player's list. It carries no data: a woken reader
 * reads the log, so nothing can be announced before it is stored, or be missed, or pile up.
 */
export class Announcer implements CommitListener {
  readonly #watches = new Map<string, Set<Watch>>();

  /**
   * @param topic - A game's id or a player's.
   * @returns A watch that the caller must close.
   */
  watch(topic: string): Watch {
    const watches = this.#watches.get(topic) ?? new Set();
    const watch = new Watch(() => {
      watches.delete(watch);
      if (watches.size === 0) this.#watches.delete(topic);
    });
    this.#watches.set(topic, watches.add(watch));
    return watch;
  }

  /**
   * @param topic - A game's id or a player's.
   * @returns Whether anybody on this server waits for it.
   */
  isWatched(topic: string): boolean {
    return this.#watches.has(topic);
  }

  changed(topics: Iterable<string>): void {
    for (const topic of topics) {
      for (const watch of this.#watches.get(topic) ?? []) watch.notify();
    }
  }

  reconnected(): void {
    this.changed(this.#watches.keys());
  }
}
