import underPressure from "@fastify/under-pressure";
import cors from "cors";
import type { FastifyReply } from "fastify";
import { Refusal } from "../../engine/refusal.ts";
import type { Settings } from "../../settings.ts";
import type { Api } from "../api.ts";
import { sendProblem } from "../problems.ts";
import { limitRates } from "./rate-limits.ts";

const LOCALHOST = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const PREFLIGHT_CACHE_SECONDS = 7200;
const MAX_EVENT_LOOP_DELAY_MS = 2000;
const OVERLOADED = new Refusal("busy", "The server is overloaded. Try again shortly.");

/**
 * Adds what every route needs on the open internet: safe headers, CORS, rate limits and shedding of overload.
 * @param app - The whole app, before any route is added.
 * @param settings - The origins and the rate limit.
 */
export async function protect(app: Api, { corsOrigins, rateLimit }: Settings): Promise<void> {
  app.addHook("onRequest", (request, reply, done) => {
    // Replies hold users' text and secrets: never to be run as a page, nor reused unchecked.
    reply.header("x-content-type-options", "nosniff");
    if (request.method !== "POST") reply.header("cache-control", "private, no-cache");
    // A pipelined request waits until its reply has the connection. Node would never tell a reply
    // that is still queued that the client has left, and whatever it held would be held for good.
    if (reply.raw.socket) done();
    else reply.raw.once("socket", () => setImmediate(done));
  });
  // CORS comes first, so that a page can read the refusals of the other two. Only browsers send an
  // Origin, and other requests skip it, which @fastify/cors does not allow.
  const allowOrigin = cors({
    origin: corsOrigins?.includes("*") ? "*" : (corsOrigins?.slice() ?? LOCALHOST),
    methods: ["GET", "HEAD", "POST", "DELETE"],
    exposedHeaders: ["Date", "ETag", "Location", "Retry-After"],
    maxAge: PREFLIGHT_CACHE_SECONDS,
  });
  app.addHook("onRequest", (request, reply, done) => {
    if (request.headers.origin === undefined) done();
    else allowOrigin(request.raw, reply.raw, done);
  });
  await app.register(underPressure, {
    maxEventLoopDelay: MAX_EVENT_LOOP_DELAY_MS,
    pressureHandler: (_request: unknown, reply: FastifyReply): void =>
      sendProblem(reply, OVERLOADED),
  });
  limitRates(app, rateLimit);
}
