// A database in an encoding such as LATIN1 refuses most of Unicode. So each character that it lacks
// is sent as an escape, and restored in what comes back. The others are stored as themselves.

import type pg from "pg";
import type { Adapter } from "../adapter.ts";

type SqlQueryable = Pick<Adapter, "queryRaw" | "executeRaw">;
type SqlQuery = Parameters<Adapter["queryRaw"]>[0];
type SqlResultSet = Awaited<ReturnType<Adapter["queryRaw"]>>;

export type TextChange = (text: string) => string;

/** The characters beyond ASCII that a database can hold. */
export type Repertoire = ReadonlySet<string> | "all";

/** SQL_ASCII stores whatever bytes it is given. */
const UNRESTRICTED_ENCODINGS = ["UTF8", "SQL_ASCII"];
const FIRST_BEYOND_ASCII = 0x80;
/** No single-byte encoding has a character after Unicode's geometric shapes. */
const LAST_SINGLE_BYTE_CHARACTER = 0x25ff;
const LAST_MULTI_BYTE_CHARACTER = 0xffff;

/** DEL is in every encoding and in no name or tag, and it passes through JSON as it is. */
const ESCAPE_MARK = "\x7f";
const ESCAPE_DIGITS = 6;
const ESCAPE = new RegExp(`${ESCAPE_MARK}((?:0[\\da-f]|10)[\\da-f]{4})`, "g");
const MARK_OR_BEYOND_ASCII = /[\x7f-\u{10ffff}]/gu;

/** Asks a database which characters it can hold. */
export async function readRepertoire(session: pg.Client): Promise<Repertoire> {
  const { rows } = await session.query<{ name: string; width: number }>(`
    SELECT getdatabaseencoding() AS name,
      pg_encoding_max_length(pg_char_to_encoding(getdatabaseencoding())) AS width`);
  const [encoding] = rows;
  if (!encoding || UNRESTRICTED_ENCODINGS.includes(encoding.name)) return "all";

  const last = encoding.width === 1 ? LAST_SINGLE_BYTE_CHARACTER : LAST_MULTI_BYTE_CHARACTER;
  const candidates: string[] = [];
  for (let point = FIRST_BEYOND_ASCII; point <= last; point++) {
    candidates.push(Buffer.from(String.fromCodePoint(point)).toString("hex"));
  }
  // PostgreSQL tells only by failing to convert. A DO block returns nothing, so it sets a variable.
  await session.query(`DO $$
    DECLARE hex text; held text := '';
    BEGIN
      FOREACH hex IN ARRAY CAST('{${candidates.join()}}' AS text[]) LOOP
        BEGIN
          held := held || convert_from(decode(hex, 'hex'), 'UTF8');
        EXCEPTION WHEN untranslatable_character THEN NULL;
        END;
      END LOOP;
      PERFORM set_config('flipdrop.repertoire', held, false);
    END $$`);
  const held = await session.query<{ text: string }>(
    "SELECT current_setting('flipdrop.repertoire') AS text",
  );
  return new Set(held.rows[0]?.text);
}

/** @returns A function that makes any text a parameter which the database can hold. */
export function textEscaping(repertoire: Repertoire): TextChange {
  if (repertoire === "all") return (text) => text.replaceAll(ESCAPE_MARK, escapeCharacter);
  return (text) =>
    text.replace(MARK_OR_BEYOND_ASCII, (character) =>
      repertoire.has(character) ? character : escapeCharacter(character),
    );
}

/**
 * Makes an adapter and its transactions take any text as a parameter.
 * @param adapter - Is changed in place.
 */
export function installTextEscaping(adapter: Adapter, escapeText: TextChange): void {
  const startTransaction = adapter.startTransaction.bind(adapter);
  adapter.startTransaction = async (isolationLevel) =>
    wrapQueries(await startTransaction(isolationLevel), escapeText);
  wrapQueries(adapter, escapeText);
}

function wrapQueries<T extends SqlQueryable>(target: T, escapeText: TextChange): T {
  const queryRaw = target.queryRaw.bind(target);
  const executeRaw = target.executeRaw.bind(target);
  const escaped = (query: SqlQuery): SqlQuery => ({
    ...query,
    args: mapStrings(query.args, escapeText),
  });
  target.executeRaw = (query: SqlQuery): Promise<number> => executeRaw(escaped(query));
  target.queryRaw = async (query: SqlQuery): Promise<SqlResultSet> => {
    const result = await queryRaw(escaped(query));
    return { ...result, rows: result.rows.map((row) => mapStrings(row, unescapeText)) };
  };
  return target;
}

/** @returns The values, with each text among them changed. */
export function mapStrings(values: readonly unknown[], change: TextChange): unknown[] {
  return values.map((value) => {
    if (typeof value === "string") return change(value);
    return Array.isArray(value) ? mapStrings(value, change) : value;
  });
}

function escapeCharacter(character: string): string {
  return ESCAPE_MARK + (character.codePointAt(0) ?? 0).toString(16).padStart(ESCAPE_DIGITS, "0");
}

/** Escapes are read in every encoding, since a dump that is restored into a UTF8 database still has them. */
export function unescapeText(text: string): string {
  if (!text.includes(ESCAPE_MARK)) return text;
  return text.replace(ESCAPE, (_escape, hex: string) =>
    String.fromCodePoint(Number.parseInt(hex, 16)),
  );
}
