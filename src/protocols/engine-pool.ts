import type { ClockSettings } from "../engine/clock.ts";
import type { Game } from "../engine/game/game.ts";
import type { EngineSpec } from "./engine-spec.ts";
import { type EngineOptions, RunningEngine } from "./running-engine.ts";

/** The running copies of one engine. Each plays one game at a time, and is kept for another if it can be. */
export class EnginePool {
  readonly spec: EngineSpec;
  readonly #options: EngineOptions;
  readonly #idle: RunningEngine[] = [];
  readonly #busy = new Set<RunningEngine>();
  readonly #leaving = new Set<Promise<void>>();
  #isClosed = false;

  constructor(spec: EngineSpec, options: EngineOptions) {
    this.spec = spec;
    this.#options = options;
  }

  /**
   * @returns A new copy, which is kept for the first game.
   * @throws UnrunnableError if the executable is missing or cannot be run.
   */
  async checkRunnable(): Promise<RunningEngine> {
    const engine = await RunningEngine.start(this.spec, this.#options);
    this.#idle.push(engine);
    return engine;
  }

  /**
   * @returns A copy that is ready for the game, to be given back with `release`.
   * @throws UnrunnableError if it cannot be run, UnplayableError if it cannot play the game, and EngineFault if it misbehaves.
   */
  async acquire(game: Game, clock: ClockSettings | null): Promise<RunningEngine> {
    let engine = this.#idle.pop();
    for (; engine && !engine.suits(clock); engine = this.#idle.pop()) this.#track(engine.kill());
    engine ??= await RunningEngine.start(this.spec, this.#options);
    this.#busy.add(engine);
    try {
      if (this.#isClosed) throw new Error("The engine is no longer wanted.");
      await engine.newGame(game, clock);
      return engine;
    } catch (error) {
      this.release(engine);
      throw error;
    }
  }

  /** @param engine - One that is not thinking. */
  release(engine: RunningEngine): void {
    if (!this.#busy.delete(engine)) return;
    if (engine.isReady && !this.#isClosed) this.#idle.push(engine);
    else this.#track(engine.close());
  }

  /** Ends a copy that may be thinking. */
  discard(engine: RunningEngine): void {
    if (this.#busy.delete(engine)) this.#track(engine.kill());
  }

  /** Ends every copy, and settles when all are gone. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const engine of this.#busy) this.discard(engine);
    for (const engine of this.#idle.splice(0)) this.#track(engine.close());
    while (this.#leaving.size > 0) await Promise.all(this.#leaving);
  }

  #track(leaving: Promise<void>): void {
    const tracked = leaving.finally(() => this.#leaving.delete(tracked));
    this.#leaving.add(tracked);
  }
}
