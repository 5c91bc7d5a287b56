import { capitalised } from "../../engine/players.ts";
// PGN, for any game. The players' tags are named after their colours, and seat 0 comes first.

import { SEATS } from "../../engine/board.ts";
import type { GameEvent } from "../../engine/game/events.ts";
import type { Game } from "../../engine/game/game.ts";
import { createRules, findKind } from "../../engine/games.ts";
import {
  type RecordedResult,
  readPoints,
  refuseConflictingResults,
  splitOffResult,
} from "../../engine/recorded-result.ts";
import { assertAccepted, type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import type { Result, Rules } from "../../engine/rules.ts";
import { dottedDate } from "./dates.ts";
import { kindNamed, misstatesResults, rulesSuggestedBy, variantOf } from "./dialects.ts";
import { columnEvidenceOf } from "./first-column.ts";
import type { Occasion } from "./format.ts";
import {
  type ColumnEvidence,
  cannotHold,
  notPlayed,
  type ReadContext,
  type TextFormat,
  unreadable,
  type VerifiedGame,
  withoutHeader,
} from "./format.ts";
import {
  annotationsOfPgn,
  measurePgn,
  PGN_FILLER,
  PGN_LINE,
  type PgnParts,
  parsePgn,
  writeTag,
} from "./pgn-syntax.ts";
import { headingOf, importSheet, withoutImpliedPasses, writePoints } from "./scoresheet.ts";
import { readStart } from "./start-position.ts";

const NAME = "pgn";
const WRAP = /(.{1,79})(?: |$)/g;
/** Values of the Termination tag that give no cause for an early end. */
const NO_TERMINATION = /^(?:normal|unterminated|[?-]*)$/;
/** A third number after a move number, at the very end: the stump of a move number or a result. */
const STUMP = /\d\.\s*\w+\s+\w+\s+[\d/-]+$/;
const TAIL_LENGTH = 40;
const CUT_OFF = unreadable(
  "The game seems to be cut off: it stops before its end, with no result after the moves. If it is whole, add its result there, or * if it goes on.",
);
/** The Termination of a game whose result has been overruled. */
const RULED = "adjudication";
const TERMINATIONS: Partial<Record<Result["reason"], string>> = {
  timeout: "time forfeit",
  aborted: "abandoned",
};

export const pgn: TextFormat = {
  name: NAME,
  extension: "pgn",
  mediaType: "text/plain",
  collection: { separator: "\n", remark: "%" },
  // SGF's comments may hold anything, so a tag counts only if no such game has begun before it.
  recognises: (head: string): boolean => PGN_LINE.test(head.split(/\(\s*;/)[0] ?? ""),
  open: withoutHeader({
    filler: PGN_FILLER,
    measure: measurePgn,
    read,
    columnEvidenceIn,
    annotationsIn: (text, { notation }) => annotationsOfPgn(text, notation),
  }),
  write,
};

function columnEvidenceIn(text: string): ColumnEvidence | undefined {
  // Most games are of squares, and need not be parsed twice.
  if (/\d\.\s?[a-j]\d/i.test(text.slice(-TAIL_LENGTH))) return undefined;
  const parts = parsePgn(text);
  if (parts instanceof Refusal) return undefined;
  const rules = readRules(parts);
  return rules instanceof Refusal ? undefined : columnEvidenceOf(rules, parts.movetext);
}

function read(text: string, context: ReadContext): OrRefusal<VerifiedGame> {
  const parts = parsePgn(text);
  if (parts instanceof Refusal) return parts;
  const { tags, movetext } = parts;
  if (tags.size === 0 && movetext.trim() === "") return unreadable("There is no game here.");
  const rules = readRules(parts, context.rules);
  if (rules instanceof Refusal) return rules;
  const position = readStart(tags.get("position") ?? tags.get("fen"), rules);
  if (position instanceof Refusal) return position;
  const { moves, result } = splitOffResult(movetext, rules);
  const recordedResult = readResult(parts, result);
  if (recordedResult instanceof Refusal) return recordedResult;
  const entries = rules.notation.split(moves);
  const mayBeCutOff = result === "" && tags.size > 0;
  // Such a stump would be played as a column, and could even win.
  if (mayBeCutOff && rules.notation.unit === "column" && STUMP.test(text.slice(-TAIL_LENGTH)))
    return CUT_OFF;

  const { colors } = assertAccepted(findKind(rules.kind));
  // A file that does not use the game's own colours may use those of chess, where White starts.
  const [first, second] = colors.some((color) => tags.has(color)) ? colors : ["white", "black"];
  const names = [tags.get(first), tags.get(second)] as const;
  const site = tags.get("site");
  return importSheet(
    {
      format: NAME,
      names,
      event: tags.get("event"),
      date: tags.get("date"),
      site,
      round: tags.get("round"),
      rules,
      position,
      moves: entries,
      recordedResult,
      misstatesResults: misstatesResults(rules, site),
      isRuled: tags.get("termination")?.toLowerCase() === RULED,
      unlessFinished: mayBeCutOff && !statesEarlyEnd(parts, entries.length) ? CUT_OFF : undefined,
    },
    context,
  );
}

/** Whether the tags give a cause for an early end, and no more moves than the game has. */
function statesEarlyEnd({ tags }: PgnParts, plies: number): boolean {
  const hasCause = !NO_TERMINATION.test(tags.get("termination")?.toLowerCase() ?? "");
  return hasCause && plies >= (Number(tags.get("plycount")) || 1);
}

function readRules({ tags, movetext }: PgnParts, given?: Rules): OrRefusal<Rules> {
  if (Number(tags.get("komi") ?? 0) !== 0) return notPlayed("games with komi");
  const variant = tags.get("variant");
  if (given && !variant && !tags.get("rules")) return given;
  const hasPosition = tags.has("position") || tags.has("fen");
  const hasMoves = readPoints(movetext.trim()) instanceof Refusal;
  const kind = variant
    ? kindNamed(variant)?.kind
    : rulesSuggestedBy(hasMoves ? movetext : "", hasPosition).kind;
  if (kind === undefined) return notPlayed(`the variant ${quote(variant ?? "")}`);
  const settings = tags.get("rules") || "{}";
  try {
    return createRules(kind, JSON.parse(settings));
  } catch {
    return notPlayed(`by the rules ${quote(settings)}`);
  }
}

function readResult({ tags }: PgnParts, closing: string): OrRefusal<RecordedResult | undefined> {
  const tagged = readPoints(tags.get("result") ?? "");
  if (tagged instanceof Refusal) return tagged;
  const closed = assertAccepted(readPoints(closing));
  const conflict = refuseConflictingResults(tagged, closed, "The Result tag");
  if (conflict) return conflict;
  const recordedResult = tagged ?? closed;
  const termination = tags.get("termination")?.toLowerCase() ?? "";
  if (recordedResult)
    return { ...recordedResult, reason: /\btime/.test(termination) ? "timeout" : undefined };
  const isAborted = termination === TERMINATIONS.aborted;
  return isAborted ? { text: termination, winner: null, reason: "aborted" } : undefined;
}

function write(game: Game, log: readonly GameEvent[], occasion?: Occasion): OrRefusal<string> {
  const { rules, setup, result } = game;
  if (rules.roll) return cannotHold("PGN", "random events");
  const { names, event, date, site, round } = headingOf(game, occasion);
  const { title, colors } = assertAccepted(findKind(rules.kind));
  const variant = variantOf(rules);
  const points = writePoints(game, log);
  const line = withoutImpliedPasses(game);
  const termination = game.ruling ? RULED : result && TERMINATIONS[result.reason];
  const tags = {
    Event: event ?? "?",
    Site: site ?? "?",
    Date: dottedDate(date),
    Round: round ?? "?",
    ...Object.fromEntries(SEATS.map((seat) => [capitalised(colors[seat]), names[seat]])),
    Result: points,
    Variant: title,
    Rules: variant && JSON.stringify(variant),
    Position: setup.position && `${setup.position.rows.join("/")} ${"XO"[setup.position.turn]}`,
    // A stated termination vouches for the moves, so their number shows if some are cut off.
    PlyCount: termination && String(line.length),
    Termination: termination,
  };
  const head = Object.entries(tags).map(([name, value]) => (value ? writeTag(name, value) : ""));
  const moves = line.map(
    ({ move }, ply) => `${ply % 2 === 0 ? `${ply / 2 + 1}. ` : ""}${rules.notation.spell(move)}`,
  );
  const comment = occasion?.comment ? [`{${occasion.comment.replace(/[{}[\]%]/g, "?")}}`] : [];
  return `${head.join("")}\n${[...moves, ...comment, points].join(" ").replace(WRAP, "$1\n")}`;
}
