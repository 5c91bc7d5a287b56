import type { Game } from "../../client/index.ts";
import { printable } from "../output/output.ts";
import { type Input, type Output, QuitError } from "./io.ts";
import { narrowBoard } from "./narrow-board.ts";
import { paintBoard } from "./paint.ts";

const QUIT_WORDS = ["quit", "exit"];

/** Trims and lower-cases a typed line, and converts full-width letters and digits to ASCII. */
export function normalizeInput(line: string): string {
  return line.normalize("NFKC").trim().toLowerCase();
}

/** All terminal input and output. It replaces control characters in whatever a server sends. */
export class Screen {
  readonly #input: Input;
  readonly #output: Output;
  #isClosed = false;

  constructor(input: Input, output: Output) {
    this.#input = input;
    this.#output = output;
  }

  /** Whether a person types as the game goes on. */
  get isInteractive(): boolean {
    return this.#input.isInteractive;
  }

  /** @param lines - Each is shown as one line. */
  say(...lines: string[]): void {
    this.#write(lines.map(printable));
  }

  /**
   * Shows a board, in colour if the output supports it.
   * @param ascii - The board as the server draws it.
   */
  draw(ascii: string, game: Game): void {
    const { hasColor, columns = Infinity } = this.#output;
    const drawn = ascii.trimEnd().split("\n").map(printable);
    const isTooWide = (drawn[0]?.length ?? 0) > columns;
    const lines = isTooWide ? narrowBoard(drawn, game.board.height) : drawn;
    this.#write(["", ...(hasColor ? paintBoard(lines, game) : lines)]);
  }

  /**
   * @param prompt - Gives the text before the cursor.
   * @param signal - Gives up waiting.
   * @returns The next line without the space around it, or null if the signal fired first.
   * @throws QuitError if the player quits, or has no more lines.
   */
  async read(prompt: () => string, signal?: AbortSignal): Promise<string | null> {
    if (this.#isClosed) throw new QuitError();
    const line = await this.#input.read(() => printable(prompt()), signal);
    if (line !== null && QUIT_WORDS.includes(normalizeInput(line))) throw new QuitError();
    return line?.trim() ?? null;
  }

  /** Keeps work that was interrupted from asking or showing anything more. */
  close(): void {
    this.#isClosed = true;
  }

  #write(lines: readonly string[]): void {
    if (!this.#isClosed) this.#output.write(lines.map((line) => `${line}\n`).join(""));
  }
}
