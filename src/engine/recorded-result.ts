// Parses the result that a file records or a run of moves ends with, and checks it against the moves.
import { type BySeat, opponentOf, type Seat } from "./board.ts";
import type { Ended } from "./game/events.ts";
import { findKind } from "./games.ts";
import { assertAccepted, type OrRefusal, quote, Refusal } from "./refusal.ts";
import type { Position, Result, Rules } from "./rules.ts";

/** How a game ends off the board: its event, but for the time. */
export type Ending = Omit<Ended, "at">;

/** A result as a file records it. */
export interface RecordedResult {
  /** As it was written, to be quoted. */
  readonly text: string;
  readonly winner: Seat | null;
  readonly reason?: Result["reason"] | undefined;
  readonly score?: BySeat<number> | undefined;
  /** The difference between the scores. */
  readonly margin?: number | undefined;
}

const CLOSING_RESULT = /(?<=^|[\s,;(])(\*|1\/2-1\/2|½-½|\d{1,3}[-–]\d{1,3})\)?$/;
const POINTS = /^(\d{1,3})\s*[-–:]\s*(\d{1,3})$/;
const DRAW = /^(1\/2\s*-\s*1\/2|½\s*-\s*½|0\.5\s*-\s*0\.5|draw|=)$/i;
const NO_RESULT = /^[*?]*$/;

/**
 * @param lead - Seat 0's score less seat 1's.
 * @returns The seat that is ahead, or null.
 */
export function leaderBy(lead: number): Seat | null {
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}

/**
 * @param text - `1-0`, `0-1`, `1/2-1/2`, `*` or a score such as `34-30`, seat 0 first.
 * @returns The result; nothing for a game that goes on; or a refusal of any other text.
 */
export function readPoints(text: string): OrRefusal<RecordedResult | undefined> {
  if (NO_RESULT.test(text)) return undefined;
  if (DRAW.test(text)) return { text, winner: null };
  const points = POINTS.exec(text);
  if (!points) return unknownResult(text, "34-30, 1-0, 0-1, 1/2-1/2 or *");
  const score = [Number(points[1]), Number(points[2])] as const;
  const total = score[0] + score[1];
  // No game ends with no points given: it is what some programs write before there is a result.
  if (total === 0) return undefined;
  return { text, winner: leaderBy(score[0] - score[1]), score: total > 1 ? score : undefined };
}

/**
 * @param text - A result that could not be read.
 * @param examples - Results that its format allows.
 * @returns The refusal.
 */
export function unknownResult(text: string, examples: string): Refusal {
  return new Refusal("unreadable_file", `${quote(text)} is not a result. Write ${examples}.`);
}

/**
 * @param text - Moves, perhaps with a result after them.
 * @param rules - Their game. Where it keeps no score, `3-4` is two moves.
 * @returns The two apart; the result is empty if there is none.
 */
export function splitOffResult(text: string, rules: Rules): { moves: string; result: string } {
  const found = CLOSING_RESULT.exec(text.trimEnd());
  const result = found?.[1] ?? "";
  const recordedResult = readPoints(result);
  const isScore = !(recordedResult instanceof Refusal) && recordedResult?.score !== undefined;
  if (!found || (!rules.score && (isScore || result === "0-0"))) return { moves: text, result: "" };
  return { moves: text.slice(0, found.index).replace(/\($/, ""), result };
}

/**
 * Returns a refusal if a record's result and the one after its moves name different winners, else null.
 * @param subject - What the format calls the first, to begin the message.
 */
export function refuseConflictingResults(
  stated: RecordedResult | undefined,
  closing: RecordedResult | undefined,
  subject = "The result",
): Refusal | null {
  if (!stated || !closing || stated.winner === closing.winner) return null;
  return new Refusal(
    "result_mismatch",
    `${subject} is ${quote(stated.text)}, but the moves close with ${quote(closing.text)}. Correct one.`,
  );
}

/**
 * Returns the ending that gives a game its recorded result. If the moves have already ended the
 * game, returns null when they agree with the record and a refusal when they do not.
 * @param position - After all the recorded moves.
 */
export function endingFor(
  rules: Rules,
  position: Position,
  recordedResult: RecordedResult,
): OrRefusal<Ending | null> {
  const { result, turn } = position;
  if (result) {
    return agrees(rules, position, result, recordedResult)
      ? null
      : mismatch(rules, result, recordedResult);
  }
  const { winner, reason, score } = recordedResult;
  if (reason === "aborted") return { type: "aborted", seat: turn };
  const awarded = score && rules.score ? { score } : {};
  if (winner === null) return { type: "drawn", seat: turn, ...awarded };
  const type = reason === "timeout" ? "timed-out" : "resigned";
  return { type, seat: opponentOf(winner), ...awarded };
}

function agrees(
  rules: Rules,
  position: Position,
  result: Result,
  recordedResult: RecordedResult,
): boolean {
  // Programs differ on whether the empty squares count.
  const counts = [result.score, rules.score?.(position)].filter((score) => score !== undefined);
  if (recordedResult.score)
    return counts.some((score) => String(score) === String(recordedResult.score));
  if (recordedResult.winner !== result.winner || recordedResult.reason === "aborted") return false;
  return (
    recordedResult.margin === undefined ||
    counts.some(([a, b]) => Math.abs(a - b) === recordedResult.margin)
  );
}

function mismatch({ kind }: Rules, { winner, score }: Result, { text }: RecordedResult): Refusal {
  const { colors } = assertAccepted(findKind(kind));
  const points = score ? ` ${(winner === 1 ? score.toReversed() : score).join("-")}` : "";
  const outcome = `${winner === null ? "a draw" : `${colors[winner]} wins`}${points}.`;
  return new Refusal(
    "result_mismatch",
    `The recorded result is ${quote(text)}, but the moves end otherwise: ${outcome} Correct the result, or remove it.`,
  );
}
