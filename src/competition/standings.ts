import { type Contest, isOver, itemAt, outcomesOf, pointsFor } from "./contest.ts";
import { byDirectEncounter } from "./direct-encounter.ts";
import { verdictOf } from "./knockout.ts";
import { type Scorecard, scorecardsOf } from "./scorecards.ts";
import {
  type Ranking,
  TIEBREAK_NAMES,
  type Tiebreak,
  tiebreakValues,
  USUAL_TIEBREAKS,
} from "./tiebreaks.ts";

/** What an entrant has scored. */
export interface Score {
  /** 1 for a win and ½ for a draw. A bye in a Swiss is worth all the games of a pairing. */
  readonly points: number;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The losses that came without a first move, or by withdrawal. */
  readonly forfeits: number;
  readonly byes: number;
}

type TiebreakField = (typeof TIEBREAK_NAMES)[Tiebreak]["field"];

/** What ranks entrants, besides their points. Two are always given, and the others where they rank. */
export interface Tiebreaks extends Partial<Record<TiebreakField, number | undefined>> {
  buchholz: number;
  sonnebornBerger: number;
  /** In a knockout: how many rounds they have come through. */
  roundsWon?: number | undefined;
}

/** One row of the standings. Those whom nothing sets apart share a rank. */
export interface Standing extends Score {
  readonly rank: number;
  readonly entrant: number;
  readonly tiebreaks: Readonly<Tiebreaks>;
  /** Set for one who has lost a knockout's match. */
  readonly eliminated?: true | undefined;
}

/** Entrants in groups, best first. Those of a group are level. */
type Groups = readonly (readonly number[])[];

const ALWAYS_GIVEN = ["buchholz", "sonneborn-berger"] as const;

/** @returns A row for each entrant, best first. Those who are disqualified come last. */
export function standingsOf(
  contest: Contest,
  ranking: Ranking = { tiebreaks: USUAL_TIEBREAKS[contest.format], discs: 0 },
): Standing[] {
  const steps = standingsInSteps(contest, ranking);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** Like `standingsOf`. It pauses after each pass over all the games, so that a server can do other work. */
export function* standingsInSteps(contest: Contest, ranking: Ranking): Generator<void, Standing[]> {
  const cards = scorecardsOf(contest);
  yield;
  const { roundsWon, eliminated } = progressOf(contest);
  const values = cards.map(
    (_, entrant): Tiebreaks => ({ buchholz: 0, sonnebornBerger: 0, roundsWon: roundsWon[entrant] }),
  );
  for (const tiebreak of new Set([...ALWAYS_GIVEN, ...ranking.tiebreaks])) {
    if (tiebreak === "direct") continue;
    for (const [entrant, value] of tiebreakValues(
      tiebreak,
      contest,
      cards,
      ranking.discs,
    ).entries())
      itemAt(values, entrant)[TIEBREAK_NAMES[tiebreak].field] = value;
    yield;
  }

  let groups: Groups = [[...cards.keys()]];
  groups = splitBy(groups, (entrant) => Number(!itemAt(contest.entrants, entrant).isDisqualified));
  groups = splitBy(groups, (entrant) => roundsWon[entrant] ?? 0);
  groups = splitBy(groups, (entrant) => Number(!eliminated.has(entrant)));
  groups = splitBy(groups, (entrant) => itemAt(cards, entrant).points);
  for (const tiebreak of ranking.tiebreaks) {
    if (tiebreak === "direct")
      for (const tied of groups) noteDirect(byDirectEncounter(contest, cards, tied), values);
    groups = splitBy(groups, (entrant) => values[entrant]?.[TIEBREAK_NAMES[tiebreak].field] ?? 0);
  }

  const rows: Standing[] = [];
  for (const group of groups) {
    const rank = rows.length + 1;
    for (const entrant of group) {
      rows.push({
        rank,
        entrant,
        ...scoreOf(itemAt(cards, entrant)),
        tiebreaks: itemAt(values, entrant),
        eliminated: eliminated.has(entrant) || undefined,
      });
    }
  }
  return rows;
}

function scoreOf({ rounds, points }: Scorecard): Score {
  const score = { points, games: 0, wins: 0, draws: 0, losses: 0, forfeits: 0, byes: 0 };
  for (const record of rounds) {
    if (record.type === "bye") score.byes++;
    for (const { outcome, seat } of outcomesOf(record, record.side)) {
      const scored = pointsFor(outcome, seat);
      score.games++;
      if (scored === 1) score.wins++;
      else if (scored > 0) score.draws++;
      else score.losses++;
      if (scored === 0 && outcome.forfeit) score.forfeits++;
    }
  }
  return score;
}

/** @returns For a knockout, how many rounds each entrant has come through, and who is out. */
function progressOf(contest: Contest): { roundsWon: number[]; eliminated: Set<number | null> } {
  const eliminated = new Set<number | null>();
  if (contest.format !== "knockout") return { roundsWon: [], eliminated };
  const roundsWon = contest.entrants.map(() => 0);
  for (const match of contest.rounds.flat()) {
    if (!isOver(contest, match)) continue;
    const { winner } = verdictOf(match, contest.gamesPerPairing);
    roundsWon[winner] = itemAt(roundsWon, winner) + 1;
    for (const entrant of match.entrants) if (entrant !== winner) eliminated.add(entrant);
  }
  return { roundsWon, eliminated };
}

/** An entrant's `direct` is how many of those who were level with them it has put behind them. */
function noteDirect(ranked: Groups, values: readonly Tiebreaks[]): void {
  let behind = 0;
  for (const group of ranked.toReversed()) {
    for (const entrant of group) itemAt(values, entrant).direct = behind;
    behind += group.length;
  }
}

/** @returns The groups, each cut into those with the same value, highest first. */
function splitBy(groups: Groups, worthOf: (entrant: number) => number): Groups {
  return groups.flatMap((group) => {
    const parts = new Map<number, number[]>();
    for (const entrant of group.toSorted((a, b) => worthOf(b) - worthOf(a))) {
      const part = parts.get(worthOf(entrant)) ?? [];
      parts.set(worthOf(entrant), part);
      part.push(entrant);
    }
    return [...parts.values()];
  });
}
