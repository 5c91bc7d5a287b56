import type { WriteStream } from "node:tty";

const BAR_WIDTH = 20;

/** One line that is drawn over and over. Anywhere but on a terminal it draws nothing. */
export class ProgressBar {
  readonly #output: WriteStream;

  /** @param output - Such as standard error. */
  constructor(output: WriteStream) {
    this.#output = output;
  }

  /**
   * Redraws the bar.
   * @param share - How full it is, from 0 to 1.
   * @param text - Follows it, as far as the line has room.
   */
  show(share: number, text: string): void {
    const filled = Math.floor(BAR_WIDTH * Math.min(Math.max(share, 0), 1));
    this.#draw(`[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${text}`);
  }

  /** Leaves the line empty for other output. */
  clear(): void {
    this.#draw("");
  }

  #draw(text: string): void {
    if (!this.#output.isTTY) return;
    this.#output.cursorTo(0);
    this.#output.write(text.slice(0, (this.#output.columns || Infinity) - 1));
    this.#output.clearLine(1);
  }
}
