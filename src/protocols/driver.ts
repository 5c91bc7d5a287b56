// What a referee or a connector needs of an engine, whichever protocol it speaks.
import type { BySeat } from "../engine/board.ts";
import type { ClockSettings } from "../engine/clock.ts";
import type { Game } from "../engine/game/game.ts";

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
  /** Gives the game as the API shows it to the mover, with its moves. */
  json(): object;
}

/** Speaks one protocol to one running engine. */
export interface Driver {
  /** Whether the engine can go on to another game. */
  readonly playsManyGames: boolean;
  /** The line that asks it to leave. */
  readonly quitCommand?: string;
  /** The settings of its last game that it could not be told of. */
  readonly untoldRules?: readonly string[];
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
export type FaultCause = "crash" | "timeout" | "illegal-move" | "flood" | "protocol";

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
