import { officialResult } from "../../engine/game/ruling.ts";
import { RULED } from "./properties.ts";
// The Smart Game Format, in which Othello is game 2.

import { sgfLibrary } from "#sgf-loader";
import { type Board, emptyBoard, opponentOf, type Seat, withPieces } from "../../engine/board.ts";
import { writeBoard } from "../../engine/board-text.ts";
import type { Game } from "../../engine/game/game.ts";
import { columnNumber } from "../../engine/notation.ts";
import type { PositionText } from "../../engine/opening.ts";
import {
  type RecordedResult,
  refuseConflictingResults,
  unknownResult,
} from "../../engine/recorded-result.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import { PASS, type Result, type Rules } from "../../engine/rules.ts";
import type { Occasion } from "../files/format.ts";
import {
  type Annotations,
  cannotHold,
  type ImportContext,
  notPlayed,
  type TextFormat,
  type VerifiedGame,
  withoutHeader,
} from "../files/format.ts";
import { headingOf, importSheet, withoutImpliedPasses } from "../files/scoresheet.ts";
import {
  commonParts,
  FILLER,
  first,
  measureTree,
  othelloSettingsOf,
  type Properties,
  propertyName,
  readProperties,
  SIDES,
  writeMoves,
  writeProperties,
} from "./properties.ts";
import { othelloRules } from "./variants.ts";

const NAME = "sgf";
const OTHELLO = "2";
const GO = "1";
const MISERE = /mis[eè]re|anti/i;
/** What each property that sets a board up puts on its squares. */
const SETUP = [
  ["AB", 0],
  ["AW", 1],
  ["AE", null],
] as const;
const WIN = /^([BW])(?:\+(?:(\d+(?:\.\d*)?)|(T(?:ime)?)|R(?:esign)?|F(?:orfeit)?)?)?$/i;
const RESIGN = /^resign(?:s|ed)?$/i;
/** The properties that comment on a move. */
const COMMENTS = ["C", "BM", "DO", "IT", "TE"];
const CHARSET = /(?<=[;\]\s])CA\[([\w-]+)\]/;

