// PGN's syntax: tags, then moves among comments and variations.
import { type OrRefusal, quote, type Refusal } from "../../engine/refusal.ts";
import { unreadable } from "./format.ts";

/** One game, with its comments, variations, move numbers and annotations left out. */
export interface PgnParts {
  /** By name in lower case. Of two with one name, the first counts. */
  readonly tags: ReadonlyMap<string, string>;
  readonly movetext: string;
}

/** A value ends at the quote before the bracket, since many programs do not escape quotes. */
const TAG = String.raw`\[[ \t]*(?<name>\w+)[ \t]*"(?<value>(?:\\.|[^\\\r\n])*?)"[ \t]*\]`;
/** A comment that is never closed ends before the next game, which is then still read. */
const COMMENT = String.raw`\{(?:(?!^\[Event )[^}])*\}|;.*|^%.*`;
const TOKEN = new RegExp(
  String.raw`${TAG}|(?<comment>${COMMENT})|(?<broken>\[.*|\{(?:(?!^\[Event )[^}])*)|[()]|[^\s[{;()]+`,
  "gm",
);
const DECORATION = /^\d+\.+(?!\d+-)|^\.+|\$\d+|[!?]+/g;
/** A game has each of these once, so a second shows where one without moves has ended. */
const SINGLE_TAGS = ["event", "result"];

/**
 * @param text - Begins with a game.
 * @returns That game's length: up to the first tag after its moves.
 */
export function measurePgn(text: string): number {
  const seen = new Set<string>();
  let hasMoves = false;
  for (const { groups = {}, index, 0: token } of text.matchAll(TOKEN)) {
    if (token.startsWith("[")) {
      const name = groups.name?.toLowerCase() ?? "";
      if (hasMoves || (SINGLE_TAGS.includes(name) && seen.has(name))) return index;
      seen.add(name);
    } else if (groups.comment === undefined) hasMoves = true;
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
  for (const { groups = {}, 0: token } of text.matchAll(TOKEN)) {
    const name = groups.name?.toLowerCase();
    if (groups.broken !== undefined) return brokenToken(token);
    if (name !== undefined) {
      if (!tags.has(name)) tags.set(name, groups.value?.replace(/\\(["\\])/g, "$1").trim() ?? "");
    } else if (token === "(") depth++;
    else if (token === ")" && depth > 0) depth--;
    // The bracket of a move number such as `1)` closes nothing.
    else if (token === ")") words.push(`${words.pop() ?? ""})`);
    else if (depth === 0 && groups.comment === undefined) words.push(token.replace(DECORATION, ""));
  }
  if (depth > 0) return unreadable("A variation is opened with ( and never closed.");
  return { tags, movetext: words.join(" ") };
}

/**
 * Writes a tag as one line, with its value escaped.
 * @param value - Any one line of text.
 */
export function writeTag(name: string, value: string): string {
  return `[${name} "${value.replace(/["\\]/g, "\\$&")}"]\n`;
}

function brokenToken(token: string): Refusal {
  return unreadable(
    token.startsWith("{")
      ? `The comment ${quote(token)} is never closed.`
      : `${quote(token)} is not a tag. Write one like [Event "Club night"].`,
  );
}
