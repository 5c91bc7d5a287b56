import { isoTime } from "../../../formats/files/dates.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { appSchema, newSessionBody, sessionSchema } from "../schemas.ts";
import type { Apps } from "../services/apps.ts";
import type { Sessions } from "../services/sessions.ts";
import type { Webhooks } from "../services/webhooks.ts";

/** Adds the routes that an app calls for itself. */
export function ownRoutes(
  http: HttpServer,
  apps: Apps,
  sessions: Sessions,
  webhooks: Webhooks,
): void {
  const routes = http.section("Apps");
  routes.get("/app", {
    operationId: "getOwnApp",
    summary: "See which app you are, and how your webhook stands",
    callers: ["app"],
    response: { 200: jsonReply("Your app.", appSchema) },
    handler: async ({ caller }) => webhooks.appJson(await apps.get(caller.playerId)),
  });

  routes.post("/app/sessions", {
    operationId: "createSession",
    summary: "Get a token for a user's browser",
    description:
      "It reads, moves, offers and resigns in that user's games, and can do nothing else.",
    callers: ["app"],
    body: newSessionBody,
    response: { 201: jsonReply("The session token.", sessionSchema) },
    async handler({ caller, body }) {
      const { token, expiresAt } = await sessions.create(caller.playerId, body);
      return { token, expiresAt: isoTime(expiresAt) };
    },
  });
}
