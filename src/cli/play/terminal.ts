import {
  clearScreenDown,
  createInterface,
  cursorTo,
  type Interface,
  moveCursor,
} from "node:readline";
import { printable } from "../output/output.ts";
import { STOP_SIGNALS } from "../stop-signals.ts";
import type { Input, Output } from "./io.ts";
import { LineQueue } from "./line-queue.ts";

const PROMPT_REFRESH_MS = 250;
/** After Ctrl-D, the line typed just before it has this long to take effect. */
const LAST_LINE_GRACE_MS = 1000;

const { stdin, stdout } = process;

/** This process's standard input and output, be they a terminal, pipes or files. */
export class Terminal implements Input, Output {
  readonly isInteractive = stdin.isTTY === true;
  readonly hasColor: boolean;
  readonly #interruption = new AbortController();
  readonly interrupted: AbortSignal = this.#interruption.signal;
  /** Whether the cursor can be moved, so that a half-typed line can be drawn again. */
  readonly #canEdit: boolean;
  readonly #readline: Interface;
  readonly #lines = new LineQueue();
  #prompt = "";
  /** Without editing: whether the cursor stands after a prompt. */
  #isLineOpen = false;

  /** Takes over standard input and the signals that stop a program, until `close`. */
  constructor() {
    const isScreen = stdout.isTTY === true && process.env.TERM !== "dumb";
    this.hasColor = isScreen && !process.env.NO_COLOR;
    this.#canEdit = isScreen && this.isInteractive;
    this.#readline = createInterface({
      input: stdin,
      output: this.#canEdit ? stdout : undefined,
      prompt: "",
      crlfDelay: Number.POSITIVE_INFINITY,
    });
    const interrupt = (): void => this.#interruption.abort();
    this.#readline
      .on("line", (line) => this.#receive(line))
      .on("close", () => this.#lines.end())
      .on("close", () => this.#leaveIfDone())
      .on("SIGINT", interrupt)
      .on("error", interrupt)
      // Coming back from Ctrl-Z leaves the input paused.
      .on("SIGCONT", () => this.#readline.prompt(true));
    for (const signal of STOP_SIGNALS) process.once(signal, interrupt);
    stdout.on("error", interrupt);
  }

  get columns(): number | undefined {
    return stdout.columns || undefined;
  }

  async read(prompt: () => string, signal?: AbortSignal): Promise<string | null> {
    const isTypedAhead = !this.#lines.isEmpty;
    if (!isTypedAhead) {
      if (!this.#lines.hasEnded) this.#readline.resume();
      this.#showPrompt(prompt());
    }
    const ticking = this.#canEdit
      ? setInterval(() => this.#showPrompt(prompt()), PROMPT_REFRESH_MS)
      : undefined;
    try {
      const line = await this.#lines.take(signal);
      // A terminal has shown what was typed at the prompt. Nothing has shown any other line.
      if (line !== null && (isTypedAhead || !this.isInteractive)) this.#echo(prompt(), line);
      return line;
    } finally {
      clearInterval(ticking);
      if (this.#canEdit) this.#showPrompt("");
      this.#leaveIfDone();
    }
  }

  write(text: string): void {
    if (this.#canEdit) {
      const { rows } = this.#readline.getCursorPos();
      this.#erasePrompt(rows);
      // Readline climbs to its prompt's first row before it draws, so those rows are left free.
      stdout.write(this.#lines.hasEnded ? text : text + "\n".repeat(rows));
      if (!this.#lines.hasEnded) this.#readline.prompt(true);
    } else {
      stdout.write(this.#isLineOpen ? `\n${text}` : text);
      this.#isLineOpen = false;
    }
  }

  /** @returns Settles once the terminal is as it was found, and all output has left. */
  close(): Promise<unknown> {
    this.#readline.close();
    this.write("");
    return new Promise((resolve) => stdout.write("", resolve));
  }

  #receive(line: string): void {
    this.#lines.add(line);
    if (this.isInteractive) {
      this.#isLineOpen = false;
      this.#showPrompt("");
    } else if (!this.#lines.hasEnded) {
      // An endless pipe must not fill the memory.
      this.#readline.pause();
    }
  }

  #showPrompt(prompt: string): void {
    if (!this.#canEdit) {
      if (prompt === "") return;
      this.write(prompt);
      this.#isLineOpen = true;
    } else if (prompt !== this.#prompt) {
      this.#prompt = prompt;
      this.#readline.setPrompt(prompt);
      if (!this.#lines.hasEnded) this.#readline.prompt(true);
    }
  }

  #echo(prompt: string, line: string): void {
    const start = this.#isLineOpen ? "" : prompt;
    this.#isLineOpen = false;
    this.write(`${start}${printable(line)}\n`);
  }

  #erasePrompt(rows: number): void {
    if (!this.#lines.hasEnded) moveCursor(stdout, 0, -rows);
    cursorTo(stdout, 0);
    clearScreenDown(stdout);
  }

  /** After Ctrl-D, exits without waiting for the last command. Piped input does wait for it. */
  #leaveIfDone(): void {
    if (this.isInteractive && this.#lines.hasEnded && this.#lines.isEmpty) {
      setTimeout(() => this.#interruption.abort(), LAST_LINE_GRACE_MS).unref();
    }
  }
}
