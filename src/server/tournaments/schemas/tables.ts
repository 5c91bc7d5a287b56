// Writes standings and pairings for a spreadsheet or a terminal. No name can become a formula.
import { stringify } from "csv-stringify/sync";
import { crosstableOf } from "../../../competition/standings-table.ts";
import { TIEBREAK_NAMES } from "../../../competition/tiebreaks.ts";
import { findKind } from "../../../engine/games.ts";
import { capitalised } from "../../../engine/players.ts";
import { SPREADSHEET_CSV } from "../../../formats/csv.ts";
import { signatureOf } from "../../../player-names.ts";
import { tableLines } from "../../../text-table.ts";
import { orThrow } from "../../platform/api-error.ts";
import { chunksOf } from "../../platform/paging.ts";
import type { PairingJson, RoundJson, StandingsJson } from "./tournament.ts";
import type { NamedTournament } from "./tournament-json.ts";

const SCORE_COLUMNS = ["points", "games", "wins", "draws", "losses", "forfeits", "byes"] as const;
const USUAL_TIEBREAK_COLUMNS = ["buchholz", "sonnebornBerger"] as const;
const ROUND_COLUMNS = "round board name0 name1 points0 points1 score0 score1 note".split(" ");
const ROWS_PER_PART = 16;
const WITH_MARK = { ...SPREADSHEET_CSV, bom: true };

/** @returns CSV, after a step for every few rows. */
export function* standingsCsv(
  named: NamedTournament,
  json: StandingsJson,
): Generator<void, string> {
  const { format, tiebreaks } = named.tournament.settings;
  const { heads, cellsOf } = crosstableOf(json, format);
  // An app's users have no usernames.
  const who = named.isForApp ? "user" : "username";
  const others = tiebreaks
    .map((tiebreak) => TIEBREAK_NAMES[tiebreak].field)
    .filter(
      (field) => ![...SCORE_COLUMNS, ...USUAL_TIEBREAK_COLUMNS].some((each) => each === field),
    );
  const first = ["rank", "name", who, ...SCORE_COLUMNS, ...USUAL_TIEBREAK_COLUMNS, "withdrawn"];
  let csv = stringify([[...first, "left", ...others, "row", ...heads]], WITH_MARK);
  for (const part of chunksOf([...json.standings.entries()], ROWS_PER_PART)) {
    yield;
    const rows = part.map(([index, row]) => [
      row.rank,
      row.name,
      row[who] ?? "",
      ...SCORE_COLUMNS.map((column) => row[column]),
      ...USUAL_TIEBREAK_COLUMNS.map((column) => row.tiebreaks[column]),
      row.withdrawn ? "yes" : "",
      row.left,
      ...others.map((column) => row.tiebreaks[column]),
      index + 1,
      ...cellsOf(row.entrant),
    ]);
    csv += stringify(rows, SPREADSHEET_CSV);
  }
  return csv;
}

/** @returns CSV with a row for each board, and for each who is absent. */
export function roundCsv(named: NamedTournament, { round, pairings, absent }: RoundJson): string {
  const names = new Map(named.entrants.map(({ number, name }) => [number, name]));
  const boards = pairings.map(({ board, entrants: [first, second], ...pairing }) => {
    const { points, score = ["", ""], results, forfeit } = pairing;
    if (second === null) return [round, board, names.get(first), "", points[0], "", "", "", "bye"];
    const scored = results.some((result) => result.points) ? points : ["", ""];
    const note = forfeit && "forfeit";
    return [round, board, names.get(first), names.get(second), ...scored, ...score, note];
  });
  const away = absent.map(({ entrant, points }) => [
    round,
    "",
    names.get(entrant),
    "",
    points,
    "",
    "",
    "",
    "absent",
  ]);
  return stringify([ROUND_COLUMNS, ...boards, ...away], WITH_MARK);
}

/** @returns The boards in columns, under a heading, and then those who have no game. */
export function roundText(named: NamedTournament, { round, pairings, absent }: RoundJson): string {
  const names = new Map<number | null, string>(
    named.entrants.map((entrant) => [entrant.number, signatureOf(entrant)]),
  );
  const nameOf = (entrant: number | null): string => names.get(entrant) ?? "";
  const [first, second] = orThrow(findKind(named.tournament.settings.kind)).colors;
  const head = ["board", first, "result", second].map(capitalised);
  const boards = pairings.flatMap(({ board, entrants, results }) =>
    entrants[1] === null
      ? []
      : [[board, nameOf(entrants[0]), results.map(resultText).join(" "), nameOf(entrants[1])]],
  );
  const byes = pairings.filter(({ entrants }) => entrants[1] === null);
  const lines = [
    `${named.name}, round ${round}`,
    ...tableLines([head, ...boards]),
    ...byes.map(({ entrants, points }) => `Bye: ${nameOf(entrants[0])}${scoring(points[0])}`),
    ...absent.map(({ entrant, points }) => `Not paired: ${nameOf(entrant)}${scoring(points)}`),
  ];
  return `${lines.join("\n")}\n`;
}

function resultText({ points, score, forfeit }: PairingJson["results"][number]): string {
  return points ? `${(score ?? points).join("-")}${forfeit ? "F" : ""}` : "*";
}

function scoring(points: number): string {
  return points > 0 ? `, who scores ${points}` : "";
}
