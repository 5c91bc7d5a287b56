const DEFAULT_MAX_BATCH = 200;
const FAILURES_UNTIL_STUCK = 3;

/** Sizes batches: a failure halves the next, until the bad entry stands alone, and a success doubles it. */
export class BatchRetries {
  /** How many entries the next batch may have. */
  size: number;
  #failures = 0;

  /** @param onStuck - Is told once, when the same entry has failed several times. */
  constructor(
    private readonly onStuck: (error: unknown) => void,
    private readonly maxSize = DEFAULT_MAX_BATCH,
  ) {
    this.size = maxSize;
  }

  get isStuck(): boolean {
    return this.#failures >= FAILURES_UNTIL_STUCK;
  }

  /**
   * @param deliver - Deals with the next batch, of `size` entries at most.
   * @returns What it gives, or null if it failed and a smaller batch should be tried.
   * @throws Its failure, once the batch cannot be smaller.
   */
  async attempt<T>(deliver: () => Promise<T>): Promise<T | null> {
    try {
      const result = await deliver();
      this.size = Math.min(2 * this.size, this.maxSize);
      this.#failures = 0;
      return result;
    } catch (error) {
      if (this.size === 1) {
        if (++this.#failures === FAILURES_UNTIL_STUCK) this.onStuck(error);
        throw error;
      }
      this.size >>= 1;
      return null;
    }
  }
}
