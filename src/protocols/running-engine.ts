import { type ClockSettings, LONGEST_TIMER_MS, MS_PER_SECOND } from "../engine/clock.ts";
import type { Game } from "../engine/game/game.ts";
import { readLegalMove } from "../engine/opening.ts";
import { quote, Refusal } from "../engine/refusal.ts";
import { SearchEngine } from "../search/pool/search-engine.ts";
import { UserError } from "../user-error.ts";
import { Bot } from "./bot.ts";
import { type Driver, EngineFault, RESIGN, type Turn } from "./driver.ts";
import { EngineProcess, type Trace } from "./engine-process.ts";
import type { EngineSpec } from "./engine-spec.ts";
import { LevelDriver } from "./level-driver.ts";
import { PROTOCOLS } from "./registry.ts";

const SPAWN_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "is not found, or the interpreter in its first line is not",
  EACCES: "is not executable",
};

/** How engines are run. */
export interface EngineOptions {
  /** How long one may take to start, off the clock. */
  readonly startupMs: number;
  /** How late a move may be. */
  readonly marginMs: number;
  readonly trace?: Trace | undefined;
}

/** An engine's legal move, or `RESIGN`. */
export interface Answer {
  readonly move: string;
  readonly spentMs: number;
}

/** One running copy of an engine, held to its time and to the rules. After a fault it is gone. */
export class RunningEngine {
  readonly #driver: Driver;
  readonly #host: EngineProcess | Bot;
  readonly #options: EngineOptions;
  readonly #startedAt = performance.now();
  #hasMoved = false;
  #hasEnded = false;

  private constructor(driver: Driver, host: EngineProcess | Bot, options: EngineOptions) {
    this.#driver = driver;
    this.#host = host;
    this.#options = options;
  }

  /** @throws UserError if its executable is missing or cannot be run. */
  static async start(spec: EngineSpec, options: EngineOptions): Promise<RunningEngine> {
    if ("level" in spec) {
      const bot = new Bot(new SearchEngine(), spec.level);
      return new RunningEngine(new LevelDriver(bot), bot, options);
    }
    const ProtocolDriver = await PROTOCOLS[spec.protocol].driver();
    const process = await EngineProcess.start(spec.command, options.trace).catch(
      ({ code = "", message }: NodeJS.ErrnoException) => {
        throw new UserError(
          `${spec.name} cannot be run: ${spec.command[0]} ${SPAWN_FAULTS[code] ?? `gives ${message}`}.`,
        );
      },
    );
    return new RunningEngine(new ProtocolDriver(process, spec), process, options);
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

  /** @throws UnplayableError if it cannot play that game, and EngineFault if it misbehaves. */
  async newGame(game: Game, clock: ClockSettings | null): Promise<void> {
    const { startupMs } = this.#options;
    const work = this.#driver.newGame(game, clock);
    await within(
      work,
      startupMs,
      () => `timed out: it was not ready within ${secondsOf(startupMs)}`,
    ).catch((error) => this.#blame(error));
  }

  /** @throws EngineFault if it misbehaves. */
  async move(turn: Turn): Promise<Answer> {
    const { startupMs, marginMs } = this.#options;
    // With one process a game there is no handshake, so the first move includes its start.
    const isStarting = !this.#driver.playsManyGames && !this.#hasMoved;
    const freeMs = isStarting ? Math.max(0, this.#startedAt + startupMs - performance.now()) : 0;
    this.#hasMoved = true;
    try {
      const work = this.#driver.move(turn);
      const askedAt = performance.now();
      const text = await within(
        work,
        turn.timeMs + turn.extraMs + freeMs + marginMs,
        () => `timed out: it gave no move in the ${secondsOf(turn.timeMs)} that it had`,
      );
      return {
        move: legalMove(turn.game, text),
        spentMs: Math.max(0, performance.now() - askedAt - freeMs),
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
      setImmediate(() => reject(new EngineFault("timeout", describe())));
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
