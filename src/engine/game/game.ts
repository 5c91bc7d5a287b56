import { type BySeat, opponentOf, SEATS, type Seat } from "../board.ts";
import { type Clock, deadlineOf, MS_PER_SECOND } from "../clock.ts";
import type { SeatHolder } from "../players.ts";
import type { Position, Result, Rules } from "../rules.ts";
import type { Marks, Moved, OfferType, Ruling, Setup } from "./events.ts";

export const STATUSES = ["waiting", "playing", "finished"] as const;
export type Status = (typeof STATUSES)[number];

/** Only offers, takebacks and rematches can lengthen a log without end, so they stop here. */
export const MAX_VERSION_FOR_OFFERS = 1000;

/** The events that each side's own offers may add in any case, whatever the other side has done. */
export const OFFER_EVENTS_PER_SEAT = 250;

/** A rated game is lost by a player who makes no move for this long, whatever its clock. */
export const LONGEST_RATED_TURN_SECONDS = 7 * 24 * 60 * 60;

/** Both players of a sought game were there a moment ago. One who has not moved after this long has gone. */
const SOUGHT_FIRST_MOVE_MS = 60 * MS_PER_SECOND;

/** How long a challenge or an open seat stays on offer. */
const LONGEST_WAIT_MS = 7 * 24 * 60 * 60 * MS_PER_SECOND;

interface Offer {
  readonly type: OfferType;
  readonly by: Seat;
  /** The version at which it was made. */
  readonly version: number;
}

/** The immutable state of a game at one version, derived from its events. */
export interface Game {
  readonly id: string;
  readonly setup: Setup;
  readonly rules: Rules;
  readonly createdAt: number;
  /** When its last event happened. */
  readonly updatedAt: number;
  readonly finishedAt: number | null;
  readonly version: number;
  /** The last version that changed the position. */
  readonly positionVersion: number;
  readonly players: BySeat<SeatHolder>;
  /** The position before the first move. */
  readonly start: Position;
  readonly position: Position;
  /** The moves and passes, without those taken back. */
  readonly line: readonly Moved[];
  /** Whether each side has made a move of its own, even one taken back. A game counts once both have. */
  readonly hasMoved: BySeat<boolean>;
  /** What the last move of `line` changed. */
  readonly marks: Marks | null;
  /** A rated game has one even if its setup has none, to end it when a player stays away. */
  readonly clock: Clock | null;
  readonly offer: Offer | null;
  /** The events that each seat's offers have added: with their answers, and the moves taken back. */
  readonly offerEvents: BySeat<number>;
  readonly result: Result | null;
  /** What its tournament counts, if that is not `result`. Ratings go by `result`. */
  readonly ruling?: Ruling | undefined;
  /** The seat whose player called the game off before it began. */
  readonly abortedBy?: Seat | undefined;
  readonly rematchId: string | null;
}

/** Returns whether the game is waiting for a player, being played, or over. */
export function statusOf(game: Game): Status {
  if (game.result) return "finished";
  return game.players[0].joined && game.players[1].joined ? "playing" : "waiting";
}

/** Returns the seat that must move, or null unless the game is being played. */
export function turnOf(game: Game): Seat | null {
  return statusOf(game) === "playing" ? game.position.turn : null;
}

/** What decides whether a game counts. */
interface Outcome {
  readonly result: Pick<Result, "reason"> | null;
  readonly hasMoved?: BySeat<boolean> | undefined;
}

/** Returns whether a game's result counts: it has one, was not aborted, and both sides have moved. */
export function resultCounts({ result, hasMoved }: Outcome): boolean {
  return result !== null && result.reason !== "aborted" && hasMoved?.every(Boolean) === true;
}

/** Returns whether the game is rated, and has ended in a way that counts. */
export function countsForRatings(game: Game): boolean {
  return game.setup.rated === true && resultCounts(game);
}

/** Returns whether the game is rated or in a tournament, so that nobody may have help with it. */
export function isContested({ setup }: Game): boolean {
  return setup.rated === true || setup.tournament !== undefined;
}

/** Returns the seats that a player has joined: none, one or both. */
export function seatsOf(game: Game, playerId: string): Seat[] {
  return SEATS.filter(
    (seat) => game.players[seat].joined && game.players[seat].playerId === playerId,
  );
}

/** Returns whether a player created the game, holds a seat in it or has one reserved. */
export function isParticipant(game: Game, playerId: string): boolean {
  return (
    game.setup.creator === playerId || game.players.some((player) => player.playerId === playerId)
  );
}

/** Returns whether the game waits for that seat to join, to move or to answer an offer. */
export function awaits(game: Game, seat: Seat): boolean {
  if (game.result) return false;
  return !game.players[seat].joined || turnOf(game) === seat || game.offer?.by === opponentOf(seat);
}

/**
 * Returns when the mover's time runs out, on the `clockAt` scale; null if no clock is running. The
 * server's bots have no deadline: they wait for a thread, and are charged only for thinking.
 */
export function deadlineAt(game: Game): number | null {
  const { clock, players, setup } = game;
  const turn = turnOf(game);
  if (!clock || turn === null || players[turn].control === "bot") return null;
  if (setup.sought && !clock.started[turn]) return clock.turnStartedAt + SOUGHT_FIRST_MOVE_MS;
  const longestMs = setup.rated ? LONGEST_RATED_TURN_SECONDS * MS_PER_SECOND : Infinity;
  return Math.min(deadlineOf(clock, turn), clock.turnStartedAt + longestMs);
}

/** Returns when an unanswered challenge or an open seat is called off, in milliseconds since 1970; else null. */
export function expiryOf({ players, result, createdAt }: Game): number | null {
  const isOnOffer = ({ joined, control, playerId }: SeatHolder): boolean =>
    !joined && (control === "open" || playerId !== undefined);
  return !result && players.some(isOnOffer) ? createdAt + LONGEST_WAIT_MS : null;
}

/** Returns the level of the bot that must move, or null if it is no bot's turn. */
export function botLevelOnTurn(game: Game): number | null {
  const turn = turnOf(game);
  return turn === null ? null : (game.players[turn].level ?? null);
}

/** Returns whether either player has a name that was chosen, and not made up from the seat. */
export function hasNames({ players }: Game): boolean {
  return players.some(({ name }) => name !== undefined);
}
