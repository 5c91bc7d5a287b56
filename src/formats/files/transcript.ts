// Bare moves: `f5d6c3`, or `4453`.
import type { Game } from "../../engine/game/game.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import { PASS } from "../../engine/rules.ts";
import { rulesSuggestedBy, variantOf } from "./dialects.ts";
import {
  cannotHold,
  type ImportContext,
  type TextFormat,
  unreadable,
  type VerifiedGame,
} from "./format.ts";
import { readPoints, splitOffResult } from "./recorded-result.ts";
import { importSheet, isUsualStart } from "./scoresheet.ts";
import { GAP, measureTranscript, NOISE } from "./transcript-lines.ts";

const NAME = "transcript";
/** A game's number in a list. */
const GAME_NUMBER = /^\d+(?:[.):]\s(?=[^.):]*$)|[,;\s]+(?=[a-z]\d))/i;
/** Tables of positions put an id or a score beside the columns, which must not be played. */
const STRAY_NUMBER = /^(?:\d{3,}[\s,;]+-?|\d+[\s,;]+-)(\d{1,2})$|^(\d{1,2})[\s,;]+\d{3,}$/;
/** A file may have a title and some bad lines, but prose with one line of digits is no transcript. */
const LEAST_SHARE_OF_LINES = 0.25;

export const transcript: TextFormat = {
  name: NAME,
  extension: "txt",
  mediaType: "text/plain",
  filler: GAP,
  collection: { remark: "#" },
  recognises(head: string): boolean {
    const lines = head.replace(NOISE, "").match(/[^\s,;].*/g) ?? [];
    return lines.length > 0 && lines.filter(isMoves).length >= lines.length * LEAST_SHARE_OF_LINES;
  },
  measure: measureTranscript,
  read,
  write,
};

/** Whether a line is mostly moves: a typing mistake leaves it so, and prose is not. */
function isMoves(line: string): boolean {
  const rules = rulesSuggestedBy(line);
  const entries = rules.notation.split(splitOffResult(line.replace(GAME_NUMBER, ""), rules).moves);
  const areMoves = entries.map((entry) => !(rules.notation.read(entry) instanceof Refusal));
  return (
    (areMoves[0] && areMoves.filter(Boolean).length >= entries.length / 2) ||
    /^\d[\d\s,]*$/.test(line)
  );
}

function read(text: string, context: ImportContext): OrRefusal<VerifiedGame> {
  const plain = text
    .replace(NOISE, "")
    .replace(/(?<![\s,;])[\s,;]+$/, "")
    .replace(GAME_NUMBER, "");
  const [, after, before] = STRAY_NUMBER.exec(plain) ?? [];
  if (after ?? before) {
    return unreadable(
      `The ${after ?? before} beside the moves may be a score, an id or a move. Remove it, or join it to them.`,
    );
  }
  const rules = rulesSuggestedBy(plain);
  const { moves, result } = splitOffResult(plain, rules);
  const recordedResult = readPoints(result);
  if (recordedResult instanceof Refusal) return recordedResult;
  const entries = rules.notation.split(moves);
  if (entries.length === 0) return unreadable(`${quote(text)} holds no moves.`);
  return importSheet({ format: NAME, rules, moves: entries, recordedResult }, context);
}

function write({ rules, setup, line }: Game): OrRefusal<string> {
  const variant = variantOf(rules);
  if (variant) return cannotHold("A transcript", `a rule for ${Object.keys(variant).join(" or ")}`);
  if (!isUsualStart(rules, setup.position)) return cannotHold("A transcript", "a start position");
  if (line.length === 0) return cannotHold("A transcript", "a game with no moves");
  // Other programs expect no passes. Only a last one cannot be told from the move after it.
  const moves = line.filter(({ move }, index) => move !== PASS || index === line.length - 1);
  const text = moves.map(({ move }) => rules.notation.spell(move)).join("");
  if (rulesSuggestedBy(text).kind !== rules.kind) {
    return cannotHold("A transcript", "a game whose moves look like those of another");
  }
  // The blank line keeps a lone move from being read as the first of a list.
  return moves.length > 1 ? `${text}\n` : `${text}\n\n`;
}
