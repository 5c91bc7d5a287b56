import { CorruptDatabaseError, rethrowSorted } from "./errors.ts";

/** Remembers damage to a database. Most queries miss a damaged page, so their success proves nothing. */
export class DamageMonitor {
  #damage: CorruptDatabaseError | null = null;

  /**
   * @param work - Queries under way.
   * @returns Their result, or their failure as `rethrowSorted` sorts it.
   */
  async watch<T>(work: Promise<T>): Promise<T> {
    try {
      return await work.catch(rethrowSorted);
    } catch (error) {
      if (error instanceof CorruptDatabaseError) this.#damage ??= error;
      throw error;
    }
  }

  /** @throws CorruptDatabaseError, the first that was seen, if there has been one. */
  checkIntact(): void {
    if (this.#damage) throw this.#damage;
  }
}
