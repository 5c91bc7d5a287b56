// A contest among entrants, who are numbered from 0 in the order of their seeding.
import { type BySeat, opponentOf, type Seat } from "../engine/board.ts";

export const FORMATS = ["round-robin", "swiss", "knockout"] as const;
export type Format = (typeof FORMATS)[number];

/** How one game ended. */
export interface Outcome {
  /** The seat in that game. Null is a draw or, with `forfeit`, a loss for both. */
  readonly winner: Seat | null;
  /** Set if the loser made no move, or had withdrawn. */
  readonly forfeit?: "absence" | "withdrawal" | undefined;
  /** Each seat's discs, if they were counted. */
  readonly score?: BySeat<number> | undefined;
}

/** One game of a match. */
export interface Leg {
  /** Null while it waits to be played, and for a game on a real board whose moves nobody gave. */
  readonly gameId: string | null;
  readonly outcome: Outcome | null;
  /** How often the organiser has overruled its result. */
  readonly rulings?: number | undefined;
  /** Set if it was aborted when the contest was cancelled. */
  readonly isAborted?: true | undefined;
}

/** The games of two entrants in one round. Sides alternate, and each two games share an opening. */
export interface Match {
  /** The first has seat 0 in the first game. With no second, it is a bye. */
  readonly entrants: readonly [number, number | null];
  /** Those that have begun, in order. */
  readonly legs: readonly Leg[];
  /** In a knockout: a correction has reopened a match that leads to this one, so `entrants` is out of date. */
  readonly isPending?: true | undefined;
}

/** What pairings and standings need to know of an entrant, besides their games. */
export interface Contestant {
  /** When they withdrew; null while they take part. */
  readonly leftAt: number | null;
  readonly isDisqualified: boolean;
  /** The rounds of a Swiss that they sit out, counted from 1. */
  readonly absent: readonly number[];
  /** The rounds in which they score as if they had drawn, if they are not paired. */
  readonly halfPoints: readonly number[];
}

/** All that pairings and points depend on. */
export interface Contest {
  readonly format: Format;
  readonly gamesPerPairing: number;
  readonly entrants: readonly Contestant[];
  /** The rounds that have been paired. */
  readonly rounds: readonly (readonly Match[])[];
}

/** An entrant who plays every round. */
export const PRESENT: Contestant = {
  leftAt: null,
  isDisqualified: false,
  absent: [],
  halfPoints: [],
};

/** A game that has not begun. */
export const UNPLAYED: Leg = { gameId: null, outcome: null };

/** A knockout match that is level gets this many more games, once. */
export const TIE_BREAK_GAMES = 2;

/** @returns The item at an index that the list must have, such as an entrant's number. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`A list of ${items.length} has no item ${index}.`);
  return item;
}

/** @returns A match that has not begun. */
export function newMatch(first: number, second: number | null): Match {
  return { entrants: [first, second], legs: [] };
}

/** @returns The entrant in each seat of one of a match's games. It must not be a bye. */
export function seatsOf({ entrants: [first, second] }: Match, leg: number): BySeat<number> {
  if (second === null) throw new RangeError("A bye has no games.");
  return leg % 2 === 0 ? [first, second] : [second, first];
}

/** @returns Which of a match's two entrants has that seat in that game, and likewise the other way round. */
export function sideOf(seat: Seat, leg: number): Seat {
  return leg % 2 === 0 ? seat : opponentOf(seat);
}

/** @returns What a seat has scored in a game: 1 for a win, ½ for a draw. */
export function pointsFor({ winner, forfeit }: Outcome, seat: Seat): number {
  if (winner === null) return forfeit ? 0 : 0.5;
  return Number(winner === seat);
}

/** @returns The outcomes of a match's games that have one, each with the seat that one of its entrants had. */
export function outcomesOf(
  { legs }: Pick<Match, "legs">,
  side: Seat,
): { outcome: Outcome; seat: Seat }[] {
  const outcomes = [];
  for (let leg = 0; leg < legs.length; leg++) {
    const outcome = legs[leg]?.outcome;
    if (outcome) outcomes.push({ outcome, seat: sideOf(side, leg) });
  }
  return outcomes;
}

/** @returns What each of a match's entrants has scored in its first games. */
export function pointsOf({ legs }: Match, count = legs.length): BySeat<number> {
  let [first, second] = [0, 0];
  for (let leg = 0; leg < count; leg++) {
    const outcome = legs[leg]?.outcome;
    if (!outcome) continue;
    first += pointsFor(outcome, sideOf(0, leg));
    second += pointsFor(outcome, sideOf(1, leg));
  }
  return [first, second];
}

/** @returns How many games the match has, as far as is known yet. */
export function legCount({ format, gamesPerPairing }: Contest, match: Match): number {
  if (match.entrants[1] === null) return 0;
  if (format !== "knockout") return gamesPerPairing;
  const extra = needsTieBreak(match, gamesPerPairing) ? TIE_BREAK_GAMES : 0;
  return Math.max(match.legs.length, gamesPerPairing + extra);
}

/** @returns Whether the regular games of a knockout's match have left it level. */
function needsTieBreak(match: Match, gamesPerPairing: number): boolean {
  const [first, second] = pointsOf(match, gamesPerPairing);
  return first === second && first + second === gamesPerPairing && withdrawnSide(match) === null;
}

/** @returns Whether all of a match's games have a result. */
export function isOver(contest: Contest, match: Match): boolean {
  return (
    match.legs.length === legCount(contest, match) && match.legs.every(({ outcome }) => outcome)
  );
}

/** @returns Whether the match is over with no game played: each was forfeited. A bye is not. */
export function isForfeited(contest: Contest, match: Match): boolean {
  const { legs } = match;
  return legs.length > 0 && legs.every(({ outcome }) => outcome?.forfeit) && isOver(contest, match);
}

/** @returns Which of its entrants has lost a game of the match by withdrawing, if either has. */
export function withdrawnSide({ legs }: Match): Seat | null {
  const leg = legs.findIndex(({ outcome }) => outcome?.forfeit === "withdrawal");
  const winner = legs[leg]?.outcome?.winner;
  return winner === undefined || winner === null ? null : sideOf(opponentOf(winner), leg);
}

/** @returns The seat that loses a game between those entrants for having withdrawn, or for having done so first. */
export function withdrawnSeat({ entrants }: Contest, seats: BySeat<number>): Seat | null {
  const leftAt = (seat: Seat): number => entrants[seats[seat]]?.leftAt ?? Infinity;
  if (leftAt(0) === Infinity && leftAt(1) === Infinity) return null;
  return leftAt(0) <= leftAt(1) ? 0 : 1;
}
