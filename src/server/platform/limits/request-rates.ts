import type { FastifyInstance, onRequestHookHandler } from "fastify";
import { RateLimit } from "./rate-limit.ts";

/** Each of these is a multiple of what one token may do. */
const ADDRESS_SHARE = 10;
const TOKENLESS_SHARE = 5;
const CREATING_SHARE = 0.1;

function limitingHook(perToken: number, what: string): onRequestHookHandler {
  const limit = new RateLimit({
    what,
    window: "a minute",
    perToken,
    tokenless: perToken * TOKENLESS_SHARE,
    perAddress: perToken * ADDRESS_SHARE,
  });
  return (request, _reply, done) => {
    limit.spend(request);
    done();
  };
}

/**
 * Limits every request, to unknown routes too, and more tightly those to routes whose operation says
 * `creates: true`.
 * @param app - The whole app, before any route is added.
 * @param perToken - Requests a minute for one token; 0 for no limits.
 */
export function limitRates(app: FastifyInstance, perToken: number): void {
  if (perToken === 0) return;
  const limitCreating = limitingHook(perToken * CREATING_SHARE, "creating requests");
  app.addHook("onRequest", limitingHook(perToken, "requests"));
  app.addHook("onRoute", (route) => {
    if (route.schema?.operation?.creates)
      route.onRequest = [limitCreating, route.onRequest ?? []].flat();
  });
}
