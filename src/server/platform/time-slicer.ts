import { setImmediate as nextTurn } from "node:timers/promises";
import { KeyedMutex } from "./mutex.ts";

/** A move takes several turns of the event loop: to be read, to be committed and to be answered. */
const TURNS_OF_A_REQUEST = 8;
/** After a step this long, the requests under way get all their turns before the next step. */
const LONG_STEP_MS = 2;

interface Step {
  readonly jobSteps: number;
  readonly run: () => void;
}

/**
 * Shares the event loop between long work and all other requests: each turn of the loop runs at most one
 * step of it, however many wait. Shorter jobs go first, and jobs of one length take turns.
 */
export class TimeSlicer {
  readonly #waiting: Step[] = [];
  readonly #lanes = new KeyedMutex();
  #turnsToSkip = 0;

  /**
   * @param step - A few milliseconds of work at most.
   * @param jobSteps - How many such steps the whole job has.
   * @returns What the step gives, once it has had its turn.
   */
  run<T>(step: () => T, jobSteps = 1): Promise<T> {
    const turn = new Promise<void>((run) => {
      const before = this.#waiting.findLastIndex((other) => other.jobSteps <= jobSteps);
      this.#waiting.splice(before + 1, 0, { jobSteps, run });
    });
    if (this.#waiting.length === 1) setImmediate(() => this.#runNext());
    return turn.then(() => {
      const startedAt = performance.now();
      try {
        return step();
      } finally {
        if (performance.now() - startedAt > LONG_STEP_MS) this.#turnsToSkip = TURNS_OF_A_REQUEST;
      }
    });
  }

  /** @returns What the generator returns. The work between two of its yields is one step. */
  async runSteps<T>(steps: Generator<void, T>): Promise<T> {
    while (true) {
      const step = await this.run(() => steps.next());
      if (step.done) return step.value;
    }
  }

  /** Lets the requests under way finish, before a step that is longer than most. On an idle server it takes no time. */
  async giveWay(): Promise<void> {
    for (let turn = 0; turn < TURNS_OF_A_REQUEST; turn++) await nextTurn();
  }

  /**
   * Runs a step that waits for the database, once it has given way. Many at once would fill the database's queue.
   * @param lane - Names a sort of work. Its steps go one at a time, so none may wait for another.
   */
  runAside<T>(lane: string, step: () => Promise<T>): Promise<T> {
    return this.#lanes.run(lane, () => this.giveWay().then(step));
  }

  #runNext(): void {
    if (this.#turnsToSkip > 0) this.#turnsToSkip--;
    else this.#waiting.shift()?.run();
    if (this.#waiting.length > 0) setImmediate(() => this.#runNext());
  }
}
