// A player's last seek, as it is stored, and the steps by which it changes.
import type { Seat } from "../../engine/board.ts";
import type { ClockSettings } from "../../engine/clock.ts";
import type { Belonging } from "../../engine/game/events.ts";

/** A player who asks for the same again within this time keeps their place. */
const PLACE_KEPT_MS = 10_000;

/** What two seeks must agree on, besides their pool. The rules have every default filled in. */
export interface Terms {
  readonly kind: string;
  readonly rules: object;
  readonly clock: ClockSettings;
  readonly rated: boolean;
}

/** What one request asks for. */
export interface Seek extends Pick<Belonging, "app" | "pool"> {
  readonly playerId: string;
  readonly name: string | null;
  readonly rating: number;
  readonly terms: Terms;
  /** From `queueOf`. */
  readonly queue: string;
  readonly receiptKey: string | null;
  /** The longest that the request waits. */
  readonly waitMs: number;
}

/** A row of `Seeker`. `prisma/schema.prisma` explains each field. */
export interface Seeker {
  readonly playerId: string;
  readonly state: "waiting" | "paired" | "resting";
  readonly queue: string;
  readonly terms: string;
  readonly serverId: string;
  readonly ticketId: string;
  readonly receiptKey: string | null;
  readonly name: string | null;
  readonly rating: number | null;
  readonly since: number;
  readonly placeUntil: number;
  readonly offeredTo: string | null;
  readonly gameId: string | null;
  readonly lastOpponent: string | null;
  readonly sideBalance: number;
}

/** A seeker who no longer waits keeps neither words nor a rating, so a deleted player leaves none here. */
export const NOT_WAITING = { name: null, rating: null, offeredTo: null } as const;

/**
 * @param before - What the player's earlier seeks have left, if anything.
 * @param holder - The server and the request that hold the seek.
 * @returns The player, waiting.
 */
export function afterArriving(
  before: Seeker | undefined,
  { playerId, name, rating, terms, queue, receiptKey, waitMs }: Seek,
  holder: Pick<Seeker, "serverId" | "ticketId">,
  now: number,
): Seeker {
  const keepsPlace = before?.queue === queue && now < before.placeUntil;
  return {
    ...holder,
    playerId,
    state: "waiting",
    queue,
    terms: JSON.stringify(terms),
    receiptKey,
    name,
    rating,
    since: keepsPlace ? before.since : now,
    placeUntil: now + waitMs + PLACE_KEPT_MS,
    offeredTo: null,
    gameId: null,
    lastOpponent: before?.lastOpponent ?? null,
    sideBalance: before?.sideBalance ?? 0,
  };
}

/** @returns The seeker once their request has ended without a game. */
export function afterLeaving(seeker: Seeker, now: number): Seeker {
  return { ...seeker, ...NOT_WAITING, state: "resting", placeUntil: now + PLACE_KEPT_MS };
}

/** @returns The seeker with a game, of which they have not been told yet. */
export function afterPairing(
  seeker: Seeker,
  game: { readonly id: string; readonly seat: Seat; readonly opponentId: string },
  now: number,
): Seeker {
  return {
    ...seeker,
    ...NOT_WAITING,
    state: "paired",
    // Never ahead of any server's time, so the next seek takes a new place.
    placeUntil: now - PLACE_KEPT_MS,
    gameId: game.id,
    lastOpponent: game.opponentId,
    sideBalance: seeker.sideBalance + (game.seat === 0 ? 1 : -1),
  };
}
