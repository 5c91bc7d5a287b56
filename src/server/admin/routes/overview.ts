import { jsonReply } from "../../platform/http/operation.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import type { Platform } from "../../platform/platform.ts";
import { playerParams } from "../../players/index.ts";
import {
  playerDetailsSchema,
  playerListSchema,
  resetBody,
  rosterQuery,
  statsSchema,
} from "../schemas.ts";
import type { Roster } from "../services/roster.ts";
import type { Totals } from "../services/totals.ts";

const playerReply = { 200: jsonReply("The player.", playerDetailsSchema) };

/** Adds the routes by which the operator sees the server's totals and its players, and resets a player. */
export function overviewRoutes(
  { http, log }: Pick<Platform, "http" | "log">,
  totals: Totals,
  roster: Roster,
): void {
  const routes = http.section("Operator");
  routes.get("/admin/stats", {
    operationId: "getStats",
    summary: "Count the players, games and tournaments",
    callers: ["operator"],
    response: { 200: jsonReply("The totals.", statsSchema) },
    handler: () => totals.read(),
  });

  routes.get("/admin/players", {
    operationId: "listPlayers",
    summary: "List players, newest first",
    callers: ["operator"],
    querystring: rosterQuery,
    response: { 200: jsonReply("One page.", playerListSchema) },
    handler: ({ query }) => roster.page(query),
  });

  routes.get("/admin/players/:id", {
    operationId: "getPlayerDetails",
    summary: "Get any player, banned or not",
    callers: ["operator"],
    params: playerParams,
    response: playerReply,
    handler: ({ params }) => roster.details(params.id),
  });

  routes.post("/admin/players/:id/reset", {
    operationId: "resetPlayer",
    summary: "Take a player's username away, or delete their ratings",
    description: "Their games stay as they are, and so do their opponents' ratings.",
    callers: ["operator"],
    params: playerParams,
    body: resetBody,
    response: playerReply,
    async handler({ caller, params, body }) {
      const playerId = await roster.reset(caller, params.id, body);
      logOperatorAction(log, "reset-player", { playerId, ...body });
      return roster.details(playerId);
    },
  });
}
