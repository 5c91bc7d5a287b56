import type { Game } from "../../engine/game/game.ts";
import { playerIdOf } from "./crypto.ts";

/** Whoever showed a token. Nothing here says that the token was ever issued. */
export interface Caller {
  readonly token: string;
  readonly playerId: string;
  /** Makes the request safe to send again. */
  readonly idempotencyKey?: string | undefined;
}

/** A game, and the player who has just acted in it. */
export interface Entry {
  readonly game: Game;
  readonly caller: Caller;
}

/**
 * @param token - As it was shown.
 * @param idempotencyKey - The request's key, if it has one.
 * @returns The caller.
 */
export function callerWith(token: string, idempotencyKey?: string): Caller {
  return { token, playerId: playerIdOf(token), idempotencyKey };
}
