/** Runs tasks that share a key one after another, and tasks with different keys side by side. */
export class Turns {
  readonly #last = new Map<string, Promise<unknown>>();

  /**
   * @param key - Such as a game's id.
   * @param task - Starts at once if no other has that key, else when those before it have ended.
   * @returns What the task gives.
   */
  take<T>(key: string, task: () => Promise<T>): Promise<T> {
    const done = this.#last.get(key)?.then(task, task) ?? task();
    const leave = (): void => {
      if (this.#last.get(key) === done) this.#last.delete(key);
    };
    this.#last.set(key, done);
    done.then(leave, leave);
    return done;
  }
}
