import type { Part } from "../positions/entries.ts";
import type { Answers, Batch } from "./batches.ts";

const MAX_BATCH_LINES = 2000;
/** How far reading may run ahead of writing. It bounds the memory, whatever the file's length. */
const WINDOW_LINES = 20_000;

/** What an `OrderedSolver` works with. */
export interface SolverParts {
  readonly threads: number;
  solve(batch: Batch): Promise<Answers>;
  /** Is given all answers in the order of their lines, and is waited for. */
  write(answers: Answers): Promise<void>;
}

/** Deals lines out to threads, in batches that follow how hard they are, and puts the answers back in order. */
export class OrderedSolver {
  readonly #parts: SolverParts;
  /** By their place in the file. */
  readonly #waiting: Batch[] = [];
  /** By their batch's `start`. */
  readonly #answered = new Map<number, Answers>();
  #nextRead = 1;
  #nextWritten = 1;
  #busy = 0;
  #batchLines = 1;
  #isWriting = false;
  #failure: { error: unknown } | undefined;
  #wake = (): void => {};

  constructor(parts: SolverParts) {
    this.#parts = parts;
  }

  /** Takes the file's next lines, and settles when there is room for more. */
  add(part: Part): Promise<void> {
    if (part.entries.length > 0) this.#waiting.push({ ...part, start: this.#nextRead });
    this.#nextRead += part.entries.length;
    this.#deal();
    return this.#untilUnwritten(WINDOW_LINES);
  }

  /** Settles when every answer is written. */
  finish(): Promise<void> {
    return this.#untilUnwritten(0);
  }

  async #untilUnwritten(most: number): Promise<void> {
    while (!this.#failure && this.#nextRead - this.#nextWritten > most)
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    if (this.#failure) throw this.#failure.error;
  }

  #deal(): void {
    while (this.#busy < this.#parts.threads && !this.#failure) {
      const next = this.#waiting.shift();
      if (!next) return;
      this.#giveBack(next, this.#batchLines);
      this.#solve({ ...next, entries: next.entries.slice(0, this.#batchLines) }).catch((error) => {
        this.#failure ??= { error };
        this.#wake();
      });
    }
  }

  async #solve(batch: Batch): Promise<void> {
    this.#busy++;
    const answers = await this.#parts.solve(batch);
    this.#busy--;
    const { count, hadTimeLeft } = answers;
    this.#batchLines = hadTimeLeft
      ? Math.min(Math.max(2 * count, this.#batchLines), MAX_BATCH_LINES)
      : count;
    this.#giveBack(batch, count);
    this.#answered.set(batch.start, answers);
    this.#deal();
    if (!this.#isWriting) await this.#writeReady();
  }

  /** Queues what a batch has after its first lines. */
  #giveBack(batch: Batch, taken: number): void {
    if (taken >= batch.entries.length) return;
    const rest = { ...batch, start: batch.start + taken, entries: batch.entries.slice(taken) };
    const place = this.#waiting.findIndex(({ start }) => start > rest.start);
    this.#waiting.splice(place < 0 ? this.#waiting.length : place, 0, rest);
  }

  async #writeReady(): Promise<void> {
    this.#isWriting = true;
    for (
      let next = this.#answered.get(this.#nextWritten);
      next;
      next = this.#answered.get(this.#nextWritten)
    ) {
      this.#answered.delete(this.#nextWritten);
      await this.#parts.write(next);
      this.#nextWritten += next.count;
      this.#wake();
    }
    this.#isWriting = false;
  }
}
