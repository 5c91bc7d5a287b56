import { z } from "zod";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { nextPageSchema, pageCursorSchema, pageSizeSchema } from "../../platform/http/schemas.ts";
import { readPage } from "../../platform/paging.ts";
import { storedImportJson, storedImportSchema } from "../schemas.ts";
import type { ImportHistory } from "../services/import-history.ts";

/** The time and the id of the last import on a page. */
const CURSOR = /^(\d{1,15})~(\w{1,40})$/;

const query = z.strictObject({
  limit: pageSizeSchema,
  cursor: pageCursorSchema(CURSOR),
});

const page = z
  .object({
    imports: z.array(storedImportSchema),
    next: nextPageSchema,
  })
  .meta({ id: "ImportList" });

/** Adds the routes that list a player's imports, and undo one. */
export function importHistoryRoutes(http: HttpServer, history: ImportHistory): void {
  const routes = http.section("Files");
  routes.get("/me/imports", {
    operationId: "listOwnImports",
    summary: "List your imports, newest first",
    description: "One that was cut off is among them, and so can be undone.",
    callers: ["player"],
    querystring: query,
    response: { 200: jsonReply("One page.", page) },
    async handler(request) {
      const { limit, cursor = "" } = request.query;
      const [, createdAt, id] = CURSOR.exec(cursor) ?? [];
      const after = id === undefined ? undefined : { createdAt: Number(createdAt), id };
      const { rows, next } = await readPage(
        limit,
        (count) => history.list(request.caller.playerId, count, after),
        (last) => `${last.createdAt}~${last.id}`,
      );
      return { imports: rows.map(storedImportJson), next };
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
    response: { 204: z.null().describe("It is undone.") },
    handler: (request) => history.undo(request.caller, request.params.importId),
  });
}
