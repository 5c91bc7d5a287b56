import { EventEmitter, once } from "node:events";
import { QuitError } from "./io.ts";

/** Buffers input lines until they are read. */
export class LineQueue {
  readonly #waiting: string[] = [];
  readonly #changes = new EventEmitter();
  #hasEnded = false;

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  /** Whether no more will arrive. Some may still be waiting. */
  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Appends a line to the queue. */
  add(line: string): void {
    this.#waiting.push(line);
    this.#changes.emit("change");
  }

  /** Says that no more will arrive. */
  end(): void {
    this.#hasEnded = true;
    this.#changes.emit("change");
  }

  /**
   * @param signal - Gives up waiting.
   * @returns The oldest line, or null if the signal fired first.
   * @throws QuitError if the last line has been taken.
   */
  async take(signal?: AbortSignal): Promise<string | null> {
    while (!signal?.aborted) {
      const line = this.#waiting.shift();
      if (line !== undefined) return line;
      if (this.#hasEnded) throw new QuitError();
      await once(this.#changes, "change", { signal }).catch(() => {});
    }
    return null;
  }
}
