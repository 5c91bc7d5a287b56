import { z } from "zod";
import { gameSchema, kindSchema, searchFields } from "../games/index.ts";

export const explorerQuery = z.strictObject({
  kind: kindSchema,
  moves: searchFields.moves.describe(
    "The moves from the usual start. Leave it out for the start itself.",
  ),
  scope: z
    .enum(["public", "mine"])
    .default("public")
    .describe("`mine`: games that your token created, imported or sits in."),
});

const counts = {
  games: z.int(),
  wins: z.tuple([z.int(), z.int()]).describe("By seat."),
  draws: z.int(),
};

const moveSchema = z
  .object({
    move: z.string(),
    equivalents: z
      .array(z.string())
      .describe("Moves that are the same by symmetry, and are counted with it."),
    ...counts,
  })
  .meta({ id: "ExplorerMove" });

const playerSchema = z.object({ name: z.string(), username: z.string().optional() });

const exampleSchema = gameSchema
  .pick({ id: true, result: true })
  .extend({
    players: z.tuple([playerSchema, playerSchema]),
    event: z.string().optional(),
    date: z.string().optional(),
    move: z.string().optional().describe("What was played next, spelled for your position."),
  })
  .meta({ id: "ExplorerExample" });

export const explorationSchema = z
  .object({
    ...counts,
    moves: z.array(moveSchema).describe("The most played first. A game that ended here has none."),
    examples: z.array(exampleSchema).describe("The games that this server got last."),
  })
  .meta({ id: "Exploration" });

export type Exploration = z.output<typeof explorationSchema>;
export type Counts = Pick<Exploration, keyof typeof counts>;
