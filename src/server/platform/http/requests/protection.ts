import cors from "cors";
import type { FastifyInstance } from "fastify";
import { ApiError } from "../../api-error.ts";
import { shedOverload } from "../../limits/overload.ts";
import { limitRates } from "../../limits/request-rates.ts";
import type { Settings } from "../../settings.ts";
import { sendProblem } from "../replies/problems.ts";
import { isFromOtherSite, isWrite } from "./cross-site.ts";
import { paceUnreadBody } from "./unread-body.ts";

const LOCALHOST = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const PREFLIGHT_CACHE_SECONDS = 7200;
const OTHER_SITE = new ApiError(
  "origin_not_allowed",
  "Pages of other sites may not write to this server. Its operator can add the page's origin to CORS_ORIGINS, or to an app's origins; a proxy in front must pass the Host header.",
);

/**
 * Adds what every route needs on the open internet: safe headers, CORS, refusal of cross-site
 * writes, rate limits and shedding of overload.
 * @param app - The whole app, before any route is added.
 */
export function protect(app: FastifyInstance, { corsOrigins, rateLimit }: Settings): void {
  app.addHook("onRequest", (request, reply, done) => {
    // Replies hold users' text and secrets: never to be run as a page, nor reused unchecked.
    reply.header("x-content-type-options", "nosniff");
    if (request.method !== "POST") reply.header("cache-control", "private, no-cache");
    paceUnreadBody(request, reply);
    // A pipelined request waits until its reply has the connection. Node would never tell a reply
    // that is still queued that the client has left, and whatever it held would be held for good.
    if (reply.raw.socket) done();
    else reply.raw.once("socket", () => setImmediate(done));
  });
  // CORS comes first, so that a page can read the refusals of the other two. Only browsers send an
  // Origin, and other requests skip it, which @fastify/cors does not allow.
  const corsFor = (origin: cors.CorsOptions["origin"]): ReturnType<typeof cors> =>
    cors({
      origin,
      methods: ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
      exposedHeaders: ["Allow", "Content-Disposition", "Date", "ETag", "Location", "Retry-After"],
      maxAge: PREFLIGHT_CACHE_SECONDS,
    });
  const allowsAll = corsOrigins?.includes("*") ?? false;
  const [allow, withhold] = [corsFor(allowsAll ? "*" : true), corsFor([])];
  const isListed = (origin: string): boolean =>
    allowsAll || (corsOrigins?.includes(origin) ?? LOCALHOST.test(origin));
  app.addHook("onRequest", (request, reply, done) => {
    const { origin } = request.headers;
    const answer = (isAllowed: boolean): void => {
      // CORS only keeps a page from reading the reply. Its form would still be acted on.
      if (!isAllowed && isWrite(request.method) && isFromOtherSite(request))
        sendProblem(reply, OTHER_SITE);
      else if (origin === undefined) done();
      else (isAllowed ? allow : withhold)(request.raw, reply.raw, done);
    };
    if (origin === undefined || isListed(origin)) answer(allowsAll || origin !== undefined);
    else app.identities.isAppOrigin(origin).then(answer, done);
  });
  shedOverload(app);
  limitRates(app, rateLimit);
}
