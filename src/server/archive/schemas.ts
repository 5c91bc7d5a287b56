// What became of a file's games, as the API shows it.
import { z } from "zod";
import { type Game, statusOf } from "../../engine/game/game.ts";
import { nameOf } from "../../engine/players.ts";
import { REFUSAL_CODES, type Refusal } from "../../engine/refusal.ts";
import { gameSchema } from "../games/schemas/game.ts";

const MAX_DETAIL_LENGTH = 400;

const index = z.int().describe("Its place among the file's games, counted from 0.");
const named = z.object({ name: z.string() });

const summarySchema = gameSchema
  .pick({ id: true, kind: true, status: true, ply: true, result: true, imported: true })
  .extend({ index, players: z.tuple([named, named]) })
  .meta({ id: "ImportedGame" });

const rejectionSchema = z
  .object({
    index,
    line: z.int().optional().describe("In a text file: the line on which it begins, from 1."),
    code: z.enum(REFUSAL_CODES),
    detail: z.string().describe("The cause, with the move at fault."),
  })
  .meta({ id: "RejectedGame" });

export const importReportSchema = z
  .object({
    token: z.string().describe("A secret. It holds both seats of every game."),
    playerId: z.string(),
    format: z.string().describe("What the file was read as."),
    games: z.array(summarySchema).describe("As they were imported, in the file's order."),
    rejected: z.array(rejectionSchema),
  })
  .meta({ id: "ImportReport" });

export type ImportReport = z.output<typeof importReportSchema>;

/**
 * @param game - A game from a file.
 * @param index - Its place there.
 * @returns Enough to list it.
 */
export function summaryJson(game: Game, index: number): z.output<typeof summarySchema> {
  const { id, setup, players, line, result } = game;
  return {
    id,
    index,
    kind: setup.kind,
    status: statusOf(game),
    ply: line.length,
    players: [{ name: nameOf(players[0], 0) }, { name: nameOf(players[1], 1) }],
    result,
    imported: setup.imported,
  };
}

/**
 * @param refusal - Why a game of a file was not imported.
 * @param index - Its place there.
 * @param line - Where it begins, in a text file.
 * @returns The entry for `rejected`.
 */
export function rejectionJson(
  { code, detail }: Refusal,
  index: number,
  line: number | undefined,
): z.output<typeof rejectionSchema> {
  // A library's message may repeat any amount of the file. The copy lets go of the rest of it.
  const short = structuredClone(detail.slice(0, MAX_DETAIL_LENGTH));
  return { index, line, code, detail: short.replace(/\p{Cc}+/gu, " ") };
}
