import { z } from "zod";
import { isoTime } from "../../../formats/files/dates.ts";
import { tokenIdOf } from "../../platform/caller.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { idempotencyKeyOf } from "../../platform/http/requests/credentials.ts";
import { noBody } from "../../platform/http/schemas.ts";
import {
  credentialsSchema,
  issuedTokenSchema,
  newTokenBody,
  signInBody,
  signInCodeSchema,
  tokenSchema,
} from "../schemas.ts";
import { type Devices, MAX_TOKENS, SIGN_IN_MINUTES } from "../services/devices.ts";
import type { Players } from "../services/players.ts";

/** Adds the routes that issue a player's first token, and manage their others. */
export function tokenRoutes(http: HttpServer, players: Players, devices: Devices): void {
  http.section("Games").post("/tokens", {
    operationId: "createToken",
    summary: "Get a token ahead of time",
    description:
      "With a token and an `Idempotency-Key`, creating and joining are safe to retry. With `SIGNUP=closed` it needs `ADMIN_TOKEN`.",
    // This is how a client recovers from a token that the server does not know.
    callers: ["anybody", "player", "operator"],
    isForMembers: true,
    problems: ["not_allowed"],
    creates: true,
    body: newTokenBody,
    response: { 201: jsonReply("A new player.", credentialsSchema) },
    async handler({ caller, body }) {
      const { token, playerId } = await players.issue(caller, body.label);
      return { token, playerId };
    },
  });

  const routes = http.section("Players");
  routes.get("/me/tokens", {
    operationId: "listTokens",
    summary: "List your tokens",
    callers: ["player"],
    response: { 200: jsonReply("Oldest first.", z.object({ tokens: z.array(tokenSchema) })) },
    async handler(request) {
      const { playerId, token } = request.caller;
      const current = tokenIdOf(token);
      const tokens = (await devices.list(playerId)).map(({ id, label, createdAt }) => ({
        id,
        label,
        createdAt: createdAt === null ? null : isoTime(createdAt),
        current: id === current,
      }));
      return { tokens };
    },
  });

  routes.post("/me/tokens", {
    operationId: "addToken",
    summary: "Get another token for the same player",
    description: `A player can have ${MAX_TOKENS}.`,
    callers: ["player"],
    problems: ["not_allowed"],
    creates: true,
    body: newTokenBody,
    response: { 201: jsonReply("The token.", issuedTokenSchema) },
    handler: ({ caller, body }) => devices.add(caller, caller.playerId, body.label),
  });

  routes.delete("/me/tokens/:id", {
    operationId: "revokeToken",
    summary: "Revoke one of your tokens",
    description:
      "It stops within a second on every server, and its streams end. The last cannot be revoked.",
    callers: ["player"],
    problems: ["not_allowed", "unsupported_media_type", "idempotency_mismatch"],
    params: z.object({ id: z.string().describe("The token's id.") }),
    response: { 204: z.null().describe("It is revoked.") },
    handler: (request) => devices.revoke(request.caller, request.params.id),
  });

  routes.post("/me/sign-in-codes", {
    operationId: "createSignInCode",
    summary: "Get a code that signs another device in",
    description: `It is good once, for ${SIGN_IN_MINUTES} minutes, and replaces this token's last. The page takes it as \`/#sign-in=CODE\`.`,
    callers: ["player"],
    creates: true,
    body: noBody,
    response: { 201: jsonReply("The code.", signInCodeSchema) },
    async handler({ caller }) {
      const { code, expiresAt } = await devices.createCode(caller);
      return { code, expiresAt: isoTime(expiresAt) };
    },
  });

  routes.post("/sign-in", {
    operationId: "signIn",
    summary: "Exchange a sign-in code for a token",
    description: "With a random `Idempotency-Key`, a retry gets the same token.",
    callers: ["anybody"],
    problems: ["invite_invalid", "not_allowed"],
    creates: true,
    body: signInBody,
    response: { 201: jsonReply("A new token of the code's player.", issuedTokenSchema) },
    handler: (request) =>
      devices.signIn(request.body.code, request.body.label, idempotencyKeyOf(request)),
  });
}
