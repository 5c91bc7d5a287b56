// What a Swiss must remember of each entrant, and the rules of FIDE's C.04.1 that follow from it.
import type { Seat } from "../../engine/board.ts";
import { type Contest, type Contestant, itemAt } from "../contest.ts";
import type { Scorecard } from "../scorecards.ts";

/** Nobody has one side more often than this in a row, or this much more often than the other. */
const MAX_IMBALANCE = 2;

/** Two entrants, of whom the first has seat 0; or one, who has the bye. */
export type Pair = readonly [number, number | null];

/** An entrant's past rounds, as far as they limit the next ones. */
export interface History {
  readonly opponents: readonly number[];
  readonly hadBye: boolean;
  /** Matches that they began, less those that they answered. */
  readonly lead: number;
  /** How many of their last matches they began or, if it is negative, answered. */
  readonly streak: number;
}

const NO_HISTORY: History = { opponents: [], hadBye: false, lead: 0, streak: 0 };

/** A match in which no game was played gives nobody a side. */
export function historyOf({ rounds }: Scorecard): History {
  return rounds.reduce(
    (history, { type, opponent, side }) =>
      type === "absent" ? history : after(history, opponent, type === "forfeit" ? null : side),
    NO_HISTORY,
  );
}

/** @returns Everybody's history once that round has been played. */
export function afterRound(histories: readonly History[], pairs: readonly Pair[]): History[] {
  const next = [...histories];
  for (const [first, second] of pairs) {
    next[first] = after(itemAt(histories, first), second, 0);
    if (second !== null) next[second] = after(itemAt(histories, second), first, 1);
  }
  return next;
}

/**
 * @param round - Counted from 0.
 * @returns The entrants who are to be paired in it.
 */
export function presentIn({ entrants }: Contest, round: number): number[] {
  const isPresent = ({ leftAt, absent }: Contestant): boolean =>
    leftAt === null && !absent.includes(round + 1);
  return entrants.flatMap((entrant, number) => (isPresent(entrant) ? number : []));
}

/** @returns Whether the first may begin a match against the second. */
export function mayBegin(first: History, second: History): boolean {
  return (
    Math.max(first.lead, first.streak) < MAX_IMBALANCE &&
    Math.min(second.lead, second.streak) > -MAX_IMBALANCE
  );
}

/** @returns Whether the two can meet with either beginning. */
export function sidesFit(one: History, other: History): boolean {
  return mayBegin(one, other) || mayBegin(other, one);
}

/** @returns How much it is the entrant's turn to begin; negative if it is their turn to answer. */
export function claimToBegin({ lead, streak }: History): number {
  return -2 * lead - Math.sign(streak);
}

function after(history: History, opponent: number | null, side: Seat | null): History {
  if (opponent === null) return { ...history, hadBye: true };
  const opponents = [...history.opponents, opponent];
  if (side === null) return { ...history, opponents };
  const step = side === 0 ? 1 : -1;
  const streak = history.streak * step > 0 ? history.streak + step : step;
  return { opponents, hadBye: history.hadBye, lead: history.lead + step, streak };
}
