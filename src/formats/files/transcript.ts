// Bare moves: `f5d6c3`, or `4453`.
import type { GameEvent } from "../../engine/game/events.ts";
import type { Game } from "../../engine/game/game.ts";
import { readMoveRun } from "../../engine/opening.ts";
import { splitOffResult } from "../../engine/recorded-result.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import { hasScores, SCORED_MOVES } from "../scored-lines.ts";
import { rulesSuggestedBy, variantOf } from "./dialects.ts";
import { columnEvidenceOf } from "./first-column.ts";
import {
  type ColumnEvidence,
  cannotHold,
  type ReadContext,
  type RecordReader,
  type TextFormat,
  unreadable,
  type VerifiedGame,
} from "./format.ts";
import { readNamedOpening } from "./named-opening.ts";
import { importSheet, isUsualStart, withoutImpliedPasses, writePoints } from "./scoresheet.ts";
import { GAP, measureTranscript, NOISE } from "./transcript-lines.ts";

const NAME = "transcript";
/** A game's number in a list. */
const GAME_NUMBER = /^\d+(?:[.):]\s(?=[^.):]*$)|[,;\s]+(?=[a-z]\d))/i;
/** The header of a table whose only column is the moves. */
const HEADER = /^\s*"?(?:moves|transcript)"?(?=[\r\n])/i;
/** A number alone on the first line, and the line after it. */
const COUNT_LINE = /^(\s*"?(\d{1,5})[ \t,;"]*)[\r\n]\s*(.*)/;
const SQUARE = /^\W*[a-z]\d/i;
/** A file may have a title and some bad lines, but prose with one line of digits is no transcript. */
const LEAST_SHARE_OF_LINES = 0.25;

const reader: RecordReader = { filler: GAP, measure: measureTranscript, read, columnEvidenceIn };
/** In a list of positions with scores, even `7 2` is one move and its score. */
const scoredReader: RecordReader = {
  ...reader,
  read: (text, context) =>
    SCORED_MOVES.test(withoutNoise(text))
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
    const games = lines.filter((line) => readNamedOpening(line) || isMoves(line));
    return lines.length > 0 && games.length >= lines.length * LEAST_SHARE_OF_LINES;
  },
  open: (text) => ({
    start: HEADER.exec(text)?.[0].length ?? measureCountLine(text),
    reader: hasScores(text) ? scoredReader : reader,
  }),
  write,
};

/** Returns whether a line is mostly moves: a typing mistake leaves it so, and prose is not. */
export function isMoves(line: string): boolean {
  const rules = rulesSuggestedBy(line);
  const entries = rules.notation.split(splitOffResult(line.replace(GAME_NUMBER, ""), rules).moves);
  const areMoves = entries.map((entry) => !(rules.notation.read(entry) instanceof Refusal));
  return (
    (areMoves[0] && areMoves.filter(Boolean).length >= entries.length / 2) ||
    /^\d[\d\s,]*$/.test(line)
  );
}

/** A list of openings may begin with its length, which would pass for a game of columns. */
function measureCountLine(text: string): number {
  const [, line = "", count, next = ""] = COUNT_LINE.exec(text) ?? [];
  if (readNamedOpening(next.replace(NOISE, ""))) return line.length;
  // A blank line after it is how a game of one move is exported.
  if (!SQUARE.test(next) || text.startsWith("\n\n", line.length)) return 0;
  let following = -1;
  for (const _ of text.matchAll(/[^\s,;].*/g)) if (++following > Number(count)) break;
  return following === Number(count) ? line.length : 0;
}

function withoutNoise(text: string): string {
  return text
    .replace(NOISE, "")
    .replace(/(?<![\s,;])[\s,;]+$/, "")
    .replace(GAME_NUMBER, "");
}

function columnEvidenceIn(text: string): ColumnEvidence | undefined {
  if (SQUARE.test(text)) return undefined;
  const moves = withoutNoise(text);
  return columnEvidenceOf(rulesSuggestedBy(moves), moves);
}

function read(text: string, context: ReadContext): OrRefusal<VerifiedGame> {
  const plain = withoutNoise(text);
  const { moves, name } = readNamedOpening(plain) ?? { moves: plain };
  const rules = rulesSuggestedBy(moves);
  const run = readMoveRun(rules, moves);
  if (run instanceof Refusal) return unreadable(run.detail);
  const { entries, recordedResult } = run;
  if (entries.length === 0) return unreadable(`${quote(text)} holds no moves.`);
  return importSheet({ format: NAME, rules, event: name, moves: entries, recordedResult }, context);
}

function write(game: Game, log: readonly GameEvent[]): OrRefusal<string> {
  const { rules, setup, line, result, position } = game;
  const variant = variantOf(rules);
  if (variant) return cannotHold("A transcript", `a rule for ${Object.keys(variant).join(" or ")}`);
  if (!isUsualStart(rules, setup.position)) return cannotHold("A transcript", "a start position");
  if (line.length === 0) return cannotHold("A transcript", "a game with no moves");
  if (result?.reason === "aborted") return cannotHold("A transcript", "an aborted game");
  const moves = withoutImpliedPasses(game);
  const text = moves.map(({ move }) => rules.notation.spell(move)).join("");
  if (rulesSuggestedBy(text).kind !== rules.kind) {
    return cannotHold("A transcript", "a game whose moves look like those of another");
  }
  if (result && !position.result) return `${text} ${writePoints(game, log)}\n`;
  // The blank line keeps a lone move from being read as the first of a list.
  return moves.length > 1 ? `${text}\n` : `${text}\n\n`;
}
