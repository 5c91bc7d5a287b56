/** Runs tasks that share a key one after another, and tasks with different keys side by side. */
export class KeyedMutex {
  readonly #last = new Map<string, Promise<unknown>>();

  /** Starts the task at once if no other holds the key, or else when those before it have ended. */
  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const done = this.#last.get(key)?.then(task, task) ?? task();
    const unlock = (): void => {
      if (this.#last.get(key) === done) this.#last.delete(key);
    };
    this.#last.set(key, done);
    done.then(unlock, unlock);
    return done;
  }

  /** Like `run`, with several different keys. They are taken in order, so two tasks cannot deadlock. */
  runAll<T>(keys: readonly string[], task: () => Promise<T>): Promise<T> {
    const [first, ...rest] = keys.toSorted();
    return first === undefined ? task() : this.run(first, () => this.runAll(rest, task));
  }
}

/** Runs tasks one after another, in the order asked for. */
export class Mutex {
  readonly #mutex = new KeyedMutex();

  /** Starts the task when those before it have ended. */
  run<T>(task: () => Promise<T>): Promise<T> {
    return this.#mutex.run("", task);
  }
}
