const SLICE_MS = 4;

/**
 * Shares the event loop between long work and all other requests. Steps of long work run in the
 * order asked for, a few milliseconds' worth in each turn, however many are waiting.
 */
export class TimeSlicer {
  readonly #steps: (() => void)[] = [];

  /**
   * @param step - A few milliseconds of work at most.
   * @returns What it gives, once it has had its turn.
   */
  run<T>(step: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const waiting = this.#steps.push(() => {
        try {
          resolve(step());
        } catch (error) {
          reject(error);
        }
      });
      if (waiting === 1) setImmediate(() => this.#runSlice());
    });
  }

  #runSlice(): void {
    const endsAt = performance.now() + SLICE_MS;
    do this.#steps.shift()?.();
    while (this.#steps.length > 0 && performance.now() < endsAt);
    if (this.#steps.length > 0) setImmediate(() => this.#runSlice());
  }
}
