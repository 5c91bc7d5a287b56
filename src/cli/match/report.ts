// A match's results, as `--json` prints them.
import { itemAt, outcomesOf, pointsOf } from "../../competition/contest.ts";
import {
  type EloEstimate,
  estimateElo,
  estimateNormalizedElo,
  estimateRating,
  type PairCounts,
  type SprtSettings,
  type SprtState,
} from "../../competition/elo.ts";
import { type Standing, standingsOf } from "../../competition/standings.ts";
import { type BySeat, opponentOf } from "../../engine/board.ts";
import { LEVEL_RATINGS } from "../../search/level-ratings.ts";
import { MIN_LEVEL } from "../../search/searcher.ts";
import type { MatchPlan } from "./plan.ts";
import type { Fault, FaultCounts, Pairing, Scoreboard } from "./scoreboard.ts";

interface Against {
  readonly entrant: number;
  readonly name: string;
  readonly points: number;
  readonly games: number;
}

/** A tournament's row, and what a match adds. */
export interface Row extends Standing {
  readonly name: string;
  readonly player: null;
  readonly username: null;
  readonly withdrawn: false;
  readonly faults: number;
  readonly faultsByCause: FaultCounts;
  /** Its score against each engine that it is paired with, in the order of their numbers. */
  readonly against: readonly Against[];
  /** From its games against our levels, on the scale of their ratings. */
  readonly rating: EloEstimate | null;
  /** Against all its opponents together. */
  readonly elo: EloEstimate | null;
}

/** What `--json` prints. An infinite number becomes null there. */
export interface MatchReport {
  readonly status: "finished" | "interrupted";
  readonly kind: string;
  readonly rules: object;
  readonly games: number;
  readonly seed: number | undefined;
  readonly standings: readonly Row[];
  /** The engines of `--against`, in the order given. They are not among the standings. */
  readonly opponents: readonly Row[];
  readonly crosstable: readonly {
    readonly round: number;
    readonly entrants: BySeat<number>;
    readonly points: BySeat<number>;
    readonly pairs: PairCounts;
    readonly elo: EloEstimate | null;
  }[];
  /** With two engines: the first one's lead. */
  readonly elo: EloEstimate | null | undefined;
  readonly normalizedElo: EloEstimate | null | undefined;
  readonly sprt: (SprtSettings & SprtState) | undefined;
  readonly repeatedGames: number;
  readonly faults: readonly (Fault & { readonly name: string })[];
  /** Where the games are, if any were saved. */
  readonly file: string | null;
}

/** @returns All that is known of a match. */
export function reportOf(
  plan: MatchPlan,
  scoreboard: Scoreboard,
  ending: Pick<MatchReport, "status" | "file">,
): MatchReport {
  const { contest, pairings, games, repeatedGames, faults } = scoreboard;
  const rows = standingsOf(contest).map((standing) => rowOf(standing, plan, scoreboard));
  const isOpponent = ({ entrant }: Row): boolean => entrant >= plan.engines.length - plan.opponents;
  const graded = rows.filter((row) => !isOpponent(row));
  const [duel] = pairings.length === 1 ? pairings : [];
  const crosstable = pairings.map((pairing) => {
    const { round, entrants, pairs } = pairing;
    return {
      round: round + 1,
      entrants,
      points: pointsOf(pairing),
      pairs,
      elo: estimateElo(pairs),
    };
  });
  return {
    status: ending.status,
    kind: plan.rules.kind,
    rules: plan.rules.settings,
    games,
    seed: plan.seed,
    standings: plan.opponents > 0 ? rankedByPoints(graded) : rows,
    opponents: rows.filter(isOpponent).sort((a, b) => a.entrant - b.entrant),
    crosstable,
    elo: duel && estimateElo(duel.pairs),
    normalizedElo: duel && estimateNormalizedElo(duel.pairs),
    sprt: plan.sprt && scoreboard.sprt && { ...plan.sprt, ...scoreboard.sprt },
    repeatedGames,
    faults: faults.map((fault) => ({ ...fault, name: itemAt(plan.engines, fault.entrant).name })),
    file: ending.file,
  };
}

function rowOf(
  { rank, entrant, ...score }: Standing,
  { engines }: MatchPlan,
  scoreboard: Scoreboard,
): Row {
  const against = scoreboard.pairings
    .filter(({ entrants }) => entrants.includes(entrant))
    .map((pairing): Against => {
      const side = pairing.entrants[0] === entrant ? 0 : 1;
      const other = pairing.entrants[opponentOf(side)];
      const { name } = itemAt(engines, other);
      return {
        entrant: other,
        name,
        points: pointsOf(pairing)[side],
        games: outcomesOf(pairing, side).length,
      };
    })
    .sort((a, b) => a.entrant - b.entrant);
  const againstLevels = against.flatMap((each) => {
    const spec = itemAt(engines, each.entrant);
    if (!("level" in spec)) return [];
    const met = scoreboard.pairings.filter(({ entrants }) => entrants.includes(each.entrant));
    const repeats = pairsOf(entrant, met, "repeats");
    return {
      points: repeats.reduce((left, count, halves) => left - (count * halves) / 2, each.points),
      games: repeats.reduce((left, count) => left - 2 * count, each.games),
      rating: itemAt(LEVEL_RATINGS, spec.level - MIN_LEVEL),
    };
  });
  const faultsByCause = itemAt(scoreboard.faultCounts, entrant);
  return {
    rank,
    entrant,
    name: itemAt(engines, entrant).name,
    player: null,
    username: null,
    withdrawn: false,
    ...score,
    faults: Object.values(faultsByCause).reduce((sum, count) => sum + count),
    faultsByCause,
    against,
    elo: estimateElo(pairsOf(entrant, scoreboard.pairings, "pairs")),
    rating: estimateRating(againstLevels),
  };
}

/** Graded engines have not met, so equal points share a rank. */
function rankedByPoints(rows: readonly Row[]): Row[] {
  return rows
    .map((row) => ({ ...row, rank: 1 + rows.filter(({ points }) => points > row.points).length }))
    .sort((a, b) => a.rank - b.rank || a.entrant - b.entrant);
}

/** @returns The counts of those pairings that the entrant is in, added up from its side. */
function pairsOf(
  entrant: number,
  pairings: readonly Pairing[],
  sort: "pairs" | "repeats",
): PairCounts {
  const own = pairings
    .filter(({ entrants }) => entrants.includes(entrant))
    .map(({ entrants, [sort]: pairs }) => (entrants[0] === entrant ? pairs : pairs.toReversed()));
  const total = (index: number): number => own.reduce((sum, pairs) => sum + (pairs[index] ?? 0), 0);
  return [total(0), total(1), total(2), total(3), total(4)];
}
