// A table with a game in each row, under a header that names the columns.
import { parse } from "csv-parse/browser/esm/sync";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import {
  columnEvidenceInFields,
  type Fields,
  fieldKey,
  importFields,
  MOVES_KEYS,
} from "./fields.ts";
import { type ReadableFormat, type TextBody, unreadable } from "./format.ts";

const NAME = "csv";
const DELIMITERS = [",", ";", "\t"];
/** The header may follow a title, but lies within this many characters. */
const HEADER_SEARCH_LENGTH = 8192;
/** Blank lines, rows of empty cells, and remarks that are no row. */
const EMPTY_ROWS = /^(?:(?:[ \t,;"]*|#[^,;\t\r\n]*)(?:[\r\n]|$))*/;

interface Header {
  readonly keys: readonly string[];
  readonly delimiter: string;
  /** Where its line ends in the text. */
  readonly end: number;
}

export const csv: ReadableFormat = {
  name: NAME,
  // A single column is a transcript, whose games may take several lines.
  recognises: (head: string): boolean => (findHeader(head)?.keys.length ?? 0) > 1,
  open,
};

function open(text: string): OrRefusal<TextBody> {
  const header = findHeader(text.slice(0, HEADER_SEARCH_LENGTH));
  if (!header) return unreadable('The table needs a header, with a column called "moves".');
  // Only finds a row's end, so that no step reads more than one. A quoted cell may span lines.
  const cell = `(?: *"[^"]*(?:""[^"]*)*")?[^${header.delimiter}\\r\\n]*`;
  const row = new RegExp(`^${cell}(?:${header.delimiter}${cell})*(?:\\r\\n?|\\n)?`);
  return {
    start: header.end,
    reader: {
      filler: EMPTY_ROWS,
      measure: (ahead) => row.exec(ahead)?.[0].length || 1,
      read: (record, context) => importFields(NAME, readRow(record, header), context),
      columnEvidenceIn: (record) => columnEvidenceInFields(readRow(record, header)),
    },
  };
}

function findHeader(head: string): Header | undefined {
  for (const { 0: line, index } of head.matchAll(/.+/g)) {
    const key = fieldKey(line);
    // `Moves:` is a label, and `# moves` a remark.
    if (!MOVES_KEYS.some((name) => key.includes(name)) || /^[^,;\t]*:|^#[^,;\t]*$/.test(line))
      continue;
    for (const delimiter of DELIMITERS) {
      const cells = splitRow(line, delimiter);
      const keys = cells instanceof Refusal ? [] : cells.map(fieldKey);
      // A lone cell proves no delimiter while the line has another.
      if (keys.length === 1 && DELIMITERS.some((other) => line.includes(other))) continue;
      if (keys.some((each) => MOVES_KEYS.includes(each)))
        return { keys, delimiter, end: index + line.length };
    }
  }
  return undefined;
}

function splitRow(row: string, delimiter: string): OrRefusal<string[]> {
  try {
    // Setting the parser up takes longer than reading a game, and most rows have no need of it.
    const [cells = []] = row.includes('"')
      ? parse(row, { delimiter, relax_quotes: true, ltrim: true })
      : [row.split(delimiter)];
    return cells.map((cell) => cell.trim());
  } catch {
    return unreadable(`The row ${quote(row)} has a quote that is never closed.`);
  }
}

function readRow(row: string, { keys, delimiter }: Header): OrRefusal<Fields> {
  const cells = splitRow(row, delimiter);
  if (cells instanceof Refusal) return cells;
  const isEnded = /[\r\n]$/.test(row);
  const counts = `The row has ${cells.length} cells, and the header ${keys.length}.`;
  if (cells.slice(keys.length).some((cell) => cell !== "")) {
    return unreadable(`${counts} Put quotes around a cell that holds ${quote(delimiter)}.`);
  }
  if (cells.length < keys.length && !isEnded)
    return unreadable(`${counts} It seems to be cut off.`);
  // Of two columns with one name, the first counts.
  const values = new Map(keys.map((key, index) => [key, cells[index] ?? ""] as const).reverse());
  const endsInMoves =
    !isEnded && !row.endsWith('"') && MOVES_KEYS.includes(keys[cells.length - 1] ?? "");
  return { values, endsInMoves };
}
