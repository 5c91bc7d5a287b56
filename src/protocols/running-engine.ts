import { type ClockSettings, LONGEST_TIMER_MS, MS_PER_SECOND } from "../engine/clock.ts";
import type { Game } from "../engine/game/game.ts";
import { readLegalMove } from "../engine/opening.ts";
import { quote, Refusal } from "../engine/refusal.ts";
import { SearchEngine } from "../search/pool/search-engine.ts";
import { UserError } from "../user-error.ts";
import { Bot } from "./bot.ts";
import { type Driver, EngineFault, RESIGN, type Turn, UnrunnableError } from "./driver.ts";
import { EngineProcess, type Trace } from "./engine-process.ts";
import type { EngineSpec } from "./engine-spec.ts";
import { LevelDriver } from "./level-driver.ts";
import { PROTOCOLS } from "./registry.ts";

const SPAWN_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "is not found, or the interpreter in its first line is not",
  EACCES: "is not executable",
};
/** The machine has run short of something, which is no fault of the engine's. */
const SHORTAGES = ["EAGAIN", "EMFILE", "ENFILE", "ENOMEM"];

/** How engines are run. */
export interface EngineOptions {
  /** How long one may take to start, off the clock. */
  readonly startupMs: number;
  /** How late a move may be. */
  readonly marginMs: number;
  /** Whether one process of a `line` engine plays many games. */
  readonly reuse?: boolean | undefined;
  readonly trace?: Trace | undefined;
}

/** An engine's legal move, or `RESIGN`. */
export interface Answer {
  readonly move: string;
  readonly spentMs: number;
}

/** How an engine's start bears on its first move. */
interface Start {
  /** The time that is not charged to it, where its start cannot be told from its thinking. */
  readonly freeMs: number;
  readonly isLate: boolean;
}

const STARTED: Start = { freeMs: 0, isLate: false };

/** One running copy of an engine, held to its time and to the rules. After a fault it is gone. */
export class RunningEngine {
  readonly #driver: Driver;
  readonly #host: EngineProcess | Bot;
  readonly #options: EngineOptions;
  readonly #startedAt = performance.now();
  #hasMoved = false;
  #hasEnded = false;
  /** Whether its last game had a clock; unset before its first. */
  #hadClock: boolean | undefined;

  private constructor(driver: Driver, host: EngineProcess | Bot, options: EngineOptions) {
    this.#driver = driver;
    this.#host = host;
    this.#options = options;
  }

  /** @throws UnrunnableError if its executable is missing or cannot be run. */
  static async start(spec: EngineSpec, options: EngineOptions): Promise<RunningEngine> {
    if ("level" in spec) {
      const bot = new Bot(new SearchEngine(), spec.level);
      return new RunningEngine(new LevelDriver(bot), bot, options);
    }
    const ProtocolDriver = await PROTOCOLS[spec.protocol].driver();
    const process = await EngineProcess.start(spec.command, options.trace).catch(
      ({ code = "", message }: NodeJS.ErrnoException) => {
        const detail = `cannot be run: ${spec.command[0]} ${SPAWN_FAULTS[code] ?? `gives ${message}`}`;
        throw SHORTAGES.includes(code)
          ? new UserError(`${spec.name} ${detail}.`)
          : new UnrunnableError(spec.name, detail);
      },
    );
    const driver = new ProtocolDriver(process, {
      depth: spec.depth,
      reuse: options.reuse ?? false,
    });
    return new RunningEngine(driver, process, options);
  }

  /** Whether it can be given a new game. */
  get isReady(): boolean {
    const isAlive = !this.#hasEnded && (this.#host instanceof Bot || this.#host.isAlive);
    return isAlive && (this.#driver.playsManyGames || !this.#hasMoved);
  }

  /** The settings of its last game that it could not be told of. */
  get untoldRules(): readonly string[] {
    return this.#driver.untoldRules ?? [];
  }

  /** Whether its last game had a clock that it could not be told of. */
  get ignoresClock(): boolean {
    return this.#driver.ignoresClock ?? false;
  }

  /** No protocol can take back a clock or a depth, so a copy keeps to games with a clock or to games without. */
  suits(clock: ClockSettings | null): boolean {
    return this.isReady && this.#hadClock !== (clock === null);
  }

  /** @throws UnplayableError if it cannot play that game, and EngineFault if it misbehaves. */
  async newGame(game: Game, clock: ClockSettings | null): Promise<void> {
    this.#hadClock = clock !== null;
    const work = this.#driver.newGame(game, clock);
    await this.#within(work, this.#options.startupMs, () => this.#lateStart).catch((error) =>
      this.#blame(error),
    );
  }

