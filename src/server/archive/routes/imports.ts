import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { VISIBILITIES } from "../../../engine/game/events.ts";
import { label, printableText } from "../../../engine/label.ts";
import { READ_FORMATS } from "../../../formats/files/registry.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { JsonList, streamJson } from "../../platform/http/replies/json-replies.ts";
import { nextPageSchema, pageCursorSchema, pageSizeSchema } from "../../platform/http/schemas.ts";
import { RateLimit } from "../../platform/limits/rate-limit.ts";
import { chunksOf } from "../../platform/paging.ts";
import { MAX_FILE_BYTES, MAX_IMPORT_GAMES } from "../limits.ts";
import {
  IMPORT_CURSOR,
  importReportSchema,
  storedImportSchema,
  undoneImportSchema,
} from "../schemas.ts";
import type { Imports } from "../services/imports.ts";
import { acceptUploads, withUpload } from "./uploads.ts";

const ITEMS_PER_PART = 200;
/** The most that file systems allow. */
const MAX_FILE_NAME_LENGTH = 255;
/** Imported games an hour, as multiples of `RATE_LIMIT`. By default one token may import the whole WTHOR database twice. */
const GAMES_PER_TOKEN = 5;
const GAMES_PER_ADDRESS = 10;

const query = z.strictObject({
  format: z.enum(READ_FORMATS).optional().describe("Needed only if the file is not recognised."),
  firstColumn: z
    .literal([0, 1])
    .optional()
    .describe("What the file calls Connect Four's leftmost column, if not 1."),
  // Nobody types it, and so an odd character is no reason to refuse the file.
  fileName: z
    .string()
    .max(MAX_FILE_NAME_LENGTH)
    .overwrite(printableText)
    .optional()
    .describe("Is shown in your list of imports, and nowhere else."),
  tag: label.optional().describe("Is given to each game that is stored."),
  visibility: z
    .enum(VISIBILITIES)
    .optional()
    .describe("`public` shows each game that is stored in the public list and the explorer."),
});

const file = z.unknown().meta({ type: "string", format: "binary" });

const importList = z
  .object({ imports: z.array(storedImportSchema), next: nextPageSchema })
  .meta({ id: "ImportList" });

const progressList = z.object({
  imports: z.array(z.object({ done: z.int(), total: z.int() }).meta({ id: "ImportProgress" })),
});

/** Adds the routes that take a file of games in, list a player's imports and undo one. */
export function importRoutes(http: HttpServer, imports: Imports, rateLimitSetting: number): void {
  const rateLimit = rateLimitSetting || Number.POSITIVE_INFINITY;
  const budget = new RateLimit({
    what: "imported games",
    window: "an hour",
    perToken: rateLimit * GAMES_PER_TOKEN,
    tokenless: rateLimit * GAMES_PER_TOKEN,
    perAddress: rateLimit * GAMES_PER_ADDRESS,
  });
  http.section("Files", { parseBodies: acceptUploads }).post("/imports", {
    bodyLimit: MAX_FILE_BYTES,
    operationId: "importFile",
    summary: "Import a file of games",
    description: `The body is the file as it is, with any content type: up to ${MAX_FILE_BYTES / 2 ** 20} MiB and ${MAX_IMPORT_GAMES} games. Text is UTF-8 unless the content type names a charset. Without a token you get a new one. A game that you have already is not stored again, and keeps its tag and visibility.`,
    callers: ["anonymous", "player"],
    isForMembers: true,
    problems: ["token_invalid", "unreadable_file", "not_allowed"],
    creates: true,
    consumes: ["application/octet-stream"],
    querystring: query,
    body: file,
    response: {
      201: jsonReply("The games that arrived, and why any did not.", importReportSchema),
    },
    async handler(request, reply) {
      const spend = (games: number): void => budget.spend(request, games);
      const { games, rejected, ...rest } = await withUpload(request, (upload) =>
        imports.run(request.caller, { ...upload, ...request.query, spend }),
      );
      return streamJson(reply, {
        ...rest,
        games: new JsonList(inBatches(games)),
        rejected: new JsonList(inBatches(rejected)),
      });
    },
  });

  const routes = http.section("Files");
  routes.get("/imports", {
    operationId: "listImports",
    summary: "See how far your imports have come",
    callers: ["player"],
    response: { 200: jsonReply("Those under way, in games, oldest first.", progressList) },
    handler: async (request) => ({ imports: imports.progressOf(request.caller.playerId) }),
  });

  routes.get("/me/imports", {
    operationId: "listOwnImports",
    summary: "List your imports, newest first",
    description: "One that was cut off is among them, and so can be undone.",
    callers: ["player"],
    querystring: z.strictObject({ limit: pageSizeSchema, cursor: pageCursorSchema(IMPORT_CURSOR) }),
    response: { 200: jsonReply("One page.", importList) },
    async handler(request) {
      const { limit, cursor } = request.query;
      const { rows, next } = await imports.list(request.caller.playerId, limit, cursor);
      return { imports: rows, next };
    },
  });

  routes.delete("/imports/:importId", {
    operationId: "undoImport",
    summary: "Undo an import",
    description:
      "It deletes the import's games. A game stays if another import holds it too, if it has been played on since, or if it was played here. It stays public only while a public import holds it.",
    callers: ["player"],
    problems: ["not_found", "not_allowed"],
    params: z.object({
      importId: z.string().regex(/^\w+$/, "Give an importId").describe("From the import's reply."),
    }),
    querystring: z.strictObject({
      counts: z.boolean().optional().describe("`true`: says what became of its games."),
    }),
    response: {
      200: jsonReply("With `counts`: it is undone.", undoneImportSchema),
      204: z.null().describe("It is undone."),
    },
    async handler({ caller, params, query: { counts } }, reply) {
      const undone = await imports.undo(caller, params.importId);
      return counts ? undone : reply.code(204).send(null);
    },
  });
}

/** A report can run to megabytes, which would hold other requests up if written at once. */
async function* inBatches(items: readonly object[]): AsyncGenerator<string[]> {
  for (const some of chunksOf(items, ITEMS_PER_PART)) {
    yield some.map((item) => JSON.stringify(item));
    await setImmediate();
  }
}
