// Where one transcript ends and the next begins. A line is a game, unless its numbering or its
// moves show that it goes on from the line before.
import { isNumberedTable } from "../../engine/notation.ts";
import { readOpening } from "../../engine/opening.ts";
import { splitOffResult } from "../../engine/recorded-result.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { isSignedGame, NOISE } from "../lines/game-line.ts";
import { readNamedOpening } from "../lines/named-opening.ts";
import { countedFromOne } from "./columns.ts";
import { rulesSuggestedBy } from "./dialects.ts";
import type { FileOptions } from "./format.ts";

/** What may stand between two lines of moves. */
export const GAP = /^(?:[\s,;"]|[#%].*)*/;

const GAP_AND_LINE = new RegExp(`(${GAP.source.slice(1)})(.*)`, "gy");
const BLANK_LINE = /(\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/;
const LINE_NUMBER = /^(\d{1,3})[.):](?!\d+[.e])/i;
const LATER_NUMBER = /\s\d+[.):]/;
/** No game that is spread over lines takes more. */
const MAX_WRAPPED = { characters: 4000, lines: 150 };
/** How many moves are tried from the start position, to tell a new game from a continuation. */
const PROBE_MOVES = 6;

interface Line {
  readonly entries: readonly string[];
  /** Whether a blank line comes before it. */
  readonly isSetApart: boolean;
  /** The move number that it begins with. */
  readonly number: number | undefined;
}

/**
 * @param text - Begins with a transcript.
 * @returns That transcript's length.
 */
export function measureTranscript(text: string, options: FileOptions): number {
  const lines: Line[] = [];
  let rules: Rules | undefined;
  let length = 0;
  for (const [whole, gap = "", raw = ""] of text.matchAll(GAP_AND_LINE)) {
    if (raw === "" || lines.length === MAX_WRAPPED.lines) break;
    if (length + whole.length > MAX_WRAPPED.characters) return length || whole.length;
    const plain = raw.replace(NOISE, "");
    if (readNamedOpening(plain) || isSignedGame(plain)) return length || whole.length;
    rules ??= rulesSuggestedBy(plain);
    const { moves, result } = splitOffResult(plain, rules);
    const line = readLine(moves, gap, rules, options);
    const isNextRow = lines.length > 0 && isNumberedTable(text.slice(0, length + whole.length));
    if (lines.length > 0 && !isNextRow && !continuesGame(rules, lines, line)) break;
    lines.push(line);
    length += whole.length;
    if (result) break;
  }
  return length;
}

function readLine(moves: string, gap: string, rules: Rules, options: FileOptions): Line {
  const [numbering = "", digits] = LINE_NUMBER.exec(moves) ?? [];
  const rest = moves.slice(numbering.length);
  const entries = countedFromOne(rules.notation.split(rest), rules, options);
  // One number before more than a move of each side counts games, so its line is like a first.
  const countsMoves = entries.length <= 2 || LATER_NUMBER.test(rest);
  const number = digits === undefined ? undefined : countsMoves ? Number(digits) : 1;
  return { entries, isSetApart: BLANK_LINE.test(gap), number };
}

function continuesGame(rules: Rules, lines: readonly Line[], next: Line): boolean {
  if (next.number !== undefined) return next.number > 1;
  if (next.entries.length === 0) return true;
  const isLegal = (...moves: (readonly string[])[]): boolean =>
    !(readOpening(rules, { moves: moves.flat() }) instanceof Refusal);
  const played = lines.flatMap(({ entries }) => entries);
  const head = next.entries.slice(0, PROBE_MOVES);
  if (isLegal(head)) return keepsShape(lines, next) && isLegal(played, next.entries);
  // A wrapped game with a mistake in it stays together, to be rejected once.
  if (!isLegal(played))
    return lines.length > 1 && !(rules.notation.read(head[0] ?? "") instanceof Refusal);
  const fault = head.findIndex((_, index) => !isLegal(head.slice(0, index + 1)));
  return isLegal(played, head.slice(0, fault + 1));
}

/** A line that could begin a game belongs to the one before only if it is laid out like it. */
function keepsShape([first, second]: readonly Line[], next: Line): boolean {
  if (!first || first.number !== undefined || next.entries.length > first.entries.length)
    return false;
  return second
    ? next.isSetApart === second.isSetApart
    : first.entries.length === 1 && !next.isSetApart;
}
