// The formats that the API writes, and what became of an imported file's games.

import { z } from "zod";
import { VISIBILITIES } from "../../engine/game/events.ts";
import { type Game, statusOf } from "../../engine/game/game.ts";
import { nameOf } from "../../engine/players.ts";
import { isoTime } from "../../formats/files/dates.ts";
import type { TextFormat } from "../../formats/files/format.ts";
import { TEXT_FORMATS, WRITTEN_FORMATS } from "../../formats/files/registry.ts";
import { gameSchema } from "../games/index.ts";
import { ERROR_CODES } from "../platform/api-error.ts";
import type { Import } from "./repository.ts";

/** The time and the id of the last import on a page. */
export const IMPORT_CURSOR = /^(\d{1,15})~(\w{1,40})$/;

export const exportFormat = z
  .enum(WRITTEN_FORMATS)
  .default("json")
  .describe("Only `json` holds every game, and all of it.")
  .transform((wanted) => TEXT_FORMATS.find(({ name }) => name === wanted) as TextFormat);

const index = z.int().describe("Its place among the file's games, counted from 0.");
const named = z.object({ name: z.string() });

const summarySchema = gameSchema
  .pick({ id: true, kind: true, status: true, ply: true, result: true, imported: true })
  .extend({
    index,
    players: z.tuple([named, named]),
    known: z
      .literal(true)
      .optional()
      .describe("You had this game already, under this id. It was not stored again."),
  })
  .meta({ id: "ImportedGame" });

const rejectionSchema = z
  .object({
    index,
    line: z.int().optional().describe("In a text file: the line on which it begins, from 1."),
    code: z.enum(ERROR_CODES),
    detail: z.string().describe("The cause, with the move at fault."),
  })
  .meta({ id: "RejectedGame" });

export const importReportSchema = z
  .object({
    token: z
      .string()
      .describe("A secret. It holds both seats of every game. It is empty for an app."),
    playerId: z.string(),
    importId: z.string().describe("To undo it with."),
    format: z.string().describe("What the file was read as."),
    games: z.array(summarySchema).describe("As they were imported, in the file's order."),
    rejected: z.array(rejectionSchema),
  })
  .meta({ id: "ImportReport" });

export const storedImportSchema = importReportSchema
  .pick({ importId: true, format: true })
  .extend({
    createdAt: gameSchema.shape.createdAt,
    fileName: z.string().optional(),
    games: z
      .int()
      .describe(
        "How many games it holds now: those that it stored, or shares with another import.",
      ),
    finished: z.boolean().describe("False while it is under way, and if it was cut off."),
    records: z.int().describe("How many games the file held, whatever became of them."),
    tag: z.string().optional(),
    visibility: z.enum(VISIBILITIES),
  })
  .meta({ id: "Import" });

export const undoneImportSchema = z
  .object({
    deleted: z.int().describe("How many games were deleted."),
    kept: z
      .int()
      .describe("How many stay, since another import holds them or they have been played on."),
  })
  .meta({ id: "UndoneImport" });

export type ListedImport = z.output<typeof storedImportSchema>;
export type UndoneImport = z.output<typeof undoneImportSchema>;
export type ImportedGame = z.output<typeof summarySchema>;
export type RejectedGame = z.output<typeof rejectionSchema>;
export type ImportReport = z.output<typeof importReportSchema>;

/**
 * @param index - The game's place in its file.
 * @returns Enough to list it.
 */
export function importedGameJson(game: Game, index: number, isKnown: boolean): ImportedGame {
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
    known: isKnown || undefined,
  };
}

/**
 * @param games - How many it holds.
 * @returns An import as the API lists it.
 */
export function storedImportJson(stored: Import, games: number): ListedImport {
  const { id, format, fileName, unfinished, createdAt, records, tag, visibility } = stored;
  return {
    importId: id,
    format,
    createdAt: isoTime(createdAt),
    fileName: fileName ?? undefined,
    games,
    finished: !unfinished,
    records,
    tag: tag ?? undefined,
    visibility: storedImportSchema.shape.visibility.parse(visibility),
  };
}
