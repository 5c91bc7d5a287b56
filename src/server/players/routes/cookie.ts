// A browser may erase a page's storage, as Safari does after a week. It keeps a cookie that the server has set.
import { parse, serialize } from "cookie";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { ApiError } from "../../platform/api-error.ts";
import { hexDigest } from "../../platform/crypto.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { isFromOtherSite } from "../../platform/http/requests/cross-site.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { heldTokenSchema } from "../schemas.ts";
import type { Devices } from "../services/devices.ts";

/** The longest that browsers allow: 400 days. Each visit renews it. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;
const MAX_TOKENS_KEPT = 10;
const NAME_DIGITS = 12;
/** No token has it. */
const SEPARATOR = ".";

const NOT_OUR_PAGE = new ApiError(
  "origin_not_allowed",
  "Only this server's own page may exchange its cookie.",
);

/** Adds the one route that sets or reads a cookie. */
export function cookieRoute(http: HttpServer, devices: Devices): void {
  http.section("Players").post("/cookie/exchange", {
    operationId: "exchangeCookie",
    summary: "Keep a browser's tokens in a cookie, and get them back",
    description: `For the server's own page alone, whatever \`CORS_ORIGINS\` says. The request's token is added to the cookie, which keeps the last ${MAX_TOKENS_KEPT}. No other route reads it.`,
    callers: ["anybody", "player"],
    body: noBody,
    response: {
      200: jsonReply(
        "Those of the cookie's tokens that still work, the last used first.",
        z.object({ tokens: z.array(heldTokenSchema) }),
      ),
    },
    async handler(request, reply) {
      if (isFromOtherSite(request)) throw NOT_OUR_PAGE;
      const { caller, headers } = request;
      const name = cookieNameFor(request);
      const earlier = parse(headers.cookie ?? "")[name]?.split(SEPARATOR) ?? [];
      const own = caller?.role === "player" && !caller.appId ? [caller.token] : [];
      const tokens = await devices.working(
        [...new Set([...own, ...earlier])].slice(0, MAX_TOKENS_KEPT + 1),
      );
      // One that fails is kept while there is room: the server may be on the wrong database for now.
      const kept = [...new Set([...tokens.map(({ token }) => token), ...earlier])].slice(
        0,
        MAX_TOKENS_KEPT,
      );
      if (tokens.length > 0) reply.header("set-cookie", cookieOf(request, name, kept));
      reply.header("cache-control", "no-store");
      return { tokens };
    },
  });
}

/** Cookies ignore ports and schemes. With the origin in its name, no other origin's request finds it. */
function cookieNameFor({ headers }: FastifyRequest): string {
  return `flipdrop-${hexDigest(headers.origin ?? "", NAME_DIGITS)}`;
}

/** It has no `Path`, so a browser sends it to this route's folder alone, under whatever prefix a proxy adds. */
function cookieOf({ headers, protocol }: FastifyRequest, name: string, tokens: string[]): string {
  return serialize(name, tokens.join(SEPARATOR), {
    maxAge: LIFETIME_SECONDS,
    httpOnly: true,
    sameSite: "strict",
    secure: headers.origin ? headers.origin.startsWith("https:") : protocol === "https",
  });
}
