// Swiss pairing as a matching of least cost. Each kind of cost outweighs all of those after it.
/// <reference path="./blossom.d.ts" />
import blossom from "edmonds-blossom-fixed";
import { type Contest, type Match, newMatch } from "./contest.ts";
import { scoresOf } from "./standings.ts";

const COST = {
  repeat: 1e12,
  /** For two who have both had one side twice more than the other, so that one would get it a third time. */
  sideDenied: 1e9,
  /** For the square of the gap in half points, up to the next cost. */
  scoreGap: 1e4,
  sideNotPreferred: 300,
  /** For each place by which the opponent is not the one half a score group below. */
  place: 1,
};
const MAX_SCORE_GAP_COST = 3e6;
/**
 * Matching takes cubic time in a full graph. So at first each entrant is offered only so many of their
 * cheapest opponents, and as many places above and below, through which score groups are joined.
 */
const NEAREST_OPPONENTS = 12;

/** An entrant who is still playing, as the pairing sees them. */
interface Candidate {
  readonly entrant: number;
  readonly points: number;
  /** How often they have met each other entrant. */
  readonly met: ReadonlyMap<number, number>;
  /** Matches that they began, less those that they answered. */
  readonly lead: number;
  readonly beganLast: boolean;
  readonly hadBye: boolean;
}

/**
 * @returns The next round, best first and with any bye last; null if fewer than two are left, or
 *   somebody would need a second bye.
 */
export function nextSwissRound(contest: Contest): Match[] | null {
  const ranked = candidatesOf(contest);
  const needsBye = ranked.length % 2 === 1;
  if (ranked.length < 2 || (needsBye && ranked.every(({ hadBye }) => hadBye))) return null;
  const costOf = costsAmong(ranked, contest.gamesPerPairing % 2 === 1);
  const vertices = ranked.length + Number(needsBye);
  const quick = match(vertices, costOf, NEAREST_OPPONENTS);
  const isFlawless = quick.every(
    (mate, place) => mate >= 0 && costOf(place, mate) < COST.sideDenied,
  );
  const mates = isFlawless ? quick : match(vertices, costOf, vertices);

  const matches = ranked.flatMap((higher, place) => {
    const lower = ranked[mates[place] as number];
    return lower && (mates[place] as number) > place ? [[higher, lower] as const] : [];
  });
  const bye = needsBye
    ? [newMatch((ranked[mates[ranked.length] as number] as Candidate).entrant, null)]
    : [];
  return [...matches.map(([higher, lower], board) => withSides(higher, lower, board)), ...bye];
}

function candidatesOf(contest: Contest): Candidate[] {
  const all = scoresOf(contest).map(({ points, byes }, entrant) => ({
    entrant,
    points,
    met: new Map<number, number>(),
    lead: 0,
    beganLast: false,
    hadBye: byes > 0,
  }));
  for (const { entrants } of contest.rounds.flat()) {
    const [first, second] = [all[entrants[0]], all[entrants[1] ?? -1]];
    if (!first || !second) continue;
    for (const [own, other] of [
      [first, second],
      [second, first],
    ] as const) {
      own.met.set(other.entrant, (own.met.get(other.entrant) ?? 0) + 1);
      own.beganLast = own === first;
      own.lead += own.beganLast ? 1 : -1;
    }
  }
  return all
    .filter(({ entrant }) => contest.leftAt[entrant] === null)
    .sort((a, b) => b.points - a.points);
}

/**
 * @param areSidesUneven - Whether the one who begins a match has seat 0 more often in it.
 * @returns What it costs to pair two places. The place after the last is the bye.
 */
function costsAmong(
  ranked: readonly Candidate[],
  areSidesUneven: boolean,
): (a: number, b: number) => number {
  const groupSizes = new Map<number, number>();
  for (const { points } of ranked) groupSizes.set(points, (groupSizes.get(points) ?? 0) + 1);
  const lowest = ranked.at(-1)?.points ?? 0;
  const gapCost = (gap: number): number =>
    Math.min((2 * gap) ** 2 * COST.scoreGap, MAX_SCORE_GAP_COST + 2 * gap);

  return (a, b) => {
    const [high, low] = [Math.min(a, b), Math.max(a, b)];
    const [higher, lower] = [ranked[high] as Candidate, ranked[low]];
    if (!lower)
      return higher.hadBye ? Infinity : gapCost(higher.points - lowest) + (low - high) * COST.place;
    const idealDistance =
      higher.points === lower.points ? (groupSizes.get(higher.points) as number) >> 1 : 1;
    const clash =
      areSidesUneven && higher.lead * lower.lead > 0
        ? Math.min(Math.abs(higher.lead), Math.abs(lower.lead))
        : 0;
    return (
      (higher.met.get(lower.entrant) ?? 0) * COST.repeat +
      (clash > 1 ? COST.sideDenied : clash * COST.sideNotPreferred) +
      gapCost(higher.points - lower.points) +
      Math.abs(low - high - idealDistance) * COST.place
    );
  };
}

/** @returns Each vertex's mate, or -1, if each may choose among only its cheapest and its nearest others. */
function match(
  vertices: number,
  costOf: (a: number, b: number) => number,
  nearest: number,
): number[] {
  const all = Array.from({ length: vertices }, (_, vertex) => vertex);
  const edges = new Map<number, [number, number, number]>();
  for (const a of all) {
    const options = all.flatMap((b) => {
      const cost = b === a ? Infinity : costOf(a, b);
      return cost === Infinity ? [] : { b, cost };
    });
    for (const [order, { b, cost }] of options.sort((x, y) => x.cost - y.cost).entries()) {
      if (order < nearest || Math.abs(a - b) <= nearest)
        edges.set(Math.min(a, b) * vertices + Math.max(a, b), [a, b, -cost]);
    }
  }
  const mates = blossom([...edges.values()], true);
  return all.map((vertex) => mates[vertex] ?? -1);
}

function withSides(higher: Candidate, lower: Candidate, board: number): Match {
  const preference =
    higher.lead - lower.lead ||
    Number(higher.beganLast) - Number(lower.beganLast) ||
    (board % 2) - 0.5;
  return preference < 0
    ? newMatch(higher.entrant, lower.entrant)
    : newMatch(lower.entrant, higher.entrant);
}
