import { opponentOf } from "../engine/board.ts";
import {
  type Contest,
  isOver,
  itemAt,
  type Match,
  newMatch,
  pointsOf,
  seatsOf,
  withdrawnSide,
} from "./contest.ts";

/** What can decide a match, most important first. */
export const DECIDERS = ["bye", "withdrawal", "points", "tie-break", "seed"] as const;

/** Who goes on from a match, and why. */
interface Verdict {
  readonly winner: number;
  readonly decidedBy: (typeof DECIDERS)[number];
}

/** @returns How many rounds it takes to leave one of so many entrants. */
export function knockoutRounds(entrants: number): number {
  return Math.ceil(Math.log2(entrants));
}

/** @returns The first round, in the order of the bracket. The best seeds get the byes, and meet as late as can be. */
export function firstKnockoutRound(entrants: number): Match[] {
  let order = [0];
  while (order.length < entrants) {
    const size = 2 * order.length;
    order = order.flatMap((seed) => [seed, size - 1 - seed]);
  }
  return inPairs(order).map(([first, second]) =>
    newMatch(first, second < entrants ? second : null),
  );
}

/** @param round - Of at least two matches, all of which are over. */
export function nextKnockoutRound(round: readonly Match[], gamesPerPairing: number): Match[] {
  return inPairs(round).map((matches) => matchAfter(matches, gamesPerPairing));
}

/**
 * The regular games come before the tie-break, since a correction can decide them after that was played.
 * @param match - One that is over.
 */
export function verdictOf(match: Match, gamesPerPairing: number): Verdict {
  const [first, second] = match.entrants;
  if (second === null) return { winner: first, decidedBy: "bye" };
  const withdrawn = withdrawnSide(match);
  if (withdrawn !== null)
    return { winner: seatsOf(match, 0)[opponentOf(withdrawn)], decidedBy: "withdrawal" };
  for (const decidedBy of ["points", "tie-break"] as const) {
    const [own, other] = pointsOf(match, decidedBy === "points" ? gamesPerPairing : undefined);
    if (own !== other) return { winner: own > other ? first : second, decidedBy };
  }
  return { winner: Math.min(first, second), decidedBy: "seed" };
}

/**
 * Brings the bracket in line with its results, after one has been entered or corrected. A match whose
 * entrants change begins again, and one whose entrants are not known yet is pending.
 * @returns The rounds. Matches that do not change stay the same objects.
 */
export function settledBracket(contest: Contest): Contest["rounds"] {
  const settled: (readonly Match[])[] = [];
  for (const round of contest.rounds) {
    const feeders = inPairs(settled.at(-1) ?? []);
    const matches = round.map((match, board) => {
      const before = feeders[board];
      const current = before ? withEntrantsFrom(contest, before, match) : match;
      return withoutNeedlessTieBreak(current, contest.gamesPerPairing);
    });
    settled.push(matches.every((match, board) => match === round[board]) ? round : matches);
  }
  return settled;
}

function withEntrantsFrom(contest: Contest, before: readonly [Match, Match], match: Match): Match {
  if (!before.every((each) => isOver(contest, each)))
    return match.isPending ? match : { entrants: match.entrants, legs: [], isPending: true };
  const due = matchAfter(before, contest.gamesPerPairing);
  const isSame = due.entrants.every((entrant, side) => entrant === match.entrants[side]);
  return isSame && !match.isPending ? match : due;
}

/** A tie-break game that was played to its end stays on record. */
function withoutNeedlessTieBreak(match: Match, gamesPerPairing: number): Match {
  const played = match.legs.findLastIndex(({ outcome }) => outcome) + 1;
  const kept = Math.max(played, gamesPerPairing);
  const [first, second] = pointsOf(match, gamesPerPairing);
  return match.legs.length <= kept || first === second
    ? match
    : { ...match, legs: match.legs.slice(0, kept) };
}

function matchAfter(matches: readonly [Match, Match], gamesPerPairing: number): Match {
  const winners = matches.map((match) => verdictOf(match, gamesPerPairing).winner);
  return newMatch(Math.min(...winners), Math.max(...winners));
}

function inPairs<Item>(items: readonly Item[]): [Item, Item][] {
  return Array.from({ length: items.length >> 1 }, (_, pair) => [
    itemAt(items, 2 * pair),
    itemAt(items, 2 * pair + 1),
  ]);
}
