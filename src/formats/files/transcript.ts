// Bare moves: `f5d6c3`, or `4453`.
import type { GameEvent } from "../../engine/game/events.ts";
import type { Game } from "../../engine/game/game.ts";
import { withoutListSigns } from "../../engine/opening.ts";
import { splitOffResult } from "../../engine/recorded-result.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { isCellsLine } from "../lines/cells-line.ts";
import {
  GAME_NUMBER,
  isSignedGame,
  NOISE,
  readGameLine,
  withoutNoise,
} from "../lines/game-line.ts";
import { readNamedOpening } from "../lines/named-opening.ts";
import { hasScores, SCORED_MOVES } from "../lines/scored-lines.ts";
import { CELL } from "./columns.ts";
import { rulesSuggestedBy, variantOf } from "./dialects.ts";
import { columnEvidenceOf } from "./first-column.ts";
import {
  type ColumnEvidence,
  cannotHold,
  type Occasion,
  type ReadContext,
  type RecordReader,
  type TextFormat,
  unreadable,
  type VerifiedGame,
} from "./format.ts";
import { importSheet, isUsualStart, withoutImpliedPasses, writePoints } from "./scoresheet.ts";
import { GAP, measureTranscript } from "./transcript-lines.ts";

const NAME = "transcript";
/** The header of a table whose only column is the moves. */
const HEADER = /^(?:moves|transcript)"?(?=[\r\n])/i;
/** A number alone on a line. */
const COUNT_LINE = /^(\d{1,6})[ \t,;"]*(?:[#%].*)?(?=[\r\n])/;
/** How far into a file its header or its count is looked for. */
const HEAD_LENGTH = 8192;
const SQUARE = /^\W*[a-z]\d/i;
/** A file may have a title and some bad lines, but prose with one line of digits is no transcript. */
const LEAST_SHARE_OF_LINES = 0.25;

const reader: RecordReader = { filler: GAP, measure: measureTranscript, read, columnEvidenceIn };
/** In a list of positions with scores, even `7 2` is one move and its score. */
const scoredReader: RecordReader = {
  ...reader,
  read: (text, context) =>
    SCORED_MOVES.test(movesOf(text))
      ? unreadable(
          "The last number may be a score, as on the other lines. Remove it, or join it to the moves.",
        )
      : read(text, context),
};

export const transcript: TextFormat = {
  name: NAME,
  extension: "txt",
  mediaType: "text/plain",
  collection: { remark: "#" },
  recognises(head: string): boolean {
    const lines = head.replace(NOISE, "").match(/[^\s,;].*/g) ?? [];
    const games = lines.filter(isGameLine);
    return lines.length > 0 && games.length >= lines.length * LEAST_SHARE_OF_LINES;
  },
  open: (text) => ({
    start: measureListHeading(text),
    reader: hasScores(text) ? scoredReader : reader,
  }),
  write,
};

function isGameLine(line: string): boolean {
  return readNamedOpening(line) !== null || isSignedGame(line) || isMoves(line);
}

/** Returns whether a line is mostly moves: a typing mistake leaves it so, and prose is not. */
export function isMoves(line: string): boolean {
  const rules = rulesSuggestedBy(line);
  const { moves } = splitOffResult(line.replace(GAME_NUMBER, ""), rules);
  const entries = rules.notation.split(withoutListSigns(moves));
  const isMove = (entry: string): boolean =>
    !(rules.notation.read(entry) instanceof Refusal) ||
    (rules.notation.unit === "column" && (CELL.test(entry) || entry === "0"));
  const areMoves = entries.map(isMove);
  return (
    (areMoves[0] && areMoves.filter(Boolean).length >= entries.length / 2) ||
    /^\d[\d\s,]*$/.test(line)
  );
}

/**
 * A list may begin, after any title, with a header or with its length, which would pass for a game of columns.
 * @param rules - Those of its games, if they are known.
 * @returns Where that line ends; 0 if there is none.
 */
export function measureListHeading(text: string, rules?: Rules): number {
  const afterGap = (from: number): number =>
    from + (GAP.exec(text.slice(from, from + HEAD_LENGTH))?.[0].length ?? 0);
  const lineAt = (from: number): string => text.slice(from, from + HEAD_LENGTH);
  let start = afterGap(0);
  const first = /.*/.exec(lineAt(start))?.[0] ?? "";
  if (!HEADER.test(lineAt(start)) && isTitle(withoutNoise(first)))
    start = afterGap(start + first.length);
  const [heading, count] = HEADER.exec(lineAt(start)) ?? COUNT_LINE.exec(lineAt(start)) ?? [];
  if (heading === undefined) return 0;
  const end = start + heading.length;
  if (count === undefined || rules?.notation.unit === "square") return end;
  const next = /.*/.exec(lineAt(afterGap(end)))?.[0] ?? "";
  if (readNamedOpening(next.replace(NOISE, ""))) return end;
  // A blank line after it is how a game of one move is exported.
  if (!SQUARE.test(next) || (count.length === 1 && text.startsWith("\n\n", end))) return 0;
  let following = 0;
  for (const [line] of text.slice(end).matchAll(/[^\s,;].*/g))
    if (withoutNoise(line) !== "" && ++following > Number(count)) break;
  return following === Number(count) ? end : 0;
}

function isTitle(line: string): boolean {
  return /\p{L}{3}/u.test(line) && !isGameLine(line) && !isCellsLine(line);
}

function movesOf(text: string): string {
  return withoutNoise(text).replace(GAME_NUMBER, "");
}

function columnEvidenceIn(text: string): ColumnEvidence | undefined {
  if (SQUARE.test(text)) return undefined;
  const moves = movesOf(text);
  return columnEvidenceOf(rulesSuggestedBy(moves), moves);
}

function read(text: string, context: ReadContext): OrRefusal<VerifiedGame> {
  const line = readGameLine(text);
  if (line instanceof Refusal) return unreadable(line.detail);
  if (line.entries.length === 0) return unreadable(`${quote(text)} holds no moves.`);
  return importSheet({ ...line, format: NAME, event: line.name, moves: line.entries }, context);
}

function write(game: Game, log: readonly GameEvent[], occasion?: Occasion): OrRefusal<string> {
  const { rules, setup, line, result, position } = game;
  const variant = variantOf(rules);
  if (variant) return cannotHold("A transcript", `a rule for ${Object.keys(variant).join(" or ")}`);
  if (!isUsualStart(rules, setup.position)) return cannotHold("A transcript", "a start position");
  if (line.length === 0) return cannotHold("A transcript", "a game with no moves");
  if (result?.reason === "aborted") return cannotHold("A transcript", "an aborted game");
  // A reader takes the result from a finished board, whatever follows the moves.
  if (game.ruling && position.result) return cannotHold("A transcript", "a corrected result");
  const moves = withoutImpliedPasses(game);
  const text = moves.map(({ move }) => rules.notation.spell(move)).join("");
  if (rulesSuggestedBy(text).kind !== rules.kind) {
    return cannotHold("A transcript", "a game whose moves look like those of another");
  }
  const remark = occasion?.comment ? ` # ${occasion.comment}` : "";
  if (result && !position.result) return `${text} ${writePoints(game, log)}${remark}\n`;
  // The blank line keeps a lone move from being read as the first of a list.
  return moves.length > 1 ? `${text}\n` : `${text}\n\n`;
}
