import type { FastifyInstance } from "fastify";
import { ApiError } from "../api-error.ts";

const CHECK_INTERVAL_MS = 500;
const MAX_EVENT_LOOP_DELAY_MS = 2000;
/** One long delay is a slow start, or a machine that was paused. Refusing requests after it would help nobody. */
const DELAYS_UNTIL_SHEDDING = 2;

const OVERLOADED = new ApiError("busy", "The server is overloaded. Try again shortly.");

/**
 * Refuses every request while the event loop is late again and again.
 * @param app - The whole app, before any route is added.
 */
export function shedOverload(app: FastifyInstance): void {
  let checkedAt = performance.now();
  let delays = 0;
  const timer = setInterval(() => {
    const now = performance.now();
    delays = now - checkedAt > MAX_EVENT_LOOP_DELAY_MS ? delays + 1 : 0;
    checkedAt = now;
  }, CHECK_INTERVAL_MS).unref();
  app.addHook("onClose", async () => clearInterval(timer));
  app.addHook("onRequest", (_request, _reply, done) =>
    done(delays >= DELAYS_UNTIL_SHEDDING ? OVERLOADED : undefined),
  );
}