  /** @throws EngineFault if it misbehaves. */
  async move(turn: Turn): Promise<Answer> {
    const isFirst = !this.#hasMoved;
    this.#hasMoved = true;
    try {
      const work = this.#driver.move(turn);
      const { freeMs, isLate } = isFirst ? await this.#awaitStart(work) : STARTED;
      const askedAt = performance.now();
      const text = await this.#within(
        work,
        turn.timeMs + turn.extraMs + freeMs + this.#options.marginMs,
        () =>
          isLate ? this.#lateStart : `it gave no move in the ${secondsOf(turn.timeMs)} that it had`,
      );
      const isMetered = turn.seed !== undefined && this.#host instanceof Bot;
      return {
        move: legalMove(turn.game, text),
        spentMs: isMetered ? 0 : Math.max(0, performance.now() - askedAt - freeMs),
      };
    } catch (error) {
      return this.#blame(error);
    }
  }

  /** @param listener - Is told if it exits by itself before it is asked for any move, as a mistyped script does. */
  onFalseStart(listener: (fault: EngineFault) => void): void {
    const host = this.#host;
    if (host instanceof Bot) return;
    host.ending().then((fault) => {
      if (!this.#hasMoved && !this.#hasEnded)
        listener(Object.assign(fault, { lastLines: host.lastLines }));
    });
  }

  /** Lets it leave, and settles when it has. */
  close(): Promise<void> {
    this.#hasEnded = true;
    return this.#host instanceof Bot
      ? this.#host.search.close()
      : this.#host.close(this.#driver.quitCommand);
  }

  /** Ends it now, in whatever state, and settles when it is gone. */
  kill(): Promise<void> {
    this.#hasEnded = true;
    return this.#host instanceof Bot ? this.#host.search.close() : this.#host.kill();
  }

  get #lateStart(): string {
    return `it was not ready within ${secondsOf(this.#options.startupMs)}. --startup gives it longer`;
  }

  /** Where the protocol has no greeting, the clock waits until the engine reads its first request. */
  async #awaitStart(answer: Promise<string>): Promise<Start> {
    const { firstRead } = this.#driver;
    if (firstRead === undefined) return STARTED;
    const leftMs = Math.max(0, this.#startedAt + this.#options.startupMs - performance.now());
    if (firstRead === null) return { freeMs: leftMs, isLate: false };
    // A failed answer is thrown where the answer is waited for.
    const started = Promise.race([firstRead, answer.catch(() => {})]);
    return within(started, leftMs, () => "").then(
      () => STARTED,
      () => ({ freeMs: 0, isLate: true }),
    );
  }

  /** Our own levels keep to their time by themselves, and a busy machine must not lose them a game. */
  #within<T>(work: Promise<T>, limitMs: number, describe: () => string): Promise<T> {
    return this.#host instanceof Bot ? work : within(work, limitMs, describe);
  }

  async #blame(error: unknown): Promise<never> {
    if (!(error instanceof EngineFault)) throw error;
    await this.kill();
    if (this.#host instanceof EngineProcess) error.lastLines = this.#host.lastLines;
    throw error;
  }
}

function within<T>(work: Promise<T>, limitMs: number, describe: () => string): Promise<T> {
  return new Promise((resolve, reject) => {
    // Timers run before input is read, and this process's own delay must not lose an engine its game.
    const expire = (): unknown =>
      setImmediate(() => reject(new EngineFault("timeout", `timed out: ${describe()}`)));
    const timer = setTimeout(expire, Math.min(limitMs, LONGEST_TIMER_MS));
    work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

function legalMove({ rules, position }: Game, text: string): string {
  if (text.toLowerCase() === RESIGN) return RESIGN;
  const move = readLegalMove(rules, position, text);
  if (!(move instanceof Refusal)) return rules.notation.spell(move);
  throw new EngineFault(
    "illegal-move",
    `made the illegal move ${quote(text)}: ${move.detail.replace(/\.$/, "")}`,
  );
}

function secondsOf(ms: number): string {
  return `${Math.round(ms) / MS_PER_SECOND} s`;
}
