import { z } from "zod";
import { color } from "../../../engine/color.ts";
import type { MoveCommand } from "../../../engine/game/move.ts";
import { OFFER_ACTIONS } from "../../../engine/game/offers.ts";
import { label } from "../../../engine/label.ts";
import { seatSchema } from "../../../formats/api/game-schema.ts";
import { fieldError } from "../../platform/api-error.ts";
import { moveText, versionSchema } from "./common.ts";

const MAX_CODE_LENGTH = 100;

const version = versionSchema
  .optional()
  .describe("Act only if the position has not changed since this version.");

const seat = seatSchema.optional().describe("Picks a side, for a token that holds both.");

const mover = seatSchema.optional().describe("Move only if this seat is on turn.");

export const moveBody = z
  .strictObject({
    move: moveText
      .optional()
      .describe("A square such as `d3` or `4,3`, a column such as `4` or `d`, or `pass`."),
    x: z.int().optional().describe("With `y`: a square, counted from 1 at the top left."),
    y: z.int().optional(),
    column: moveText.optional().describe("Counted from 1, or as a letter."),
    version,
    seat: mover,
  })
  .meta({ id: "Move", examples: [{ move: "d3" }], minProperties: 1 });

export const passBody = z.strictObject({ version, seat: mover }).meta({ examples: [{}] });

export const resignBody = z.strictObject({ seat }).meta({ examples: [{}] });

export const offerBody = z
  .strictObject({
    action: z.enum(OFFER_ACTIONS),
    seat,
    version: version.describe(
      "Act only if the position has not changed since this version, and answer no later offer.",
    ),
  })
  .meta({ examples: [{ action: "offer" }] });

export const rulingBody = z
  .strictObject({ winner: seatSchema.nullable().describe("A seat, or null for a draw.") })
  .meta({ id: "Ruling", examples: [{ winner: 0 }] });

export const joinBody = z
  .strictObject({
    code: z
      .string()
      .trim()
      .toLowerCase()
      .max(MAX_CODE_LENGTH)
      .optional()
      .describe("For an `invite` seat."),
    name: label.optional(),
    color: color.optional(),
  })
  .meta({ id: "Join", examples: [{ name: "Guest" }] });

/**
 * @param body - A move in any of its three forms.
 * @throws ApiError unless exactly one form is given, whole.
 */
export function moveCommand({
  move,
  x,
  y,
  column,
  version,
  seat,
}: z.output<typeof moveBody>): MoveCommand {
  const forms = [move, x ?? y, column].filter((form) => form !== undefined);
  if (forms.length !== 1 || (x === undefined) !== (y === undefined)) {
    throw fieldError("move", 'Give exactly one of "move", "x" with "y", or "column".');
  }
  return { type: "move", move: x === undefined ? String(forms[0]) : `${x},${y}`, version, seat };
}
