// PGN's syntax: tags, then moves among comments and variations.
import type { Notation } from "../../engine/notation.ts";
import { type OrRefusal, quote, type Refusal } from "../../engine/refusal.ts";
import { type Annotations, unreadable } from "./format.ts";

/** One game, with its comments, variations, move numbers and annotations left out. */
export interface PgnParts {
  /** By name in lower case. Of two with one name, the first counts. */
  readonly tags: ReadonlyMap<string, string>;
  readonly movetext: string;
}

/** The main line, or a variation. */
interface Branch {
  readonly parent?: Branch;
  /** How many of its parent's own moves come before it. */
  readonly kept: number;
  readonly moves: string[];
}

/** Any space within a line: text that is pasted from a page has no-break ones. */
const SPACE = String.raw`[^\S\r\n]*`;
/** Word processors curl the quotes. */
const CURLY = "“”„";
/** A value ends at the quote before the bracket, since many programs do not escape quotes. */
const TAG = String.raw`\[${SPACE}(?<name>\w+)(?<gap>${SPACE})(?:"(?<value>(?:\\.|[^\\\r\n])*?)"|[${CURLY}](?<curled>.*?)["${CURLY}])${SPACE}\]`;
/** A comment that is never closed ends before the next game, which is then still read. */
const COMMENT = String.raw`\{(?:(?!^\[Event )[^}])*\}|;.*|^%.*`;
const WHOLE_TAG = new RegExp(`^${TAG}`);
/** Captures nothing, which makes it much faster: a token's first character tells its kind. */
const TOKEN = new RegExp(
  String.raw`${TAG.replace(/\(\?<\w+>/g, "(?:")}|${COMMENT}|\[.*|\{(?:(?!^\[Event )[^}])*|[()]|[^\s[{;()]+`,
  "gm",
);
const MARK = /\$\d|[!?]/;
const DECORATION = /^\d+\.+(?!\d+-)|^\.+|\$\d+|[!?]+/g;
/** A game has each of these once, so a second shows where one without moves has ended. */
const SINGLE_TAGS = ["event", "result"];
const MOVE = String.raw`(?:[a-j]\d|[a-g\d]+\b)`;
/** A tag, even a broken one, or moves. A remark in brackets is neither. */
const GAME_START = String.raw`\[(?!\d)(?:.{0,40}["${CURLY}]|[^\]\r\n]{0,200}(?![^\r\n])|.{0,200}\]\s{0,9}\[)|\d{1,3}\.+ ?${MOVE}|[a-j]\d{1,2}(?:\b|[a-j]\d)|\d[\d ]{0,200}[{(*]`;
const DECISIVE_RESULT = /^(?:1-0|0-1|1\/2-1\/2|½-½|\*)$/;
const SCORE = /^\d{1,3}[-–]\d{1,3}$/;
const SQUARE = /[a-j]\d/i;
const MORE_MOVES = new RegExp(`^${SPACE}(?:\\d|[a-j]\\d)`, "i");
/** How a line of moves begins, whatever mistakes follow. */
const MOVES_LINE =
  /^(?:\d+[.)]|[a-j]\d|[$*½.!?]|(?:pass|pa|ps|--|[a-g\d,/–-]*[a-g\d],?)(?:\s+(?:[a-g\d]\b|[a-j]?\d|[*{(;$]|pass|--)|\s*$))/i;
/** How far ahead a line is looked at. */
const LOOKAHEAD = 80;

/** Matches the text around games: titles, sign-offs, comments and `%` lines. */
export const PGN_FILLER = new RegExp(
  String.raw`^(?:\s+|%.*|\{[^{}[]*\}|(?!${GAME_START}).[^[\r\n]*)*`,
  "i",
);

/** Matches a line that only PGN has: a tag, or first moves with a comment. */
export const PGN_LINE = new RegExp(
  String.raw`^${SPACE}\[${SPACE}\w+${SPACE}["${CURLY}]|^1\.[^{\r\n]*\{`,
  "m",
);

/**
 * @param text - Begins with a game.
 * @returns That game's length: up to its closing result, or else to the first tag or line of prose
 *   after its moves.
 */
export function measurePgn(text: string): number {
  const seen = new Set<string>();
  let hasMoves = false;
  let hasSquares = false;
  let depth = 0;
  const lineFrom = (at: number): string =>
    text.slice(at, at + LOOKAHEAD).split(/[\r\n]/, 1)[0] ?? "";
  for (const { index, 0: token } of text.matchAll(TOKEN)) {
    if (token.startsWith("[")) {
      const name = WHOLE_TAG.exec(token)?.groups?.name?.toLowerCase() ?? "";
      if (hasMoves || (SINGLE_TAGS.includes(name) && seen.has(name))) return index;
      seen.add(name);
    } else if (token === "(") depth++;
    else if (token === ")") depth = Math.max(0, depth - 1);
    else if (!isComment(token, text, index)) {
      if (depth === 0 && !token.startsWith("{")) {
        const end = index + token.length;
        // Among columns, `3-4` is two moves.
        const isResult = DECISIVE_RESULT.test(token) || (hasSquares && SCORE.test(token));
        if (isResult && !MORE_MOVES.test(lineFrom(end))) return end;
        if (hasMoves && beginsLine(text, index) && !MOVES_LINE.test(lineFrom(index))) return index;
      }
      hasMoves = true;
      hasSquares ||= SQUARE.test(token);
    }
  }
  return text.length;
}

/**
 * @param text - One game.
 * @returns Its tags and its main line, or an `unreadable_file` refusal.
 */
export function parsePgn(text: string): OrRefusal<PgnParts> {
  const tags = new Map<string, string>();
  const words: string[] = [];
  let depth = 0;
  for (const { index, 0: token } of text.matchAll(TOKEN)) {
    if (isComment(token, text, index)) continue;
    if (token.startsWith("[") || token.startsWith("{")) {
      const tag = WHOLE_TAG.exec(token)?.groups;
      if (!tag?.name) return brokenToken(token);
      const name = tag.name.toLowerCase();
      if (!tags.has(name)) tags.set(name, tagValue(tag));
    } else if (token === "(") depth++;
    else if (token === ")" && depth > 0) depth--;
    // The bracket of a move number such as `1)` closes nothing.
    else if (token === ")") words.push(`${words.pop() ?? ""})`);
    else if (depth === 0) words.push(token.replace(DECORATION, ""));
  }
  if (depth > 0) return unreadable("A variation is opened with ( and never closed.");
  return { tags, movetext: words.join(" ") };
}

/**
 * A variation takes the place of the move before its bracket.
 * @param text - One game that `parsePgn` accepts.
 * @returns Its variations, each after the line that it branches from.
 */
export function annotationsOfPgn(text: string, notation: Notation): Annotations {
  const main: Branch = { kept: 0, moves: [] };
  const branches: Branch[] = [];
  let branch = main;
  let hasComments = false;
  for (const { index, 0: token } of text.matchAll(TOKEN)) {
    if (isComment(token, text, index)) hasComments = true;
    else if (token === "(") {
      branch = { parent: branch, kept: Math.max(0, branch.moves.length - 1), moves: [] };
      branches.push(branch);
    } else if (token === ")") branch = branch.parent ?? main;
    else if (!token.startsWith("[") && !DECISIVE_RESULT.test(token)) {
      hasComments ||= MARK.test(token);
      branch.moves.push(...notation.split(token.replace(DECORATION, "")));
    }
  }
  function* variations(): Generator<string[]> {
    for (const each of branches) if (each.moves.length > 0) yield movesOf(each);
  }
  return { variations: variations(), hasComments };
}

function movesOf(branch: Branch): string[] {
  const parts = [branch.moves];
  for (let at = branch; at.parent; at = at.parent) parts.push(at.parent.moves.slice(0, at.kept));
  return parts.reverse().flat();
}

/**
 * Writes a tag as one line, with its value escaped.
 * @param value - Any one line of text.
 */
export function writeTag(name: string, value: string): string {
  return `[${name} "${value.replace(/["\\]/g, "\\$&")}"]\n`;
}

function beginsLine(text: string, index: number): boolean {
  return index === 0 || text[index - 1] === "\n" || text[index - 1] === "\r";
}

function isComment(token: string, text: string, index: number): boolean {
  if (token.startsWith("{")) return token.endsWith("}");
  return token.startsWith(";") || (token.startsWith("%") && beginsLine(text, index));
}

function tagValue({ value, curled = "", gap = "" }: Record<string, string | undefined>): string {
  const text = (value ?? curled).replace(/\\(["\\])/g, "$1").trim();
  // A no-break space after the tag's name shows that those in its value were not meant either.
  return /[^ \t]/.test(gap) ? text.replace(/\s+/g, " ") : text;
}

function brokenToken(token: string): Refusal {
  return unreadable(
    token.startsWith("{")
      ? `The comment ${quote(token)} is never closed.`
      : `${quote(token)} is not a tag. Write one like [Event "Club night"].`,
  );
}
