import { jsonReply } from "../platform/http/operation.ts";
import { closedSignal } from "../platform/http/replies/reply-closed.ts";
import { logOperatorAction } from "../platform/operator-log.ts";
import type { Platform } from "../platform/platform.ts";
import { pruneBody, prunedSchema } from "./schemas.ts";
import type { PruningRuns } from "./services/runs.ts";

/** Adds the route that prunes. */
export function pruneRoute({ http, log }: Pick<Platform, "http" | "log">, runs: PruningRuns): void {
  http.section("Operator").post("/admin/prune", {
    operationId: "prune",
    summary: "Delete what nobody has touched",
    description:
      "It takes unfinished games, tournaments that never began, old events, and anonymous players who then have nothing. It never takes a finished game, an imported one, or one that will end by itself.",
    callers: ["operator"],
    body: pruneBody,
    response: { 200: jsonReply("How many went, or would go.", prunedSchema) },
    async handler({ caller, body }, reply) {
      const pruned = await runs.run(caller, body, closedSignal(reply));
      if (!body.dryRun)
        logOperatorAction(log, "prune", { idleDays: body.idleDays, ...pruned, next: undefined });
      return pruned;
    },
  });
}
