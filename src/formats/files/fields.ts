// A game as named fields: a row of a table, or lines such as `Black: Ann`.
import { type BySeat, SEATS } from "../../engine/board.ts";
import { createRules, findKind, GAME_KINDS } from "../../engine/games.ts";
import { readMoveRun } from "../../engine/opening.ts";
import {
  type RecordedResult,
  readPoints,
  refuseConflictingResults,
} from "../../engine/recorded-result.ts";
import { assertAccepted, type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { kindNamed, rulesSuggestedBy } from "./dialects.ts";
import { columnEvidenceOf } from "./first-column.ts";
import {
  type ColumnEvidence,
  notPlayed,
  type ReadContext,
  unreadable,
  type VerifiedGame,
} from "./format.ts";
import { importSheet } from "./scoresheet.ts";
import { readStart } from "./start-position.ts";

/** One game's values. */
export interface Fields {
  /** By `fieldKey`. */
  readonly values: ReadonlyMap<string, string>;
  /** Whether the text stops within the moves' line, so that more of them may be missing. */
  readonly endsInMoves: boolean;
}

/** The keys of the field that holds the moves. */
export const MOVES_KEYS = [
  "moves",
  "gamemoves",
  "movelist",
  "movesequence",
  "sequence",
  "transcript",
  "kifu",
];
const EVENT_KEYS = ["event", "tournament", "tournamentname", "opening"];
const NUMBER = /^[+−-]?\d+(?:[.,]\d+)?$/;
const CUT_OFF = unreadable(
  "The game may be cut off: it has a result, but the file stops within its unfinished moves. If it is whole, add a line break.",
);

/** Returns a header or a label in lower case, without spaces or punctuation. */
export function fieldKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

/** Returns whether a key is that of a player's name, in any game. */
export function isPlayerKey(key: string): boolean {
  return GAME_KINDS.some(({ colors }) => colors.some((color) => playerKeys(color).includes(key)));
}

/** Returns what a game's moves show of its first column. */
export function columnEvidenceInFields(fields: OrRefusal<Fields>): ColumnEvidence | undefined {
  if (fields instanceof Refusal) return undefined;
  const moves = pick(fields, MOVES_KEYS) ?? "";
  return columnEvidenceOf(rulesSuggestedBy(moves), moves);
}

/** Plays a game through, or returns a refusal that names its first fault. Unknown fields are skipped. */
export function importFields(
  format: string,
  fields: OrRefusal<Fields>,
  context: ReadContext,
): OrRefusal<VerifiedGame> {
  if (fields instanceof Refusal) return fields;
  const moves = pick(fields, MOVES_KEYS);
  if (moves === undefined) return unreadable("The game has no moves.");
  const start = pick(fields, ["position", "startposition", "fen"]);
  const rules = readRules(fields, context.rules ?? rulesSuggestedBy(moves, start !== undefined));
  if (rules instanceof Refusal) return rules;
  const position = readStart(start, rules);
  if (position instanceof Refusal) return position;
  const run = readMoveRun(rules, moves);
  if (run instanceof Refusal) return unreadable(run.detail);
  if (run.entries.length === 0) return unreadable(`${quote(moves)} holds no moves.`);

  const sides = sidesOf(fields, rules);
  const names = [pick(fields, playerKeys(sides[0])), pick(fields, playerKeys(sides[1]))] as const;
  const outcome = outcomeOf(fields, sides);
  const read = readOutcome(outcome, sides, names);
  const stated = read instanceof Refusal ? undefined : read;
  const conflict = refuseConflictingResults(stated, run.recordedResult);
  if (conflict) return conflict;
  // Tables number their winners in many ways: 1 and -1, 1 and 2, or 0 and 1. A finished board
  // needs no such code, and any other cannot do without.
  const unclear = read instanceof Refusal ? read : undefined;
  const doubt = stated && fields.endsInMoves ? CUT_OFF : unclear;
  return importSheet(
    {
      format,
      names,
      event: pick(fields, EVENT_KEYS),
      date: pick(fields, ["date", "year"]),
      site: pick(fields, ["site"]),
      round: pick(fields, ["round"]),
      rules,
      position,
      moves: run.entries,
      recordedResult: stated ?? run.recordedResult,
      unlessFinished: run.recordedResult ? undefined : doubt,
    },
    context,
  );
}

function pick({ values }: Fields, keys: readonly string[]): string | undefined {
  return keys.map((key) => values.get(key)).find((value) => value);
}

function playerKeys(side: string): string[] {
  return [side, `${side}player`, `${side}name`, `${side}playername`, `player${side}`];
}

function readRules(fields: Fields, usual: Rules): OrRefusal<Rules> {
  if (Number(pick(fields, ["komi"]) ?? 0) !== 0) return notPlayed("games with komi");
  const variant = pick(fields, ["variant"]);
  if (variant === undefined) return usual;
  const kind = kindNamed(variant);
  return kind ? createRules(kind.kind) : notPlayed(`the variant ${quote(variant)}`);
}

/** What the fields call the two seats: by the game's colours, by those of chess, or by number. */
function sidesOf({ values }: Fields, { kind }: Rules): BySeat<string> {
  const { colors } = assertAccepted(findKind(kind));
  const namings: BySeat<string>[] = [
    colors,
    ["white", "black"],
    ["player1", "player2"],
    ["first", "second"],
  ];
  const isUsed = (side: string): boolean => playerKeys(side).some((key) => values.get(key));
  return namings.find((sides) => sides.some(isUsed)) ?? colors;
}

/** The most exact statement of the result: both scores, a result, or the winner. */
function outcomeOf(fields: Fields, sides: BySeat<string>): string {
  const scores = sides.map((side) =>
    pick(fields, [`${side}score`, `${side}discs`, `${side}disks`]),
  );
  if (scores.every((score) => score !== undefined)) return scores.join("-");
  // A lone number under `score` is a solver's verdict on the position.
  const score = pick(fields, ["score"]) ?? "";
  const outcomes = [
    pick(fields, ["result"]),
    NUMBER.test(score) ? "" : score,
    pick(fields, ["winner"]),
  ];
  const given = outcomes.filter((outcome) => outcome);
  return given.find((outcome) => !NUMBER.test(outcome ?? "")) ?? given[0] ?? "";
}

function readOutcome(
  text: string,
  sides: BySeat<string>,
  names: BySeat<string | undefined>,
): OrRefusal<RecordedResult | undefined> {
  const points = readPoints(text);
  if (!(points instanceof Refusal)) return points;
  const word = fieldKey(text).replace(/(?:wins?|won)$/, "");
  if (word === "tie") return { text, winner: null };
  const [winner, other] = SEATS.filter(
    (seat) => text === names[seat] || word === sides[seat] || word === sides[seat].charAt(0),
  );
  return winner !== undefined && other === undefined
    ? { text, winner }
    : unreadable(
        `The moves do not finish the game, and ${quote(text)} does not say who won. Write 1-0, 0-1, 1/2-1/2, * or the winner's colour.`,
      );
}