export const sgf: TextFormat = {
  name: NAME,
  extension: "sgf",
  mediaType: "text/plain",
  // No remarks: NBoard and Edax stop at one.
  collection: {},
  charsetIn: (head: string): string | undefined => CHARSET.exec(head)?.[1],
  recognises: (head: string): boolean => /\(\s*;[\s;]*[a-z]+\s*\[/i.test(head),
  open: withoutHeader({
    filler: FILLER,
    measure: (text) => measureTree(text, "escaped"),
    read,
    annotationsIn,
  }),
  write,
};

function read(text: string, context: ImportContext): OrRefusal<VerifiedGame> {
  const properties = readProperties(text, "escaped");
  if (properties instanceof Refusal) return properties;
  const game = first(properties, "GM") || OTHELLO;
  if (game !== OTHELLO) return notPlayed(game === GO ? "Go" : `SGF's game ${quote(game)}`);
  const rules = othelloRules({
    size: first(properties, "SZ").replace(/^(\d+):\1$/, "$1"),
    misere: MISERE.test(first(properties, "RU")),
    hasKomi: Number(first(properties, "KM")) !== 0,
  });
  if (rules instanceof Refusal) return rules;
  const position = readSetup(properties, rules);
  if (position instanceof Refusal) return position;
  const stated = readResult(first(properties, "RE"));
  if (stated instanceof Refusal) return stated;
  const last = properties.moves.at(-1);
  const resignation =
    last && RESIGN.test(last.text)
      ? { text: `${SIDES[last.seat]}[${last.text}]`, winner: opponentOf(last.seat) }
      : undefined;
  const conflict = refuseConflictingResults(stated, resignation);
  if (conflict) return conflict;
  const moves = resignation ? properties.moves.slice(0, -1) : properties.moves;
  const parts = commonParts({ ...properties, moves }, rules, squareOf);
  const recordedResult = stated ?? resignation;
  return importSheet({ ...parts, format: NAME, position, recordedResult }, context);
}

function annotationsIn(text: string): Annotations {
  const hasComments = [...sgfLibrary().tokenizeIter(text)].some(
    ({ type, value }) => type === "prop_ident" && COMMENTS.includes(propertyName(value)),
  );
  return { variations: variationsIn(text), hasComments };
}

/** Each line of the tree ends at a bracket that closes straight after its moves. The first is the main line. */
function* variationsIn(text: string): Generator<string[]> {
  const moves: string[] = [];
  const forks: number[] = [];
  let [name, isMain, hasNewMoves] = ["", true, false];
  for (const { type, value } of sgfLibrary().tokenizeIter(text)) {
    if (value === "(") forks.push(moves.length);
    else if (value === ")") {
      if (hasNewMoves && !isMain) yield [...moves];
      [isMain, hasNewMoves] = [false, false];
      moves.length = forks.pop() ?? 0;
    } else if (type === "prop_ident") name = propertyName(value);
    else if (type === "c_value_type" && SIDES.some((side) => side === name)) {
      const move = value.slice(1, -1).trim();
      if (!RESIGN.test(move)) moves.push(squareOf(move));
      hasNewMoves = true;
    }
  }
}

/** Othello programs write `d3`, and general SGF editors two letters: `dc`. */
function squareOf(value: string): string {
  const point = value.toLowerCase();
  if (point === "" || point === "tt") return "pass";
  return /^[a-j]{2}$/.test(point) ? `${point[0]}${columnNumber(point.charAt(1))}` : value;
}

function readSetup(properties: Properties, rules: Rules): OrRefusal<PositionText> {
  const { values, late, moves } = properties;
  if (SETUP.some(([name]) => late.has(name)))
    return notPlayed("games with discs set up in mid-play");
  const { width, height } = rules.start.board;
  const isSetUp = values.has("AB") || values.has("AW");
  let board = isSetUp ? emptyBoard(width, height) : rules.start.board;
  for (const [name, piece] of SETUP) {
    for (const value of values.get(name) ?? []) {
      const squares = readRectangle(value, rules, board);
      if (squares instanceof Refusal) return squares;
      board = withPieces(board, squares, piece);
    }
  }
  const named = late.has("PL") ? "" : first(properties, "PL");
  const unnamed = isSetUp ? (moves[0]?.seat ?? 0) : 0;
  return { rows: writeBoard(board), turn: named ? (/^[W2]/i.test(named) ? 1 : 0) : unnamed };
}

/** Reads one square, or two corners as in `aa:bc`. */
function readRectangle(
  value: string,
  { notation }: Rules,
  { width, cells }: Board,
): OrRefusal<number[]> {
  const [from, to = from] = value.split(":", 2).map((corner) => notation.read(squareOf(corner)));
  if (typeof from !== "number" || typeof to !== "number" || from === PASS || to < from) {
    return new Refusal("invalid_position", `The setup names ${quote(value)}, which is no square.`);
  }
  const isInColumns = (square: number): boolean =>
    square % width >= from % width && square % width <= to % width;
  return [...cells.keys()].slice(from, to + 1).filter(isInColumns);
}

function readResult(text: string): OrRefusal<RecordedResult | undefined> {
  // Edax calls every unfinished game void.
  if (/^(\?|void)?$/i.test(text)) return undefined;
  if (/^(0|draw)$/i.test(text)) return { text, winner: null };
  const [, side, margin, time] = WIN.exec(text) ?? [];
  if (side === undefined) return unknownResult(text, "B+4, W+R, B+T, 0 or ?");
  return {
    text,
    winner: side.toUpperCase() === SIDES[0] ? 0 : 1,
    reason: time ? "timeout" : undefined,
    margin: margin ? Number(margin) : undefined,
  };
}

function write(game: Game, _log: unknown, occasion?: Occasion): OrRefusal<string> {
  const settings = othelloSettingsOf(game);
  if (!settings) return cannotHold("SGF", "any game but Othello");
  const result = officialResult(game);
  if (result?.reason === "aborted") return cannotHold("SGF", "an aborted game");
  const { board, turn } = game.start;
  const discsOf = (seat: Seat): string[] =>
    board.cells.flatMap((piece, square) =>
      piece === seat ? game.rules.notation.spell(square) : [],
    );
  const { names, event, date } = headingOf(game, occasion);
  const root = [
    { FF: "4", GM: OTHELLO, CA: "UTF-8", SZ: String(settings.size) },
    { EV: event, DT: date, PB: names[0], PW: names[1] },
    {
      RU: settings.misere ? "Misere" : undefined,
      RE: result ? writeResult(result) : undefined,
      GC: game.ruling && RULED,
      C: occasion?.comment,
      AB: discsOf(0),
      AW: discsOf(1),
      PL: SIDES[turn],
    },
  ].map((values) => writeProperties(values, sgfLibrary().escapeString));
  const moves = writeMoves(withoutImpliedPasses(game), game.rules).map((move) => `;${move}`);
  return `(;${root.join("\n")}\n${moves.join("")})\n`;
}

function writeResult({ winner, reason, score }: Result): string {
  if (winner === null) return "0";
  if (score) return `${SIDES[winner]}+${Math.abs(score[0] - score[1])}`;
  return `${SIDES[winner]}+${reason === "timeout" ? "T" : "R"}`;
}
