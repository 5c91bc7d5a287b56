import { setImmediate } from "node:timers/promises";
import { Turns } from "./turns.ts";

const SLICE_MS = 4;

/**
 * Paces long work, such as imports and exports. However many are under way, one slice runs at a
 * time, in the order asked for, and requests that have arrived meanwhile are served between two.
 */
export class Slices {
  readonly #turns = new Turns();

  /**
   * @param work - A little of a long job. It should stop once `hasTime` says no.
   * @returns What it gives.
   */
  take<T>(work: (hasTime: () => boolean) => T | Promise<T>): Promise<T> {
    return this.#turns.take("", async () => {
      await setImmediate();
      const endsAt = performance.now() + SLICE_MS;
      return work(() => performance.now() < endsAt);
    });
  }
}
