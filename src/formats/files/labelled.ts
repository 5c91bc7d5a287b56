// Moves with lines such as `Black: Ann` before or after them, as apps share a game.
import {
  columnEvidenceInFields,
  type Fields,
  fieldKey,
  importFields,
  isPlayerKey,
  MOVES_KEYS,
} from "./fields.ts";
import { type ReadableFormat, withoutHeader } from "./format.ts";
import { isMoves } from "./transcript.ts";

const NAME = "labelled";
const LABEL = /^\s*(\p{L}[\p{L}\d _-]{0,30})[:：](.*)$/u;
const LINE = /(.*)(?:\r\n|[\s\S]|$)/gy;
/** Columns with no move number. Any such line could begin a game, so none goes on from another. */
const COLUMN_RUN = /^[\d\s,]+$/;
const MOVES = "moves";
/** Prose is judged by its beginning. */
const PROBE_LENGTH = 200;

export const labelled: ReadableFormat = {
  name: NAME,
  recognises: (head: string): boolean =>
    (head.match(/.+/g) ?? []).some((line) => {
      const key = fieldKey(LABEL.exec(line)?.[1] ?? "");
      return isPlayerKey(key) || MOVES_KEYS.includes(key);
    }),
  open: withoutHeader({
    filler: /^\s*/,
    measure: (text) => scan(text).length || 1,
    read: (text, context) => importFields(NAME, scan(text), context),
    columnEvidenceIn: (text) => columnEvidenceInFields(scan(text)),
  }),
};

/** Reads the game at the start of a text. It ends where a label or the moves come a second time. */
function scan(text: string): Fields & { readonly length: number } {
  const values = new Map<string, string>();
  let length = 0;
  let previous: "label" | "moves" | "blank" | "prose" = "prose";
  let endsInMoves = false;
  for (const [whole, raw = ""] of text.matchAll(LINE)) {
    if (whole === "") break;
    const line = raw.trim();
    const [, name, value = ""] = LABEL.exec(line) ?? [];
    const moves = values.get(MOVES);
    if (name !== undefined) {
      const key = MOVES_KEYS.includes(fieldKey(name)) ? MOVES : fieldKey(name);
      // Where the labels came first, one that is set apart from the moves heads the next game.
      const headsNext = moves && previous === "blank" && values.keys().next().value !== MOVES;
      if (values.has(key) || headsNext) break;
      values.set(key, value.trim());
      previous = key === MOVES ? "moves" : "label";
    } else if (isMovesLine(line, previous === "moves")) {
      if (moves && (previous !== "moves" || COLUMN_RUN.test(line))) break;
      values.set(MOVES, moves ? `${moves}\n${line}` : line);
      previous = "moves";
    } else previous = line === "" ? "blank" : "prose";
    endsInMoves = previous === "moves" && whole === raw;
    length += whole.length;
  }
  return { values, endsInMoves, length };
}

/** Straight after moves, any line with a digit is more of them: a mistake there must not be skipped. */
function isMovesLine(line: string, followsMoves: boolean): boolean {
  return /\d/.test(line) && (followsMoves || isMoves(line.slice(0, PROBE_LENGTH)));
}
