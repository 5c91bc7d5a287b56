const LINE_END = /\r\n?|\n/;

/** Cuts text into lines as it arrives, whatever ends them, and in bounded memory. */
export class LineSplitter {
  readonly #maxLength: number;
  #unfinished = "";
  #isAfterReturn = false;

  /** @param maxLength - Of a longer line only one character more is kept, by which it can be told. */
  constructor(maxLength: number) {
    this.#maxLength = maxLength;
  }

  /** @returns The lines that this part of the text completes, without their ends. */
  push(text: string): string[] {
    if (text === "") return [];
    const fresh = this.#isAfterReturn && text.startsWith("\n") ? text.slice(1) : text;
    this.#isAfterReturn = text.endsWith("\r");
    const lines = (this.#unfinished + fresh)
      .split(LINE_END)
      .map((line) => line.slice(0, this.#maxLength + 1));
    this.#unfinished = lines.pop() as string;
    return lines;
  }

  /** @returns The last line, if nothing ended it. */
  end(): string[] {
    const rest = this.#unfinished;
    this.#unfinished = "";
    return rest === "" ? [] : [rest];
  }
}
