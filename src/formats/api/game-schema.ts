// The game as the API shows it. These schemas give both its types and its documentation.

import { z } from "zod";
import { SEATS } from "../../engine/board.ts";
import { OFFER_TYPES, VISIBILITIES } from "../../engine/game/events.ts";
import { STATUSES } from "../../engine/game/game.ts";
import { GAME_KINDS, RESULT_REASONS } from "../../engine/games.ts";
import { CONTROLS } from "../../engine/players.ts";
import { timeSchema } from "./time.ts";

export const seatSchema = z.literal(SEATS).meta({ id: "Seat", description: "Seat 0 moves first." });

export const kindSchema = z.enum(GAME_KINDS.map(({ kind }) => kind)).meta({ id: "Kind" });

const bySeat = <Item extends z.ZodType>(
  item: Item,
): z.ZodReadonly<z.ZodTuple<[Item, Item], null>> => z.tuple([item, item]).readonly();

const cellSchema = z
  .object({ x: z.int(), y: z.int() })
  .meta({ id: "Cell", description: "Counted from 1 at the top left." });

export const boardSchema = z
  .object({
    width: z.int(),
    height: z.int(),
    cells: z.array(z.array(seatSchema.nullable())).describe("`cells[row][column]`, top row first."),
  })
  .meta({ id: "Board" });

const playerSchema = z
  .object({
    seat: seatSchema,
    name: z.string().describe("Free text. Anybody can sit under any name."),
    username: z.string().optional().describe("The player's, which nobody else can claim."),
    color: z.string(),
    control: z.enum(CONTROLS),
    level: z.int().optional().describe("A bot's strength."),
    player: z
      .string()
      .optional()
      .describe(
        "The `playerId` that holds the seat or has it reserved. In a public game only its players are told whom a seat is reserved for.",
      ),
    user: z
      .string()
      .optional()
      .describe("An app's own id for the player. Only its key is shown it."),
    joined: z.boolean(),
    reserved: z
      .literal(true)
      .optional()
      .describe("The seat is not joined, and only one player may join it."),
    rating: z.int().optional().describe("In a finished rated game: the rating before it."),
    ratingChange: z.int().optional().describe("In a finished rated game: what it added to that."),
  })
  .meta({ id: "Player" });

const lastMoveSchema = z
  .object({
    seat: seatSchema,
    move: z.string().describe("In its standard spelling."),
    cell: cellSchema.nullable().describe("Where the piece went; null for a pass."),
    flipped: z.array(cellSchema).optional().describe("The discs that it turned over."),
    announcements: z.array(z.string()).describe("One for each random event that followed."),
  })
  .meta({ id: "LastMove" });

const clockSchema = z
  .object({
    initial: z.number().optional(),
    increment: z.number().optional(),
    perMove: z.number().optional(),
    remainingMs: bySeat(z.number()).describe(
      "What each seat had as the turn began, or as the game was resigned or drawn.",
    ),
    started: bySeat(z.boolean()).describe("A seat's clock runs only after its first move."),
    deadline: timeSchema
      .nullable()
      .describe(
        "When the mover loses on time or the game is aborted. Null while one of the server's bots is on turn.",
      ),
  })
  .meta({ id: "Clock" });

const resultSchema = z
  .object({
    winner: seatSchema.nullable(),
    reason: z.enum(RESULT_REASONS),
    cells: z
      .array(cellSchema)
      .readonly()
      .optional()
      .describe("With `connection`: the cells that won."),
    score: bySeat(z.int()).optional().describe("With `discs`: the tournament score."),
  })
  .meta({ id: "Result" });

const offerSchema = z
  .object({ type: z.enum(OFFER_TYPES), by: seatSchema, version: z.int() })
  .meta({ id: "Offer" });

/** Metadata for a schema with `kind` and `rules`, by which a generated type narrows the one from the other. */
export const RULES_BY_KIND = {
  oneOf: GAME_KINDS.map(({ kind, settings }) => ({
    type: "object",
    properties: {
      kind: { const: kind },
      rules: { $ref: `#/components/schemas/${settings.meta()?.id}` },
    },
    required: ["kind", "rules"],
  })),
};

export const gameSchema = z
  .object({
    id: z.string(),
    kind: kindSchema,
    rules: z.union(GAME_KINDS.map(({ settings }) => settings)),
    status: z.enum(STATUSES),
    version: z.int().describe("Counts events, and rises by one with each."),
    ply: z.int().describe("Counts moves and passes."),
    turn: seatSchema.nullable().describe("Null unless the game is being played."),
    players: bySeat(playerSchema),
    board: boardSchema,
    legalMoves: z.array(z.string()).describe("Each can be posted as it is."),
    moves: z
      .array(z.string())
      .optional()
      .describe("With `include=moves`: the moves and passes that stand."),
    ascii: z.string().optional().describe("With `include=ascii`: the board as text."),
    emoji: z.string().optional().describe("With `include=emoji`: the board for a chat."),
    score: bySeat(z.int()).optional().describe("Pieces on the board, in games that count them."),
    lastMove: lastMoveSchema.nullable(),
    clock: clockSchema.nullable(),
    rated: z.boolean(),
    forfeitAt: timeSchema
      .optional()
      .describe("In a rated game without a clock: when the mover loses by staying away."),
    expiresAt: timeSchema
      .optional()
      .describe("With a challenge or an open seat: when the game is called off."),
    offer: offerSchema.nullable(),
    result: resultSchema.nullable(),
    abortedBy: seatSchema
      .optional()
      .describe("The seat whose player called the game off before it began, or declined it."),
    ruling: z
      .object({ winner: seatSchema.nullable(), score: bySeat(z.int()).optional() })
      .optional()
      .describe(
        "What its tournament counts and exports give, if that is not `result`. Ratings go by `result`.",
      ),
    visibility: z.enum(VISIBILITIES),
    tag: z.string().optional(),
    pool: z
      .string()
      .optional()
      .describe("The rating list that it counts in. Only its players and its app are shown it."),
    metadata: z
      .unknown()
      .optional()
      .describe("What its app keeps with it. Only that app's key is shown it."),
    createdAt: timeSchema,
    updatedAt: timeSchema.describe("When its last event happened."),
    finishedAt: timeSchema.nullable(),
    tournament: z
      .object({ id: z.string(), round: z.int() })
      .optional()
      .describe("Present if a tournament made the game."),
    sought: z.literal(true).optional().describe("Present if seeks paired its players."),
    rematchId: z.string().optional().describe("The game that follows this one."),
    rematchOf: z.string().optional().describe("The game that this one follows."),
    imported: z
      .object({
        format: z.string(),
        event: z.string().optional(),
        date: z.string().optional(),
        site: z.string().optional(),
        round: z.string().optional(),
      })
      .optional()
      .describe("Present if the game came from a file."),
    you: z
      .object({ seats: z.array(seatSchema) })
      .optional()
      .describe("Present if the request had a token: the seats that it holds."),
  })
  .meta({ id: "Game", ...RULES_BY_KIND });

export type GameJson = z.output<typeof gameSchema>;
