// What a referee or a connector needs of an engine, whichever protocol it speaks.
import type { BySeat } from "../engine/board.ts";
import type { ClockSettings } from "../engine/clock.ts";
import type { Game } from "../engine/game/game.ts";
import { UserError } from "../user-error.ts";

/** What an engine answers to give a game up. */
export const RESIGN = "resign";

/** The clocks as an engine is told of them. */
export interface ClockReading {
  readonly settings: ClockSettings;
  readonly remainingMs: BySeat<number>;
}

/** A request for a move. */
export interface Turn {
  readonly game: Game;
  /** The time that the engine has. */
  readonly timeMs: number;
  /** How much longer it is waited for, without being told. */
  readonly extraMs: number;
  /** Null if `timeMs` only guards against a hang, so that the engine keeps to its own settings. */
  readonly clock: ClockReading | null;
  /** Makes one of our own levels play the same move every time. */
  readonly seed?: number | undefined;
  /** Gives the game as the API shows it to the mover, with its moves. */
  json(): object;
}

/** What the user has chosen for one engine. */
export interface DriverOptions {
  /** The search depth to set, in a protocol that has one. */
  readonly depth: number | undefined;
  /** Whether to give it more games than one, in a protocol that does not promise that it can play them. */
  readonly reuse: boolean;
}

/** Speaks one protocol to one running engine. */
export interface Driver {
  /** Whether the engine can go on to another game. */
  readonly playsManyGames: boolean;
  /** The line that asks it to leave. */
  readonly quitCommand?: string;
  /** The settings of its last game that it could not be told of. */
  readonly untoldRules?: readonly string[];
  /** Set if its last game had a clock that it could not be told of. */
  readonly ignoresClock?: boolean;
  /**
   * Present where the protocol has no greeting, once the first move is asked for. It settles when the
   * engine has started and reads that request. It is null on a system that cannot tell.
   */
  readonly firstRead?: Promise<void> | null | undefined;
  /**
   * Makes the engine ready for a game, off the clock.
   * @throws UnplayableError if it cannot play that game, and EngineFault if it misbehaves.
   */
  newGame(game: Game, clock: ClockSettings | null): Promise<void>;
  /**
   * @returns The engine's answer, unchecked.
   * @throws EngineFault if it misbehaves.
   */
  move(turn: Turn): Promise<string>;
}

/** What an engine can do wrong. */
export const FAULT_CAUSES = [
  "start",
  "crash",
  "timeout",
  "illegal-move",
  "flood",
  "protocol",
] as const;
export type FaultCause = (typeof FAULT_CAUSES)[number];

/** An engine has misbehaved, and loses its game. The message follows the engine's name. */
export class EngineFault extends Error {
  override readonly cause: FaultCause;
  /** What it wrote last, to either output. */
  lastLines: readonly string[] = [];

  constructor(cause: FaultCause, message: string) {
    super(message);
    this.cause = cause;
  }
}

/** An engine, or its protocol, has no way to play a game. The message follows the engine's name. */
export class UnplayableError extends Error {}

/** An engine's executable is missing, or cannot be run. */
export class UnrunnableError extends UserError {
  /** The message after the engine's name. */
  readonly detail: string;

  constructor(name: string, detail: string) {
    super(`${name} ${detail}.`);
    this.detail = detail;
  }
}

/** @returns The error as a fault, if it says that an engine cannot begin a game. Any other stays as it is. */
export function asStartFault(error: unknown): unknown {
  if (error instanceof UnrunnableError) return new EngineFault("start", error.detail);
  return error instanceof UnplayableError ? new EngineFault("start", error.message) : error;
}
