// A match's results, for people.
import type { EloEstimate, SprtSettings, SprtState } from "../../competition/elo.ts";
import { standingsText } from "../../competition/standings-table.ts";
import type { BySeat } from "../../engine/board.ts";
import { tableLines } from "../../text-table.ts";
import { counted } from "../output/wording.ts";
import type { MatchReport, Row } from "./report.ts";

const PERCENT = 100;

/** @returns The report as it is printed at the end. */
export function reportLines(report: MatchReport): string[] {
  const { status, games, opponents, sprt, normalizedElo, repeatedGames, file, standings } = report;
  const first = standings.find(({ entrant }) => entrant === 0)?.name ?? "";
  return [
    `${status === "finished" ? "Finished" : "Interrupted"} after ${counted(games, "game")}.`,
    "",
    ...(opponents.length > 0 ? gradingLines(report) : roundRobinLines(report)),
    ...(normalizedElo && sprt?.model === "normalized"
      ? [`Normalised Elo ${eloText(normalizedElo)}`]
      : []),
    ...(sprt ? [`SPRT ${sprtText(sprt)}: ${verdictOf(sprt, first)}`] : []),
    ...[...standings, ...opponents].filter(({ faults }) => faults > 0).map(faultsText),
    ...(repeatedGames > 0
      ? [
          `${counted(repeatedGames, "game")} repeated an earlier one. Elo, ratings and SPRT count a repeated pair only once. Give more --openings.`,
        ]
      : []),
    ...(file === null ? [] : [`The games are in ${file}.`]),
  ];
}

function gradingLines({ standings, opponents }: MatchReport): string[] {
  const isRated = standings.some(({ rating }) => rating);
  const heads = ["Rank", "Points", "W-D-L", ...opponents.map(({ name }) => name), "Faults"];
  const rows = standings.map((row) => [
    row.rank,
    row.points,
    `${row.wins}-${row.draws}-${row.losses}`,
    ...row.against.map(({ points }) => points),
    row.faults,
    ...(isRated ? ratingCells(row.rating) : []),
    row.name,
  ]);
  return [
    ...tableLines([[...heads, ...(isRated ? ["Rating", "95%"] : []), "Name"], ...rows], "right"),
    "",
  ];
}

function ratingCells(rating: EloEstimate | null): string[] {
  if (!rating) return ["", ""];
  const [value, low, high] = [rating.value, rating.low, rating.high].map(Math.round);
  if (low === -Infinity) return [`${value}`, `under ${high}`];
  return [`${value}`, high === Infinity ? `over ${low}` : `${low} to ${high}`];
}

function roundRobinLines(report: MatchReport): string[] {
  const { standings, crosstable } = report;
  const nameOf = (number: number): string =>
    standings.find(({ entrant }) => entrant === number)?.name as string;
  const duels =
    crosstable.length > 1 ? [] : crosstable.filter(({ points }) => points[0] + points[1] > 0);
  const ranked = crosstable.length > 1 ? standings : [];
  return [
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
    ...ranked.flatMap(({ name, elo }) =>
      elo ? `${name} against the rest: Elo ${eloText(elo)}` : [],
    ),
  ];
}

function faultsText({ name, faults, faultsByCause }: Row): string {
  const causes = Object.entries(faultsByCause).flatMap(([cause, count]) =>
    count > 0 ? `${cause} ${count}` : [],
  );
  return `${name} lost ${counted(faults, "game")} by a fault: ${causes.join(", ")}.`;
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

function verdictOf(
  { accepted, model, elo0, elo1 }: SprtSettings & SprtState,
  name: string,
): string {
  if (accepted === null) return "undecided.";
  const [nearer, further] = accepted === "H1" ? [elo1, elo0] : [elo0, elo1];
  return `${accepted} accepted. The lead of ${name} is ${accepted === "H1" ? "above" : "below"} ${further} ${model === "normalized" ? "normalised " : ""}Elo, and fits ${nearer} better.`;
}

function signed(elo: number): string {
  const size = Number.isFinite(elo) ? Math.abs(Math.round(elo)) : "∞";
  return size === 0 ? "0" : `${elo < 0 ? "-" : "+"}${size}`;
}
