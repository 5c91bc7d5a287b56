// A contest among entrants, who are numbered from 0 in the order of their seeding.
import { type BySeat, opponentOf, type Seat } from "../engine/board.ts";

export const FORMATS = ["round-robin", "swiss", "knockout"] as const;
export type Format = (typeof FORMATS)[number];

/** How one game ended. */
export interface Outcome {
  /** The seat in that game, or null for a draw. */
  readonly winner: Seat | null;
  /** Set if the loser made no move, or had withdrawn. */
  readonly forfeit?: "absence" | "withdrawal" | undefined;
}

/** One game of a match. */
export interface Leg {
  /** Null while it waits to be played again. */
  readonly gameId: string | null;
  readonly outcome: Outcome | null;
}

/** The games of two entrants in one round. Sides alternate, and each two games share an opening. */
export interface Match {
  /** The first has seat 0 in the first game. With no second, it is a bye. */
  readonly entrants: readonly [number, number | null];
  /** Those that have begun, in order. */
  readonly legs: readonly Leg[];
}

/** All that pairings and standings depend on. */
export interface Contest {
  readonly format: Format;
  readonly gamesPerPairing: number;
  /** For each entrant, when they withdrew; null if they have not. */
  readonly leftAt: readonly (number | null)[];
  /** The rounds that have been paired. */
  readonly rounds: readonly (readonly Match[])[];
}

/** A knockout match that is level gets this many more games, once. */
export const TIE_BREAK_GAMES = 2;

/** @returns A match that has not begun. */
export function newMatch(first: number, second: number | null): Match {
  return { entrants: [first, second], legs: [] };
}

/** @returns The entrant in each seat of one of a match's games. It must not be a bye. */
export function seatsOf({ entrants: [first, second] }: Match, leg: number): BySeat<number> {
  return leg % 2 === 0 ? [first, second as number] : [second as number, first];
}

/** @returns Which of a match's two entrants has that seat in that game, and likewise the other way round. */
export function sideOf(seat: Seat, leg: number): Seat {
  return leg % 2 === 0 ? seat : opponentOf(seat);
}

/** @returns What each of a match's entrants has scored in its first games: 1 for a win, ½ for a draw. */
export function pointsOf({ legs }: Match, count = legs.length): BySeat<number> {
  const points: [number, number] = [0, 0];
  for (const [leg, { outcome }] of legs.slice(0, count).entries()) {
    if (outcome?.winner === null) [points[0], points[1]] = [points[0] + 0.5, points[1] + 0.5];
    else if (outcome) points[sideOf(outcome.winner, leg)]++;
  }
  return points;
}

/** @returns How many games the match has, as far as is known yet. */
export function legCount({ format, gamesPerPairing }: Contest, match: Match): number {
  if (match.entrants[1] === null) return 0;
  if (format !== "knockout") return gamesPerPairing;
  const [first, second] = pointsOf(match, gamesPerPairing);
  const isLevel =
    first === second && first + second === gamesPerPairing && withdrawnSide(match) === null;
  return Math.max(match.legs.length, gamesPerPairing + (isLevel ? TIE_BREAK_GAMES : 0));
}

/** @returns Whether all of a match's games have a result. */
export function isOver(contest: Contest, match: Match): boolean {
  return (
    match.legs.length === legCount(contest, match) && match.legs.every(({ outcome }) => outcome)
  );
}

/** @returns Which of its entrants has lost a game of the match by withdrawing, if either has. */
export function withdrawnSide({ legs }: Match): Seat | null {
  const leg = legs.findIndex(({ outcome }) => outcome?.forfeit === "withdrawal");
  const winner = legs[leg]?.outcome?.winner;
  return winner === undefined || winner === null ? null : sideOf(opponentOf(winner), leg);
}

/** @returns The seat that loses a game between those entrants for having withdrawn, or for having done so first. */
export function withdrawnSeat({ leftAt }: Contest, seats: BySeat<number>): Seat | null {
  const [first, second] = [leftAt[seats[0]] ?? Infinity, leftAt[seats[1]] ?? Infinity];
  if (first === Infinity && second === Infinity) return null;
  return first <= second ? 0 : 1;
}
