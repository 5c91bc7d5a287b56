import type { FastifyInstance } from "fastify";
import type { OpenReplies } from "./replies/open-replies.ts";

/** How long requests under way get to finish when the server stops. */
const CLOSING_GRACE_MS = 3000;
const IDLE_SWEEP_MS = 20;

/**
 * Makes closing the app end streams and long polls, and let other requests finish.
 * @param app - The whole app.
 */
export function closeGracefully(app: FastifyInstance, openReplies: OpenReplies): void {
  app.addHook("preClose", async () => {
    openReplies.closeAll();
    // A kept-alive connection would otherwise stay open after its last reply.
    const sweep = setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS).unref();
    const cutOff = setTimeout(() => app.server.closeAllConnections(), CLOSING_GRACE_MS).unref();
    app.server.once("close", () => {
      clearInterval(sweep);
      clearTimeout(cutOff);
    });
  });
}
