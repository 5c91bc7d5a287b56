// Events are the stored format of a game: a field's meaning may never change once released.
import type { BySeat, Seat } from "../board.ts";
import type { Clock, ClockSettings } from "../clock.ts";
import type { SeatHolder } from "../players.ts";
import type { Move } from "../rules.ts";

export const VISIBILITIES = ["unlisted", "public"] as const;
export const OFFER_TYPES = ["draw", "takeback"] as const;
export type OfferType = (typeof OFFER_TYPES)[number];

/** A moment, in milliseconds, on the two time scales that a game uses. */
export interface Moment {
  /** Wall-clock time, since 1970. */
  readonly at: number;
  /** The same, less all downtime: for game clocks. */
  readonly clockAt: number;
}

/** What a file said about a game that was played elsewhere. */
export interface ImportedFrom {
  readonly format: string;
  readonly event?: string | undefined;
  readonly date?: string | undefined;
  readonly site?: string | undefined;
  readonly round?: string | undefined;
}

/** Where a game stands in its tournament. */
export interface TournamentPlace {
  readonly id: string;
  /** From 1. */
  readonly round: number;
  /** Its match in that round, and its place in that match, from 0. */
  readonly board: number;
  readonly leg: number;
  /** When the tournament started. */
  readonly startedAt: number;
}

/** Where a game belongs, besides its players. */
export interface Belonging {
  /** The id of the app whose users play it. */
  readonly app?: string | undefined;
  /** The rating list that it counts in, if not the usual one. */
  readonly pool?: string | undefined;
  /** Any JSON that its app keeps with it. */
  readonly metadata?: unknown;
}

/** What is fixed when a game is created. */
export interface Setup extends Belonging {
  readonly kind: string;
  readonly rules: object;
  readonly position?: { readonly rows: readonly string[]; readonly turn: Seat } | undefined;
  /** How many of the first moves the server drew. Nobody can take those back. */
  readonly drawnPlies?: number | undefined;
  readonly players: BySeat<SeatHolder>;
  readonly clock?: ClockSettings | undefined;
  readonly tag?: string | undefined;
  /** In a rematch: who chose the tag. */
  readonly taggedBy?: string | undefined;
  readonly visibility: (typeof VISIBILITIES)[number];
  readonly creator: string;
  readonly rated?: true | undefined;
  readonly tournament?: TournamentPlace | undefined;
  /** Whether its players were paired by their seeks. */
  readonly sought?: true | undefined;
  readonly rematchOf?: string | undefined;
  readonly imported?: ImportedFrom | undefined;
}

/** A random event's outcome, stored so that a replay is deterministic. */
export interface StoredRandomEvent {
  readonly type: string;
  readonly announcement: string;
  readonly rows: readonly string[];
}

/** The cells that a move changed, as places in `Board.cells`. */
export interface Marks {
  readonly placed: number | null;
  readonly flipped?: readonly number[] | undefined;
}

/** The first event of every log. */
export interface Created extends Moment {
  readonly type: "created";
  readonly setup: Setup;
}

/** A player took a seat, and may have chosen a name and a colour. */
export interface Joined extends Moment {
  readonly type: "joined";
  readonly seat: Seat;
  readonly playerId: string;
  readonly name?: string | undefined;
  readonly color?: string | undefined;
}

/** A move or a pass. */
export interface Moved {
  readonly type: "moved";
  readonly at: number;
  readonly seat: Seat;
  readonly move: Move;
  /** What the clock read; absent without a clock, and for moves that the game was created with. */
  readonly clock?: { readonly at: number; readonly remainingMs: number } | undefined;
  readonly happenings?: readonly StoredRandomEvent[] | undefined;
}

/** A takeback. It stores the restored state, so that a log replays in one pass. */
export interface TakenBack {
  readonly type: "taken-back";
  readonly at: number;
  readonly seat: Seat;
  readonly ply: number;
  readonly rows: readonly string[];
  readonly marks: Marks | null;
  readonly clock: Clock | null;
}

interface OfferChanged {
  readonly type: "offered" | "declined";
  readonly at: number;
  readonly seat: Seat;
  readonly offer: OfferType;
}

/** An ending other than by a move. `seat` resigned, timed out, never came, or accepted a draw. */
export interface Ended {
  readonly type: "resigned" | "timed-out" | "aborted" | "drawn";
  readonly at: number;
  readonly seat: Seat;
  /** With an abort: the seat whose player withdrew or declined. */
  readonly by?: Seat | undefined;
  /** The score that a record awarded, such as 40-24. It is kept for export. */
  readonly score?: BySeat<number> | undefined;
  /** With a resignation or a draw: what the mover's clock read, if it was running. */
  readonly remainingMs?: number | undefined;
}

/** Somebody in authority has ended the game, and named its winner or called it a draw. */
export interface Adjudicated {
  readonly type: "adjudicated";
  readonly at: number;
  readonly winner: Seat | null;
}

/** A result as a tournament counts it. */
export interface Ruling {
  readonly winner: Seat | null;
  readonly score?: BySeat<number> | undefined;
}

/** A tournament counts another result than the game's own, or the game's own once more. */
export interface Overruled extends Ruling {
  readonly type: "overruled";
  readonly at: number;
}

/** A game that was imported without names has been given them, by a fuller record of it. */
export interface Named {
  readonly type: "named";
  readonly at: number;
  readonly names: BySeat<string | null>;
  readonly event?: string | undefined;
}

/** A public game has been taken off the public lists. */
interface Unlisted {
  readonly type: "unlisted";
  readonly at: number;
}

/** A player has been deleted, and their words have been taken out of the earlier events. */
interface Erased {
  readonly type: "erased";
  readonly at: number;
  readonly playerId: string;
}

interface Rematched {
  readonly type: "rematched";
  readonly at: number;
  readonly rematchId: string;
}

/** Anything that can happen to a game after its creation. */
export type Change =
  | Joined
  | Moved
  | TakenBack
  | OfferChanged
  | Ended
  | Adjudicated
  | Overruled
  | Rematched
  | Named
  | Unlisted
  | Erased;

export type GameEvent = Created | Change;

/** A whole game. An event's version is its place in the log, counted from 1. */
export type GameLog = readonly [Created, ...Change[]];

const AFTER_PLAY = new Set<GameEvent["type"]>([
  "overruled",
  "rematched",
  "named",
  "unlisted",
  "erased",
]);

/** Returns whether an event is part of the game itself. Only the others can follow its end. */
export function isPlay({ type }: GameEvent): boolean {
  return !AFTER_PLAY.has(type);
}
