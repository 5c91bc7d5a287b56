import type { GameEvent } from "../../engine/game/events.ts";
import type { Game } from "../../engine/game/game.ts";

/** Marks the event that a request with an `Idempotency-Key` made. Both parts are hashes. */
export interface Receipt {
  /** Of the player and their key. */
  readonly key: string;
  /** Of what they asked for. */
  readonly request: string;
}

/** An event as the log holds it. */
export type StoredEvent = GameEvent & { readonly receipt?: Receipt | undefined };

/** A step of one game from one version to another. */
export interface GameWrite {
  readonly id: string;
  /** Null for a new game. */
  readonly before: Game | null;
  /** Null to delete the game. */
  readonly after: Game | null;
  /** What leads from one to the other. */
  readonly events: readonly StoredEvent[];
}

/** What is stored together, or not at all. */
export interface Write {
  readonly games: readonly GameWrite[];
  /** The id of a token that is issued with it. */
  readonly newPlayer?: string | undefined;
}
