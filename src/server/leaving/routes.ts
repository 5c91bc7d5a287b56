import { z } from "zod";
import { logOperatorAction } from "../platform/operator-log.ts";
import type { Platform } from "../platform/platform.ts";
import { playerParams } from "../players/index.ts";
import type { Leaving } from "./service.ts";

const DELETION = {
  description:
    "The tokens stop and the names are hidden at once. The server then resigns the player's games and erases their words. Games with others stay, under no name.",
  problems: ["unsupported_media_type", "idempotency_mismatch"],
  response: { 204: z.null().describe("The player is deleted. That cannot be undone.") },
} as const;

/** Adds the routes that delete a player. */
export function leavingRoutes(
  { http, log }: Pick<Platform, "http" | "log">,
  leaving: Leaving,
): void {
  http.section("Players").delete("/me", {
    ...DELETION,
    operationId: "deleteMe",
    summary: "Delete your player",
    callers: ["player"],
    async handler({ caller }) {
      const playerId = await leaving.delete(caller, caller.playerId);
      // Restoring a backup brings the player back, so the operator must know whom to delete again.
      log.warn({ action: "delete-player", playerId }, "A player has deleted their account");
    },
  });

  http.section("Operator").delete("/admin/players/:id", {
    ...DELETION,
    operationId: "deletePlayer",
    summary: "Delete any player",
    callers: ["operator"],
    problems: [...DELETION.problems, "not_allowed"],
    params: playerParams,
    async handler({ caller, params }) {
      const playerId = await leaving.delete(caller, params.id);
      logOperatorAction(log, "delete-player", { playerId });
    },
  });
}
