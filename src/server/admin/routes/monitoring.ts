import { z } from "zod";
import { jsonReply } from "../../platform/http/operation.ts";
import type { Platform } from "../../platform/platform.ts";
import { healthSchema } from "../schemas.ts";

/** Monitors add parameters of their own. */
const anyQuery = z.looseObject({});

/**
 * Adds the routes that monitoring systems ask.
 * @param checkStorage - Throws unless moves can be stored.
 */
export function monitoringRoutes(
  { http, feed, metrics }: Pick<Platform, "http" | "feed" | "metrics">,
  checkStorage: () => Promise<void>,
): void {
  const routes = http.section("Server", { prefix: "" });
  routes.get("/health", {
    operationId: "getHealth",
    summary: "Check that moves can be stored",
    callers: ["anybody"],
    querystring: anyQuery,
    response: { 200: jsonReply("The database takes writes.", healthSchema) },
    async handler() {
      await checkStorage();
      // A stuck consumer does not fail the check: every server would fail at once, though games go on.
      const stuck = feed.stuckConsumers;
      return { status: "ok" as const, stuck: stuck.length > 0 ? stuck : undefined };
    },
  });

  routes.get("/metrics", {
    operationId: "getMetrics",
    summary: "Metrics for Prometheus",
    description: "A program on the server's own machine needs no token, unless it is a proxy.",
    callers: ["operator", "loopback"],
    problems: ["banned"],
    querystring: anyQuery,
    response: {
      200: {
        description: "In Prometheus's text format.",
        content: { "text/plain": { schema: z.string() } },
      },
    },
    handler: async (_request, reply) =>
      reply.type(metrics.contentType).send(await metrics.collect()),
  });
}
