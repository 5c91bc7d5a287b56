// PGN, for any game. The players' tags are named after their colours, and seat 0 comes first.
import { SEATS } from "../../engine/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { createRules, findKind } from "../../engine/games.ts";
import type { PositionText } from "../../engine/opening.ts";
import { assertAccepted, type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import type { Result, Rules } from "../../engine/rules.ts";
import { dottedDate } from "./dates.ts";
import { DIALECTS, kindNamed, rulesSuggestedBy, variantOf } from "./dialects.ts";
import {
  cannotHold,
  type ImportContext,
  notPlayed,
  type TextFormat,
  unreadable,
  type VerifiedGame,
} from "./format.ts";
import { measurePgn, type PgnParts, parsePgn, writeTag } from "./pgn-syntax.ts";
import { type RecordedResult, readPoints, splitOffResult } from "./recorded-result.ts";
import { headingOf, importSheet } from "./scoresheet.ts";

const NAME = "pgn";
const POSITION = /^(.+) ([XO])$/i;
const WRAP = /(.{1,79})(?: |$)/g;
const TERMINATIONS: Partial<Record<Result["reason"], string>> = {
  timeout: "time forfeit",
  aborted: "abandoned",
};

export const pgn: TextFormat = {
  name: NAME,
  extension: "pgn",
  mediaType: "text/plain",
  filler: /^(?:\s|%.*)*/,
  collection: { separator: "\n", remark: "%" },
  // SGF's comments may hold anything, so a tag counts only if no such game has begun before it.
  recognises: (head: string): boolean =>
    /^[ \t]*\[[ \t]*\w+[ \t]*"|^1\.[^{\r\n]*\{/m.test(head.split(/\(\s*;/)[0] ?? ""),
  measure: measurePgn,
  read,
  write,
};

function read(text: string, context: ImportContext): OrRefusal<VerifiedGame> {
  const parts = parsePgn(text);
  if (parts instanceof Refusal) return parts;
  const { tags, movetext } = parts;
  if (tags.size === 0 && movetext.trim() === "") return unreadable("There is no game here.");
  const rules = readRules(parts);
  if (rules instanceof Refusal) return rules;
  const position = readStart(parts, rules);
  if (position instanceof Refusal) return position;
  const { moves, result } = splitOffResult(movetext, rules);
  const recordedResult = readResult(parts, result);
  if (recordedResult instanceof Refusal) return recordedResult;

  const { colors } = assertAccepted(findKind(rules.kind));
  // A file that does not use the game's own colours may use those of chess, where White starts.
  const [first, second] = colors.some((color) => tags.has(color)) ? colors : ["white", "black"];
  const names = [tags.get(first), tags.get(second)] as const;
  const heading = { names, event: tags.get("event"), date: tags.get("date") };
  return importSheet({ format: NAME, ...heading, rules, position, moves, recordedResult }, context);
}

function readRules({ tags, movetext }: PgnParts): OrRefusal<Rules> {
  if (Number(tags.get("komi") ?? 0) !== 0) return notPlayed("games with komi");
  const variant = tags.get("variant");
  const hasMoves = readPoints(movetext.trim()) instanceof Refusal;
  const kind = variant ? kindNamed(variant)?.kind : rulesSuggestedBy(hasMoves ? movetext : "").kind;
  if (kind === undefined) return notPlayed(`the variant ${quote(variant ?? "")}`);
  const settings = tags.get("rules") || "{}";
  try {
    return createRules(kind, JSON.parse(settings));
  } catch {
    return notPlayed(`by the rules ${quote(settings)}`);
  }
}

function readStart({ tags }: PgnParts, { kind }: Rules): OrRefusal<PositionText | undefined> {
  const text = tags.get("position") ?? tags.get("fen");
  if (text === undefined) return undefined;
  const fen = DIALECTS[kind]?.readFen(text);
  if (fen) return fen;
  const [, rows, mover] = POSITION.exec(text) ?? [];
  if (rows !== undefined) return { rows, turn: mover?.toUpperCase() === "X" ? 0 : 1 };
  return new Refusal(
    "invalid_position",
    `${quote(text)} is not a position. Give its rows with / between them, a space, and X or O to move.`,
  );
}

function readResult({ tags }: PgnParts, closing: string): OrRefusal<RecordedResult | undefined> {
  const tagged = readPoints(tags.get("result") ?? "");
  if (tagged instanceof Refusal) return tagged;
  const closed = assertAccepted(readPoints(closing));
  if (tagged && closed && tagged.winner !== closed.winner) {
    return new Refusal(
      "result_mismatch",
      `The Result tag is ${quote(tagged.text)}, but the moves close with ${quote(closing)}. Correct one.`,
    );
  }
  const recordedResult = tagged ?? closed;
  const termination = tags.get("termination")?.toLowerCase() ?? "";
  if (recordedResult)
    return { ...recordedResult, reason: /\btime/.test(termination) ? "timeout" : undefined };
  const isAborted = termination === TERMINATIONS.aborted;
  return isAborted ? { text: termination, winner: null, reason: "aborted" } : undefined;
}

function write(game: Game): OrRefusal<string> {
  const { rules, setup, line, result } = game;
  if (rules.roll) return cannotHold("PGN", "random events");
  const { names, event, date } = headingOf(game);
  const { title, colors } = assertAccepted(findKind(rules.kind));
  const variant = variantOf(rules);
  const points = writePoints(result);
  const tags = {
    Event: event ?? "?",
    Site: "?",
    Date: dottedDate(date),
    Round: "?",
    ...Object.fromEntries(SEATS.map((seat) => [capitalised(colors[seat]), names[seat]])),
    Result: points,
    Termination: result && TERMINATIONS[result.reason],
    Variant: title,
    Rules: variant && JSON.stringify(variant),
    Position: setup.position && `${setup.position.rows.join("/")} ${"XO"[setup.position.turn]}`,
  };
  const head = Object.entries(tags).map(([name, value]) => (value ? writeTag(name, value) : ""));
  const moves = line.map(
    ({ move }, ply) => `${ply % 2 === 0 ? `${ply / 2 + 1}. ` : ""}${rules.notation.spell(move)}`,
  );
  return `${head.join("")}\n${[...moves, points].join(" ").replace(WRAP, "$1\n")}`;
}

function writePoints(result: Result | null): string {
  if (!result || result.reason === "aborted") return "*";
  if (result.score) return result.score.join("-");
  if (result.winner === null) return "1/2-1/2";
  return result.winner === 0 ? "1-0" : "0-1";
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
