import { z } from "zod";
import { logOperatorAction } from "../../platform/operator-log.ts";
import type { Platform } from "../../platform/platform.ts";
import { tournamentParams } from "../schemas/requests.ts";
import type { TournamentRemover } from "../services/remover.ts";

/** Adds the route that deletes a tournament. */
export function removalRoute(
  { http, log }: Pick<Platform, "http" | "log">,
  remover: TournamentRemover,
): void {
  http.section("Tournaments").delete("/tournaments/:id", {
    operationId: "deleteTournament",
    summary: "Delete a tournament that is not running",
    description: "Its entries and standings go. Its games stay, and so do ratings.",
    callers: ["player", "app", "operator"],
    problems: ["game_in_progress", "unsupported_media_type", "idempotency_mismatch"],
    params: tournamentParams,
    response: { 204: z.null().describe("It is gone.") },
    async handler({ caller, params: { id } }) {
      await remover.delete(caller, id);
      if (caller.role === "operator")
        logOperatorAction(log, "deleteTournament", { tournamentId: id });
    },
  });
}
