import QuickLRU from "quick-lru";

const REMEMBERED_OWNERS = 10_000;

/**
 * Counts the search time that each owner has had, against an equal share of the time during which
 * they have wanted any. It never reads the time.
 */
export class FairShares {
  readonly #usedMs = new QuickLRU<string, number>({ maxSize: REMEMBERED_OWNERS });
  /** What an owner would have had by now, who had always wanted time. */
  #shareMs = 0;

  /** Says that an owner who wanted no time now does. Nobody saves up time by staying away. */
  enter(owner: string): void {
    this.#usedMs.set(owner, this.#shareMs + Math.max(0, this.excessOf(owner)));
  }

  /** @param owners - How many wanted time meanwhile, this one included. */
  charge(owner: string, ms: number, owners: number): void {
    this.#usedMs.set(owner, this.#shareMs + this.excessOf(owner) + ms);
    this.#shareMs += ms / owners;
  }

  /** @returns How many milliseconds the owner has had beyond their share; below 0 if they are owed some. */
  excessOf(owner: string): number {
    return (this.#usedMs.get(owner) ?? this.#shareMs) - this.#shareMs;
  }
}
