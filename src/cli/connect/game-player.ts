import { type Flipdrop, FlipdropError, type Game, type Seat } from "../../client/index.ts";
import { pause } from "../../client/timing.ts";
import type { ClockSettings } from "../../engine/clock.ts";
import type { Game as RulesGame } from "../../engine/game/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import { gameFromJson } from "../../formats/api/shown-game.ts";
import { EngineFault, RESIGN, type Turn, UnplayableError } from "../../protocols/driver.ts";
import type { EnginePool } from "../../protocols/engine-pool.ts";
import type { RunningEngine } from "../../protocols/running-engine.ts";
import { clockWarning, faultLines } from "../engine-pools.ts";

/** Kept back on the clock for the move's way to the server, up to a share of what is left. */
const LAG = { ms: 300, share: 0.5 };
/** An engine that fails this often in one position loses the game. */
const MAX_TRIES = 2;
const SERVER_FAULT_PAUSE_MS = 1000;
const GAME_GONE = 404;
const GAME_MOVED_ON = 409;
const SERVER_FAULT = 500;

/** What all the games of a connection share. */
export interface PlayerParts {
  readonly client: Flipdrop;
  readonly pool: EnginePool;
  /** The time for a move in a game without a clock. */
  readonly perMoveMs: number;
  /** Prints something about a game. */
  report(id: string, ...lines: string[]): void;
}

/** Plays one game on a server, with one copy of the engine. */
export class GamePlayer {
  /** When it last had something to do, by `performance.now`. */
  activeAt = performance.now();
  /** Whether the server has said that the game is deleted. No event tells of that. */
  isGone = false;
  readonly #id: string;
  readonly #parts: PlayerParts;
  readonly #ending = new AbortController();
  #engine: RunningEngine | undefined;
  #isThinking = false;
  /** The version that its last move left. A turn from before that is old news. */
  #answered = 0;

  constructor(id: string, parts: PlayerParts) {
    this.#id = id;
    this.#parts = parts;
  }

  /** Whether it is at work on a turn. */
  get isThinking(): boolean {
    return this.#isThinking;
  }

  /**
   * Gets the engine ready ahead of the first turn.
   * @throws UnplayableError if it cannot play the game, and EngineFault if it misbehaves.
   */
  async prepare(shown: Game): Promise<RunningEngine> {
    const { pool, report } = this.#parts;
    if (!this.#engine) {
      this.#engine = await pool.acquire(rulesGameOf(shown), clockOf(shown));
      if (this.#engine.ignoresClock) report(this.#id, clockWarning(pool.spec.name));
      if (this.#ending.signal.aborted) pool.release(this.#engine);
    }
    return this.#engine;
  }

  /**
   * Moves, or resigns if the engine cannot.
   * @param shown - The game with its moves, and this player on turn.
   */
  async takeTurn(shown: Game): Promise<void> {
    if (shown.version < this.#answered) return;
    this.#isThinking = true;
    try {
      const move = await this.#choose(shown);
      if (!this.#ending.signal.aborted) await this.#send(shown, move);
    } finally {
      this.#isThinking = false;
      this.activeAt = performance.now();
    }
  }

  /** Gives the engine back, and stops any thinking. */
  close(): void {
    this.#ending.abort();
    if (this.#engine) this.#parts.pool[this.#isThinking ? "discard" : "release"](this.#engine);
  }

  async #choose(shown: Game): Promise<string> {
    const { pool, report } = this.#parts;
    for (let tries = 1; !this.#ending.signal.aborted; tries++) {
      try {
        const engine = await this.prepare(shown);
        return (await engine.move(this.#turnOf(shown))).move;
      } catch (error) {
        if (this.#ending.signal.aborted) break;
        if (!(error instanceof EngineFault || error instanceof UnplayableError)) throw error;
        report(this.#id, ...faultLines(pool.spec.name, error));
        if (this.#engine) pool.discard(this.#engine);
        this.#engine = undefined;
        if (tries === MAX_TRIES || error instanceof UnplayableError) break;
      }
    }
    return RESIGN;
  }

  #turnOf(shown: Game): Turn {
    const { client, perMoveMs } = this.#parts;
    const settings = clockOf(shown);
    const usableMs = (seat: Seat): number => {
      const onClockMs = client.clock.timeLeftMs(shown, seat);
      if (onClockMs === null) return perMoveMs;
      // A sought game may allow less for a first move than its clock shows.
      const firstMoveMs = seat === shown.turn ? client.clock.firstMoveLeftMs(shown) : null;
      const leftMs = Math.min(onClockMs, firstMoveMs ?? Infinity);
      return leftMs - Math.min(LAG.ms, leftMs * LAG.share);
    };
    const remainingMs = [usableMs(0), usableMs(1)] as const;
    const timeMs = remainingMs[shown.turn as Seat];
    return {
      game: rulesGameOf(shown),
      timeMs,
      // The server keeps the clock, and is the one to say when it has run out.
      extraMs: settings ? Math.max(LAG.ms, client.clock.firstMoveLeftMs(shown) ?? 0) : 0,
      clock: settings && { settings, remainingMs },
      json: () => ({ ...shown }),
    };
  }

  async #send({ id, version, turn }: Game, move: string): Promise<void> {
    const { client, report } = this.#parts;
    const { signal } = this.#ending;
    while (!signal.aborted) {
      try {
        const after = await (move === RESIGN
          ? client.resign(id, turn as Seat)
          : client.move(id, { move, version }, { signal }));
        this.#answered = after.version;
        return;
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof FlipdropError)) throw error;
        this.isGone = error.status === GAME_GONE;
        if (this.isGone) return report(id, "deleted.");
        if (error.status === GAME_MOVED_ON) return;
        if (error.status < SERVER_FAULT) throw error;
        report(id, `${error.message} Trying again.`);
        await pause(SERVER_FAULT_PAUSE_MS, signal);
      }
    }
  }
}

/** @throws UnplayableError if the server has rules that this release does not know. */
function rulesGameOf(shown: Game): RulesGame {
  const game = gameFromJson(shown);
  if (game instanceof Refusal)
    throw new UnplayableError(`cannot be given this game: ${game.detail.replace(/\.$/, "")}`);
  return game;
}

function clockOf({ clock }: Game): ClockSettings | null {
  if (!clock) return null;
  const { perMove, initial = 0, increment = 0 } = clock;
  return perMove === undefined ? { initial, increment } : { perMove };
}
