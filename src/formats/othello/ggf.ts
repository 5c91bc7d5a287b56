// The Generic Game Format of the GGS server, which NBoard and Edax also write.
import { writeBoard } from "../../engine/board-text.ts";
import { MS_PER_SECOND } from "../../engine/clock.ts";
import type { Game } from "../../engine/game/game.ts";
import { officialResult } from "../../engine/game/ruling.ts";
import { othello } from "../../engine/othello/kind.ts";
import { leaderBy, type RecordedResult, unknownResult } from "../../engine/recorded-result.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import type { Result } from "../../engine/rules.ts";
import { dayOf, dottedDate } from "../files/dates.ts";
import { kindNamed } from "../files/dialects.ts";
import {
  cannotHold,
  type ImportContext,
  notPlayed,
  type Occasion,
  type TextFormat,
  type VerifiedGame,
  withoutHeader,
} from "../files/format.ts";
import { headingOf, importSheet } from "../files/scoresheet.ts";
import {
  commonParts,
  FILLER,
  first,
  measureTree,
  othelloSettingsOf,
  RULED,
  readProperties,
  type ValueSyntax,
  writeMoves,
  writeProperties,
} from "./properties.ts";
import { othelloRules } from "./variants.ts";

const NAME = "ggf";
/** The size among letters: `s`ynchro, `r`andom start, `k`omi, `a`nti, and a preferred colour. */
const MATCH_TYPE = /^s?(\d*)(?:[abkw]|r\d*)*$/;
const FIRST_GAME = /[;\]]\s*GM\s*\[\s*(\w)/i;
const BOARD = /^(\d+)\s([\s\S]*)([*XBOW])$/i;
/** Black's lead, then how the game ended if not on the board. */
const RESULT = /^([+-]?\d{1,3}(?:\.\d*)?)(?::([rts]))?$/i;
/** Edax gives an unfinished game a lead that no board has room for. */
const NO_RESULT = /^(\?|-127(\.0*)?)?$/;
const SECONDS_SINCE_1970 = /^\d{9,10}$/;
const ESCAPED_VALUE = String.raw`\[(?:[^\\\]]|\\.){0,200}\]`;
/** Flipdrop's first exports escaped values as SGF does. Later ones have TY straight after PC. */
const EARLY_EXPORT = new RegExp(
  String.raw`^\(;GM\[Othello\]PC\[Flipdrop\](?:(?:EV|DT)${ESCAPED_VALUE}){0,2}PB${ESCAPED_VALUE}PW${ESCAPED_VALUE}TY\[`,
);
/** A draw has no mark, since NBoard refuses GGS's `:s`. */
const ENDINGS: Partial<Record<Result["reason"], string>> = {
  resignation: ":r",
  timeout: ":t",
  adjudication: ":r",
};

export const ggf: TextFormat = {
  name: NAME,
  extension: "ggf",
  mediaType: "text/plain",
  // No remarks: NBoard and Edax stop at one.
  collection: {},
  // SGF looks the same, but gives the game a number where GGF gives its name.
  recognises: (head: string): boolean => /^[a-z]/i.test(FIRST_GAME.exec(head)?.[1] ?? ""),
  open: withoutHeader({
    filler: FILLER,
    measure: (text) => measureTree(text, syntaxOf(text)),
    read,
  }),
  write,
};

function syntaxOf(text: string): ValueSyntax {
  return EARLY_EXPORT.test(text) ? "escaped" : "plain";
}

function read(text: string, context: ImportContext): OrRefusal<VerifiedGame> {
  const properties = readProperties(text, syntaxOf(text));
  if (properties instanceof Refusal) return properties;
  const game = first(properties, "GM");
  if (game && kindNamed(game)?.kind !== othello.kind) return notPlayed(`${quote(game)} from GGF`);
  const type = first(properties, "TY").toLowerCase();
  const typedSize = MATCH_TYPE.exec(type)?.[1];
  if (typedSize === undefined) return notPlayed(`Othello of the type ${quote(type)}`);
  const board = first(properties, "BO");
  const [, size = typedSize, rows = board, mover = ""] = BOARD.exec(board) ?? [];
  const hasKomi = type.includes("k") || Number(first(properties, "KM")) !== 0;
  const rules = othelloRules({ size, misere: type.includes("a"), hasKomi });
  if (rules instanceof Refusal) return rules;
  const recordedResult = readResult(first(properties, "RE"));
  if (recordedResult instanceof Refusal) return recordedResult;

  // A move may carry its evaluation and its time: `d3/2.39/0.01`.
  const parts = commonParts(properties, rules, (value) => value.split("/", 1)[0] ?? "");
  const date = SECONDS_SINCE_1970.test(parts.date ?? "")
    ? dayOf(Number(parts.date) * MS_PER_SECOND)
    : parts.date;
  const position = board ? ({ rows, turn: /[OW]/i.test(mover) ? 1 : 0 } as const) : undefined;
  return importSheet({ ...parts, format: NAME, date, position, recordedResult }, context);
}

function readResult(text: string): OrRefusal<RecordedResult | undefined> {
  if (NO_RESULT.test(text)) return undefined;
  const [, number, ending] = RESULT.exec(text) ?? [];
  if (number === undefined) return unknownResult(text, "+4.00, -64.00:r or ?");
  const lead = Number(number);
  const reason = ending?.toLowerCase() === "t" ? "timeout" : undefined;
  return { text, winner: leaderBy(lead), reason, margin: ending ? undefined : Math.abs(lead) };
}

function write(game: Game, _log: unknown, occasion?: Occasion): OrRefusal<string> {
  const settings = othelloSettingsOf(game);
  if (!settings) return cannotHold("GGF", "any game but Othello");
  const result = officialResult(game);
  if (result?.reason === "aborted") return cannotHold("GGF", "an aborted game");
  const { size, misere } = settings;
  const { board, turn } = game.start;
  const rows = writeBoard(board).join(" ").replaceAll("X", "*").replaceAll(".", "-");
  const { names, date } = headingOf(game);
  const properties = {
    GM: othello.title,
    PC: "Flipdrop",
    TY: `${size}${misere ? "a" : ""}`,
    DT: date && dottedDate(date),
    PB: names[0],
    PW: names[1],
    RE: writeResult(result, board.cells.length),
    // NBoard refuses a game with SGF's GC or C.
    CO: [game.ruling && RULED, occasion?.comment].filter(Boolean).join(". ") || undefined,
    BO: `${size} ${rows} ${"*O"[turn]}`,
  };
  const moves = writeMoves(game.line, game.rules).join("");
  return `(;${writeProperties(properties, withoutBrackets)}${moves};)\n`;
}

/** GGF has no escapes, so a bracket in a name would end it. */
function withoutBrackets(value: string): string {
  return value.replaceAll("[", "(").replaceAll("]", ")");
}

function writeResult(result: Result | null, squares: number): string {
  if (!result) return "?";
  const { winner, reason, score = [squares, 0] } = result;
  if (winner === null) return "+0.00";
  const margin = Math.abs(score[0] - score[1]);
  return `${winner === 1 ? "-" : "+"}${margin.toFixed(2)}${ENDINGS[reason] ?? ""}`;
}
