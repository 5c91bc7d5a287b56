import { z } from "zod";
import { isoTime } from "../../../formats/files/dates.ts";
import { tokenIdOf } from "../../platform/caller.ts";
import type { Api } from "../../platform/http/api.ts";
import { jsonReply, route } from "../../platform/http/operation.ts";
import { callerOf, idempotencyKeyOf } from "../../platform/http/requests/authentication.ts";
import { noBody } from "../../platform/http/schemas.ts";
import {
  issuedTokenSchema,
  newTokenBody,
  signInBody,
  signInCodeSchema,
  tokenSchema,
} from "../schemas.ts";
import { type Devices, MAX_TOKENS, SIGN_IN_MINUTES } from "../services/devices.ts";

const AS_A_PLAYER = { tags: ["Players"], callers: ["player"] } as const;

/** Adds the routes by which a player has several tokens. */
export function deviceRoutes(app: Api, devices: Devices): void {
  app.get(
    "/me/tokens",
    route({
      operationId: "listTokens",
      summary: "List your tokens",
      ...AS_A_PLAYER,
      response: { 200: jsonReply("Oldest first.", z.object({ tokens: z.array(tokenSchema) })) },
    }),
    async (request) => {
      const { playerId, token } = callerOf(request);
      const current = tokenIdOf(token);
      const tokens = (await devices.list(playerId)).map(({ id, label, createdAt }) => ({
        id,
        label,
        createdAt: createdAt === null ? null : isoTime(createdAt),
        current: id === current,
      }));
      return { tokens };
    },
  );

  app.post(
    "/me/tokens",
    route({
      operationId: "addToken",
      summary: "Get another token for the same player",
      description: `A player can have ${MAX_TOKENS}.`,
      ...AS_A_PLAYER,
      problems: ["not_allowed"],
      creates: true,
      body: newTokenBody,
      response: { 201: jsonReply("The token.", issuedTokenSchema) },
    }),
    async (request, reply) => {
      const caller = callerOf(request);
      return reply.code(201).send(await devices.add(caller, caller.playerId, request.body.label));
    },
  );

  app.delete(
    "/me/tokens/:id",
    route({
      operationId: "revokeToken",
      summary: "Revoke one of your tokens",
      description:
        "It stops within a second on every server, and its streams end. The last cannot be revoked.",
      ...AS_A_PLAYER,
      problems: ["not_allowed", "unsupported_media_type", "idempotency_mismatch"],
      params: z.object({ id: z.string().describe("The token's id.") }),
      response: { 204: z.null().describe("It is revoked.") },
    }),
    async (request, reply) => {
      await devices.revoke(callerOf(request), request.params.id);
      return reply.code(204).send(null);
    },
  );

  app.post(
    "/me/sign-in-codes",
    route({
      operationId: "createSignInCode",
      summary: "Get a code that signs another device in",
      description: `It is good once, for ${SIGN_IN_MINUTES} minutes, and replaces this token's last. The page takes it as \`/#sign-in=CODE\`.`,
      ...AS_A_PLAYER,
      creates: true,
      body: noBody,
      response: { 201: jsonReply("The code.", signInCodeSchema) },
    }),
    async (request, reply) => {
      const { code, expiresAt } = await devices.createCode(callerOf(request));
      return reply.code(201).send({ code, expiresAt: isoTime(expiresAt) });
    },
  );

  app.post(
    "/sign-in",
    route({
      operationId: "signIn",
      summary: "Exchange a sign-in code for a token",
      description: "With a random `Idempotency-Key`, a retry gets the same token.",
      tags: ["Players"],
      callers: ["anybody"],
      problems: ["invite_invalid", "not_allowed"],
      creates: true,
      body: signInBody,
      response: { 201: jsonReply("A new token of the code's player.", issuedTokenSchema) },
    }),
    async (request, reply) => {
      const { code, label } = request.body;
      return reply.code(201).send(await devices.signIn(code, label, idempotencyKeyOf(request)));
    },
  );
}
