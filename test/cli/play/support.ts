import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import type { Input, Output } from "../../../src/cli/play/io.ts";
import { LineQueue } from "../../../src/cli/play/line-queue.ts";
import { planFor } from "../../../src/cli/play/plan.ts";
import { PlaySession } from "../../../src/cli/play/session.ts";
import { TokenFile } from "../../../src/cli/remote/tokens.ts";

/** Black wins 13-0 on the board. */
export const SHORTEST_OTHELLO = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(" ");

/** The first player gets four in column 1. */
export const SHORTEST_CONNECT_FOUR = [..."1212121"];

/** A user's data folder, for the current test. */
export function newDataFolder() {
  const folder = mkdtempSync(join(tmpdir(), "flipdrop-play-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The environment of a user whose home is that folder, and who has set nothing up. */
export function userWith(folder) {
  return { PATH: process.env.PATH, HOME: folder, LOCALAPPDATA: folder };
}

/** All that a player has been shown, to be read in order. */
export class Transcript {
  text = "";
  #seen = 0;

  /** Waits for a text that comes after the last one waited for. */
  async sees(wanted: string) {
    await expect.poll(() => this.text.slice(this.#seen)).toContain(wanted);
    this.#seen = this.text.indexOf(wanted, this.#seen) + wanted.length;
  }

  /** The last command that was printed for entering a game. */
  get command() {
    return this.text.match(/flipdrop play .*/g).at(-1);
  }
}

/** A scripted player, in a session at a real server. */
export class Player extends Transcript implements Input, Output {
  readonly isInteractive: boolean;
  readonly hasColor: boolean;
  readonly columns: number | undefined;
  readonly #lines = new LineQueue();
  readonly #interruption = new AbortController();
  readonly interrupted = this.#interruption.signal;
  /** Gives the latest prompt as it would be shown now. */
  prompt = () => "";
  readonly left: Promise<void>;

  constructor(
    url,
    flags,
    { folder = newDataFolder(), isInteractive = true, hasColor = false, columns = undefined } = {},
  ) {
    super();
    this.isInteractive = isInteractive;
    this.hasColor = hasColor;
    this.columns = columns;
    const context = { url, tokens: new TokenFile(folder, url), input: this, output: this };
    this.left = new PlaySession(planFor({ server: url, ...flags }), context).run();
    onTestFinished(() => this.pressCtrlC().catch(() => {}));
  }

  async read(prompt, signal) {
    this.prompt = prompt;
    this.text += prompt();
    const line = await this.#lines.take(signal);
    this.text += `${line ?? ""}\n`;
    return line;
  }

  write(text) {
    this.text += text;
  }

  type(...lines) {
    for (const line of lines) this.#lines.add(line);
  }

  endInput() {
    this.#lines.end();
    return this.left;
  }

  pressCtrlC() {
    this.#interruption.abort();
    return this.left;
  }
}

/** Plays lines that are all written ahead, as a pipe's are, and gives what was shown. */
export async function script(url, flags, lines, options = {}) {
  const player = new Player(url, flags, { isInteractive: false, ...options });
  player.type(...lines);
  await player.endInput();
  return player.text;
}
