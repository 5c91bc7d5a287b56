// Bare moves: `f5d6c3`, or `4453`. A game takes one line, unless its lines show that it goes on.
import type { Game } from "../../engine/game/game.ts";
import { readOpening } from "../../engine/opening.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import { PASS, type Rules } from "../../engine/rules.ts";
import { readPoints, splitOffResult } from "./claims.ts";
import { rulesSuggestedBy, variantOf } from "./dialects.ts";
import { type Arrival, cannotHold, type Imported, type TextFormat, unreadable } from "./format.ts";
import { importSheet, isUsualStart } from "./scoresheet.ts";

const NAME = "transcript";
/** Remarks, and the quotes that spreadsheets put around a cell. */
const NOISE = /#.*|"/g;
/** A line with what parts it from the one before. Nothing longer is part of a wrapped game. */
const LINE = /((?:[\s,;"]|#.*)*)([^\r\n]*)/gy;
const MAX_WRAPPED_LENGTH = 4000;
const BLANK_LINE = /(\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/;
const MOVE_NUMBER = /^(\d{1,3})[.):](?!\d+[.e])/i;
/** Lists of solved positions put a score after the columns, which must not be played as one. */
const MOVES_THEN_NUMBER = /^(?:\d{3,}\s+-?|\d+\s+-)(\d{1,2})$/;
/** So many moves from the start are enough to tell a new game from the middle of one. */
const TELLING_MOVES = 6;

export const transcript: TextFormat = {
  name: NAME,
  extension: "txt",
  mediaType: "text/plain",
  filler: /^(?:[\s,;"]|#.*)*/,
  collection: { remark: "#" },
  recognises: (head: string): boolean =>
    head
      .replace(NOISE, "")
      .split(/[\r\n]+/)
      .some(isMoves),
  measure,
  read,
  write,
};

/** Whether a line is mostly moves: a typing mistake leaves it so, and prose is not. */
function isMoves(line: string): boolean {
  const rules = rulesSuggestedBy(line);
  const entries = entriesOf(line, rules);
  const moves = entries.filter((entry) => !(rules.notation.read(entry) instanceof Refusal));
  return moves.length > entries.length / 2 || /^\d+$/.test(line);
}

function entriesOf(text: string, rules: Rules): string[] {
  return rules.notation.split(splitOffResult(text.replace(NOISE, ""), rules).moves);
}

function measure(text: string): number {
  const first = /.*/.exec(text)?.[0] || text.charAt(0);
  const rules = rulesSuggestedBy(first.slice(0, MAX_WRAPPED_LENGTH).replace(NOISE, ""));
  const lines = [first];
  let length = first.length;
  for (const [whole, gap = "", line = ""] of text
    .slice(length, MAX_WRAPPED_LENGTH)
    .matchAll(LINE)) {
    if (line === "" || !continues(rules, lines, line, BLANK_LINE.test(gap))) break;
    lines.push(line);
    length += whole.length;
  }
  return length;
}

/** Whether a line goes on with the game in the lines before it, rather than begin another. */
function continues(rules: Rules, lines: string[], line: string, isSetApart: boolean): boolean {
  const number = MOVE_NUMBER.exec(line)?.[1];
  if (number !== undefined) return Number(number) > 1;
  const next = entriesOf(line, rules);
  if (next.length === 0) return true;
  if (rulesSuggestedBy(line) !== rules && rules.notation.read(next[0] ?? "") !== PASS) return false;

  const isLegal = (moves: string[]): boolean => !(readOpening(rules, { moves }) instanceof Refusal);
  const beginsGame = isLegal(next.slice(0, TELLING_MOVES));
  const isWrapped = lines.length > 1 && !MOVE_NUMBER.test(lines[0] ?? "");
  if (beginsGame && (isSetApart || (next.length > 1 && !isWrapped))) return false;
  const sofar = entriesOf(lines.join("\n"), rules);
  // A list of single moves is one game, though each of them could begin one.
  if (beginsGame) return (isWrapped || sofar.length === 1) && isLegal([...sofar, ...next]);
  // A wrapped game with a mistake in it stays together, to be rejected once.
  if (!isLegal(sofar)) return lines.length > 1;
  const opening = next.slice(0, 1);
  return isLegal([...sofar, ...(isLegal(opening) ? next : opening)]);
}

function read(text: string, arrival: Arrival): OrRefusal<Imported> {
  const plain = text.replace(NOISE, "").replace(/(?<![\s,;])[\s,;]+$/, "");
  const number = MOVES_THEN_NUMBER.exec(plain)?.[1];
  if (number !== undefined) {
    return unreadable(
      `The ${number} at the end may be a score or more moves. Remove it, or the space before it.`,
    );
  }
  const rules = rulesSuggestedBy(plain);
  const { moves, result } = splitOffResult(plain, rules);
  const claim = readPoints(result);
  if (claim instanceof Refusal) return claim;
  const entries = rules.notation.split(moves);
  if (entries.length === 0) return unreadable(`${quote(text)} holds no moves.`);
  return importSheet({ format: NAME, rules, moves: entries, claim }, arrival);
}

function write({ rules, setup, line }: Game): OrRefusal<string> {
  const variant = variantOf(rules);
  if (variant) return cannotHold("A transcript", `a rule for ${Object.keys(variant).join(" or ")}`);
  if (!isUsualStart(rules, setup.position)) return cannotHold("A transcript", "a start position");
  if (line.length === 0) return cannotHold("A transcript", "a game with no moves");
  // Other programs expect no passes. Only a last one cannot be told from the move after it.
  const moves = line.filter(({ move }, index) => move !== PASS || index === line.length - 1);
  const text = moves.map(({ move }) => rules.notation.spell(move)).join("");
  // The blank line keeps a lone move from being read as the first of a list.
  return moves.length > 1 ? `${text}\n` : `${text}\n\n`;
}
