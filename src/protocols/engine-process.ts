import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import spawn from "cross-spawn";
import { LineSplitter } from "../line-splitter.ts";
import { EngineFault } from "./driver.ts";
import { adoptGroup, HAS_GROUPS, killGroup } from "./process-groups.ts";
import { writeWatched } from "./watched-write.ts";

const MEGABYTE = 2 ** 20;
/** The most that an engine may write from one request for a move to the next. */
const MAX_OUTPUT_MB = { output: 1, log: 16 } as const;
const MAX_LINE_LENGTH = 4096;
const LAST_LINES = 10;
const LAST_LINE_LENGTH = 200;
/** How long an engine gets to leave by itself, and its pipes to close after it. */
const LEAVING_MS = 1000;

/** An engine has no business with the tokens of whoever runs it. */
const { ADMIN_TOKEN: _admin, FLIPDROP_TOKEN: _player, ...inherited } = process.env;
/** Into a pipe, Python would hold a printed move back. */
const ENVIRONMENT = { PYTHONUNBUFFERED: "1", ...inherited };

/** Is told of each line that goes to an engine, comes from it, or is in its log. */
export type Trace = (
  pid: number | undefined,
  channel: "input" | "output" | "log",
  line: string,
) => void;

/** A running program that is talked to in lines. */
export class EngineProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #trace: Trace | undefined;
  readonly #closed: Promise<void>;
  readonly #unread: string[] = [];
  readonly #lastLines: string[] = [];
  #written = { output: 0, log: 0 };
  #reader: { resolve(line: string): void; reject(fault: EngineFault): void } | undefined;
  #fault: EngineFault | undefined;

  private constructor(child: ChildProcessWithoutNullStreams, trace: Trace | undefined) {
    this.#child = child;
    this.#trace = trace;
    // A program that has stopped reading is noticed when it exits, or does not answer.
    child.stdin.on("error", () => {});
    this.#listen(child.stdout, "output");
    this.#listen(child.stderr, "log");
    // On Windows a missing command is noticed only once its shell has ended.
    child.on("error", ({ message }) =>
      this.#fail(new EngineFault("start", `cannot be run: ${message}`)),
    );
    child.once("exit", () => setTimeout(() => this.#closePipes(), LEAVING_MS).unref());
    this.#closed = new Promise((resolve) => {
      child.once("close", (code, signal) => {
        this.#fail(
          new EngineFault("crash", signal ? `was ended by ${signal}` : `exited with code ${code}`),
        );
        resolve();
      });
    });
  }

  /** @throws The system's error, if the executable is missing or cannot be run. */
  static async start(
    [program, ...args]: readonly [string, ...string[]],
    trace?: Trace,
  ): Promise<EngineProcess> {
    const child = spawn(program, args, {
      detached: HAS_GROUPS,
      env: ENVIRONMENT,
      windowsHide: true,
    });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    adoptGroup(child);
    return new EngineProcess(child, trace);
  }

  /** False once it has exited, or been killed for a flood. */
  get isAlive(): boolean {
    return (
      this.#fault === undefined && this.#child.exitCode === null && this.#child.signalCode === null
    );
  }

  /** @returns Settles when it is gone, with how it went. */
  async ending(): Promise<EngineFault> {
    await this.#closed;
    return this.#fault as EngineFault;
  }

  /** What it wrote last, to either output. */
  get lastLines(): string[] {
    return this.#lastLines.map((line) => line.slice(0, LAST_LINE_LENGTH));
  }

  /**
   * Begins a request, with a new allowance of output.
   * @returns The lines that it has written unasked, which are now dropped.
   */
  beginTurn(): string[] {
    this.#written = { output: 0, log: 0 };
    return this.#unread.splice(0);
  }

  /** Writes a line to its input. */
  send(line: string): void {
    this.#trace?.(this.#child.pid, "input", line);
    this.#child.stdin.write(`${line}\n`);
  }

  /**
   * Like `send`, for a long line.
   * @returns Settles when it reads the line. Null if this system cannot tell.
   */
  sendWatched(line: string): Promise<void> | null {
    this.#trace?.(this.#child.pid, "input", line);
    return writeWatched(this.#child.stdin, `${line}\n`);
  }

  /**
   * @returns Its next line, trimmed.
   * @throws EngineFault if it has crashed or flooded.
   */
  readLine(): Promise<string> {
    const line = this.#unread.shift();
    if (line !== undefined) return Promise.resolve(line);
    if (this.#fault) return Promise.reject(this.#fault);
    return new Promise((resolve, reject) => {
      this.#reader = { resolve, reject };
    });
  }

  /** Closes its input, and kills it if it does not leave soon. */
  async close(quitCommand?: string): Promise<void> {
    if (quitCommand !== undefined && this.isAlive) this.send(quitCommand);
    this.#child.stdin.end();
    const impatience = setTimeout(() => killGroup(this.#child), LEAVING_MS);
    await this.#closed;
    clearTimeout(impatience);
  }

  /** @returns Settles when it is gone, and all that it wrote has been read. */
  kill(): Promise<void> {
    killGroup(this.#child);
    return this.#closed;
  }

  #listen(stream: Readable, channel: "output" | "log"): void {
    const splitter = new LineSplitter(MAX_LINE_LENGTH);
    stream.setEncoding("utf8").on("data", (text: string) => {
      for (const line of splitter.push(text)) this.#take(channel, line);
      this.#written[channel] += text.length;
      if (this.#written[channel] <= MAX_OUTPUT_MB[channel] * MEGABYTE) return;
      this.#unread.length = 0;
      this.#fail(
        new EngineFault(
          "flood",
          `flooded its ${channel}, with over ${MAX_OUTPUT_MB[channel]} MB for one move`,
        ),
      );
      void this.kill();
    });
    stream.once("end", () => {
      for (const line of splitter.end()) this.#take(channel, line);
    });
  }

  #take(channel: "output" | "log", written: string): void {
    if (this.#fault) return;
    this.#trace?.(this.#child.pid, channel, written);
    const line = written.trim();
    if (line !== "" && this.#lastLines.push(written) > LAST_LINES) this.#lastLines.shift();
    if (channel === "log") return;
    if (this.#reader) this.#reader.resolve(line);
    else this.#unread.push(line);
    this.#reader = undefined;
  }

  #fail(fault: EngineFault): void {
    this.#fault ??= fault;
    this.#reader?.reject(this.#fault);
    this.#reader = undefined;
  }

  /** A descendant that has left the group may hold them open. */
  #closePipes(): void {
    this.#child.stdout.destroy();
    this.#child.stderr.destroy();
  }
}
