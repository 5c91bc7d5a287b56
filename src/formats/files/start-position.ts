import type { PositionText } from "../../engine/opening.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { DIALECTS } from "./dialects.ts";

const POSITION = /^(.+) ([XO])$/i;

/** Reads a start position from a tag or a field: rows and the side to move, or the game's FEN. */
export function readStart(
  text: string | undefined,
  { kind }: Rules,
): OrRefusal<PositionText | undefined> {
  if (text === undefined) return undefined;
  const fen = DIALECTS[kind]?.readFen?.(text);
  if (fen) return fen;
  const [, rows, mover] = POSITION.exec(text) ?? [];
  if (rows !== undefined) return { rows, turn: mover?.toUpperCase() === "X" ? 0 : 1 };
  return new Refusal(
    "invalid_position",
    `${quote(text)} is not a position. Give its rows with / between them, a space, and X or O to move.`,
  );
}
