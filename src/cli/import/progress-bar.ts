import type { WriteStream } from "node:tty";
import type { ImportProgress } from "../../client/index.ts";

const BAR_WIDTH = 20;

/** One line that is drawn over and over. Anywhere but on a terminal it draws nothing. */
export class ProgressBar {
  readonly #output: WriteStream;

  /** @param output - Such as standard error. */
  constructor(output: WriteStream) {
    this.#output = output;
  }

  /** Redraws the bar. */
  show({ done, total }: ImportProgress): void {
    const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
    this.#draw(`[${bar}] ${done} of ${total} games`);
  }

  /** Leaves the line empty for other output. */
  clear(): void {
    this.#draw("");
  }

  #draw(text: string): void {
    if (!this.#output.isTTY) return;
    this.#output.cursorTo(0);
    this.#output.write(text);
    this.#output.clearLine(1);
  }
}
