// A match's results, for programs and for people.
import { pointsOf } from "../../competition/contest.ts";
import {
  type EloEstimate,
  estimateElo,
  type PairCounts,
  type SprtSettings,
  type SprtState,
} from "../../competition/elo.ts";
import { type Standing, standingsOf } from "../../competition/standings.ts";
import { standingsText } from "../../competition/standings-table.ts";
import type { BySeat } from "../../engine/board.ts";
import type { MatchPlan } from "./plan.ts";
import type { Fault, Scoreboard } from "./scoreboard.ts";

const PERCENT = 100;

/** A tournament's row, and what a match adds. */
interface Row extends Standing {
  readonly name: string;
  readonly player: null;
  readonly username: null;
  readonly withdrawn: false;
  readonly faults: number;
  /** Against all its opponents together. */
  readonly elo: EloEstimate | null;
}

/** What `--json` prints. An infinite number becomes null there. */
export interface MatchReport {
  readonly status: "finished" | "interrupted";
  readonly kind: string;
  readonly rules: object;
  readonly games: number;
  readonly standings: readonly Row[];
  readonly crosstable: readonly {
    readonly round: number;
    readonly entrants: BySeat<number>;
    readonly points: BySeat<number>;
    readonly pairs: PairCounts;
    readonly elo: EloEstimate | null;
  }[];
  /** With two engines: the first one's lead. */
  readonly elo: EloEstimate | null | undefined;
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
  const { contest, pairings, games, repeatedGames, faults, faultCounts } = scoreboard;
  const nameOf = (entrant: number): string => plan.engines[entrant]?.name as string;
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
    standings: standingsOf(contest).map(({ rank, entrant, ...score }) => ({
      rank,
      entrant,
      name: nameOf(entrant),
      player: null,
      username: null,
      withdrawn: false,
      ...score,
      faults: faultCounts[entrant] ?? 0,
      elo: estimateElo(pairsOf(entrant, scoreboard)),
    })),
    crosstable,
    elo: crosstable.length === 1 ? crosstable[0]?.elo : undefined,
    sprt: plan.sprt && scoreboard.sprt && { ...plan.sprt, ...scoreboard.sprt },
    repeatedGames,
    faults: faults.map((fault) => ({ ...fault, name: nameOf(fault.entrant) })),
    file: ending.file,
  };
}

/** @returns The report as it is printed at the end. */
export function reportLines(report: MatchReport): string[] {
  const { status, games, standings, crosstable, sprt, repeatedGames, file } = report;
  const nameOf = (number: number): string =>
    standings.find(({ entrant }) => entrant === number)?.name as string;
  const duels =
    crosstable.length > 1 ? [] : crosstable.filter(({ points }) => points[0] + points[1] > 0);
  const ranked = crosstable.length > 1 ? standings.filter(({ elo }) => elo) : [];
  return [
    `${status === "finished" ? "Finished" : "Interrupted"} after ${counted(games, "game")}.`,
    "",
    ...standingsText(report, "round-robin").split("\n"),
    ...duels.flatMap(({ entrants, points, pairs, elo }) => [
      `${nameOf(entrants[0])} against ${nameOf(entrants[1])}: ${scoreText(points)}`,
      ...(elo
        ? [
            `Elo ${eloText(elo)}`,
            `Pairs in which it took 0, ½, 1, 1½ and 2 points: ${pairs.join(", ")}`,
          ]
        : []),
    ]),
    ...ranked.map(
      ({ name, elo }) => `${name} against the rest: Elo ${eloText(elo as EloEstimate)}`,
    ),
    ...(sprt ? [`SPRT ${sprtText(sprt)}: ${verdictOf(sprt, nameOf(0))}`] : []),
    ...standings
      .filter(({ faults }) => faults > 0)
      .map(({ name, faults }) => `${name} lost ${counted(faults, "game")} by a fault.`),
    ...(repeatedGames > 0
      ? [
          `${counted(repeatedGames, "game")} repeated an earlier one, which makes Elo and SPRT seem surer than they are. Give more --openings.`,
        ]
      : []),
    ...(file === null ? [] : [`The games are in ${file}.`]),
  ];
}

/** @returns Such as `12.5–7.5 (62.5%)`. */
export function scoreText([own, other]: BySeat<number>): string {
  return `${own}–${other} (${((PERCENT * own) / (own + other || 1)).toFixed(1)}%)`;
}

/** @returns Such as `+35 (95%: -12 to +84)`. */
function eloText({ value, low, high }: EloEstimate): string {
  return `${signed(value)} (95%: ${signed(low)} to ${signed(high)})`;
}

/** @returns Such as `LLR 1.20 (-3.00 to 3.00)`. */
function sprtText({ llr, lower, upper }: SprtState): string {
  return `LLR ${llr.toFixed(2)} (${lower.toFixed(2)} to ${upper.toFixed(2)})`;
}

function verdictOf({ accepted, elo0, elo1 }: SprtSettings & SprtState, name: string): string {
  if (accepted === null) return "undecided.";
  const [nearer, further] = accepted === "H1" ? [elo1, elo0] : [elo0, elo1];
  return `${accepted} accepted. The lead of ${name} is ${accepted === "H1" ? "above" : "below"} ${further} Elo, and fits ${nearer} better.`;
}

function pairsOf(entrant: number, { pairings }: Scoreboard): PairCounts {
  const own = pairings
    .filter(({ entrants }) => entrants.includes(entrant))
    .map(({ entrants, pairs }) => (entrants[0] === entrant ? pairs : pairs.toReversed()));
  const total = (index: number): number => own.reduce((sum, pairs) => sum + (pairs[index] ?? 0), 0);
  return [total(0), total(1), total(2), total(3), total(4)];
}

function signed(elo: number): string {
  const size = Number.isFinite(elo) ? Math.abs(Math.round(elo)) : "∞";
  return size === 0 ? "0" : `${elo < 0 ? "-" : "+"}${size}`;
}

function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
