// The French federation's WTHOR database. Its games name players and tournaments by number, and
// two other files hold the names. Each file states its own length, so they can be sent end to end.
import { columnLetter } from "../../engine/notation.ts";
import { leaderBy } from "../../engine/recorded-result.ts";
import { assertAccepted, type OrRefusal, Refusal } from "../../engine/refusal.ts";
import { readLatin1, readUint8, readUint16, readUint32 } from "../files/bytes.ts";
import {
  type BinaryFormat,
  type FileEntries,
  type ImportContext,
  notPlayed,
  unreadable,
  type VerifiedGame,
} from "../files/format.ts";
import { importSheet } from "../files/scoresheet.ts";
import { othelloRules } from "./variants.ts";

const NAME = "wthor";
const SIZE = 8;
const SQUARES = SIZE * SIZE;
const MAX_FILES = 200;

/** Where each field of a header or a game begins, and how many bytes the whole takes. */
const HEADER = {
  century: 0,
  month: 2,
  games: 4,
  names: 8,
  year: 10,
  size: 12,
  puzzles: 13,
  bytes: 16,
};
const GAME = { tournament: 0, black: 2, white: 4, score: 6, moves: 8, bytes: 68 };
/** The bytes of one name, with the zero that ends it, in WTH.JOU and WTH.TRN. */
const NAME_BYTES = { players: 20, tournaments: 26 };
const CENTURIES = [19, 20];
const MONTHS = 12;

/** A move is the byte 10 × row + column, both from 1. */
const SQUARE_NAMES = Array.from({ length: 256 }, (_, byte) =>
  byte % 10 === 0 ? `byte${byte}` : `${columnLetter((byte % 10) - 1)}${Math.floor(byte / 10)}`,
);

type Table = keyof typeof NAME_BYTES;

/** The files of one upload. The tables are without their headers. */
type Database = { readonly games: Uint8Array[] } & Partial<Record<Table, Uint8Array>>;

export const wthor: BinaryFormat = { name: NAME, recognises: beginsWithHeader, entries, content };

function content(bytes: Uint8Array): Uint8Array[] {
  const database = splitFiles(bytes);
  return database instanceof Refusal ? [bytes] : database.games;
}

function beginsWithHeader(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER.bytes) return false;
  return (
    CENTURIES.includes(readUint8(bytes, HEADER.century)) && readUint8(bytes, HEADER.month) <= MONTHS
  );
}

function* entries(bytes: Uint8Array): FileEntries {
  const database = splitFiles(bytes);
  if (database instanceof Refusal) {
    yield database;
    return;
  }
  for (const file of database.games) {
    const year = readUint16(file, HEADER.year);
    const count = readUint32(file, HEADER.games);
    for (let index = 0; index < count; index++) {
      const start = HEADER.bytes + index * GAME.bytes;
      if (start + GAME.bytes > file.length) {
        yield {
          read: () => unreadable(`The file is cut short after ${index} of its ${count} games.`),
        };
        break;
      }
      yield {
        read: (context) =>
          readGame(file.subarray(start, start + GAME.bytes), year, database, context),
      };
    }
  }
}

function splitFiles(bytes: Uint8Array): OrRefusal<Database> {
  const database: Database = { games: [] };
  for (let rest = bytes, files = 1; rest.length > 0; files++) {
    if (files > MAX_FILES)
      return new Refusal("too_large", `Send ${MAX_FILES} WTHOR files at most.`);
    const offset = bytes.length - rest.length;
    if (!beginsWithHeader(rest))
      return unreadable(`A WTHOR header should begin at byte ${offset}, and none does.`);
    const games = readUint32(rest, HEADER.games);
    let length = HEADER.bytes + games * GAME.bytes;
    if (games > 0) {
      const size = readUint8(rest, HEADER.size) || SIZE;
      if (size !== SIZE)
        return unreadable(`WTHOR games on a board of size ${size} cannot be read.`);
      if (readUint8(rest, HEADER.puzzles) === 1) return notPlayed("WTHOR's solitaires");
      database.games.push(rest.subarray(0, length));
    } else if (readUint16(rest, HEADER.names) > 0) {
      const table = (["players", "tournaments"] as const).find((each) => isTable(rest, each));
      if (!table) return unreadable(`The list of names at byte ${offset} is damaged.`);
      length = tableLength(rest, table);
      database[table] = rest.subarray(HEADER.bytes, length);
    }
    rest = rest.subarray(length);
  }
  return database.games.length > 0
    ? database
    : unreadable("This WTHOR file holds no games. Those are in the .wtb files.");
}

function tableLength(file: Uint8Array, table: Table): number {
  return HEADER.bytes + readUint16(file, HEADER.names) * NAME_BYTES[table];
}

/** The two tables have the same header, so they are told apart by where they would end. */
function isTable(file: Uint8Array, table: Table): boolean {
  const length = tableLength(file, table);
  return length === file.length || beginsWithHeader(file.subarray(length));
}

function readGame(
  game: Uint8Array,
  year: number,
  database: Database,
  context: ImportContext,
): OrRefusal<VerifiedGame> {
  const nameAt = (table: Table, field: number): string | undefined => {
    const start = readUint16(game, field) * NAME_BYTES[table];
    const names = database[table];
    return names && readLatin1(names, start, start + NAME_BYTES[table]).split("\0", 1)[0];
  };
  const played = game.subarray(GAME.moves, game.findLastIndex((byte) => byte !== 0) + 1);
  const black = readUint8(game, GAME.score);
  const score = [black, SQUARES - black] as const;
  if (black > SQUARES) return unreadable(`Black's score is ${black}, which no game can reach.`);
  return importSheet(
    {
      format: NAME,
      rules: assertAccepted(othelloRules({ size: String(SIZE) })),
      names: [nameAt("players", GAME.black), nameAt("players", GAME.white)],
      event: nameAt("tournaments", GAME.tournament),
      date: String(year),
      moves: Array.from(played, (byte) => SQUARE_NAMES[byte] as string),
      recordedResult: { text: score.join("-"), winner: leaderBy(score[0] - score[1]), score },
    },
    context,
  );
}
