import { z } from "zod";
import { label } from "../../../engine/label.ts";
import { INCLUSIONS } from "../../../formats/api/game-json.ts";
import { seatSchema } from "../../../formats/api/game-schema.ts";
import { MAX_PAGE_SIZE, severalSchema, waitSchema } from "../../platform/http/schemas.ts";
import { GAME_ID_PATTERN } from "../ids.ts";

const MAX_VERSION = 1_000_000;
const MAX_MOVE_LENGTH = 100;
const MAX_MOVES = 300;
const MAX_TEXT_LENGTH = 5000;
const MAX_ROWS = 50;

export const gameParams = z.object({ id: z.string().describe("The game's id.") });

export const versionSchema = z.int().min(0).max(MAX_VERSION);

export const plySchema = z
  .int()
  .min(0)
  .optional()
  .describe("Looks back to the board after this many moves and passes.");

export const includeSchema = z
  .enum(INCLUSIONS)
  .optional()
  .describe("Adds a field of that name to each game: the moves that stand, or its board as text.");

export const poolSchema = label.optional();

export const waitQuery = z.strictObject({
  include: includeSchema,
  wait: waitSchema.describe(
    "Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over.",
  ),
});

export const moveText = z.union(
  [z.string().max(MAX_MOVE_LENGTH), z.int()],
  'Give a move such as "d3" or "4"',
);

export const longText = z.string().max(MAX_TEXT_LENGTH);

/** The fields that say where play begins. */
export const openingFields = {
  moves: z
    .union(
      [longText, z.array(moveText).max(MAX_MOVES)],
      `Give one string such as "f5d6c3", or a list of up to ${MAX_MOVES} moves`,
    )
    .optional()
    .describe("Moves already played. Forced passes may be written or left out."),
  position: z
    .strictObject({
      rows: z
        .union(
          [z.array(longText).max(MAX_ROWS), longText],
          "Give the board's rows as a list of strings",
        )
        .describe("Top first: `X` for seat 0, `O` for seat 1, `.` for empty."),
      turn: seatSchema,
    })
    .optional()
    .describe("A start position."),
};

export const idsSchema = severalSchema(
  z.array(z.string().regex(GAME_ID_PATTERN, "Give an id")).min(1).max(MAX_PAGE_SIZE),
)
  .optional()
  .describe(
    `Only those of the list that have these ids: up to ${MAX_PAGE_SIZE}, with commas between.`,
  );
