import { z } from "zod";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { healthSchema } from "../schemas.ts";
import type { Monitoring } from "../services/monitoring.ts";

/** Monitors add parameters of their own. */
const anyQuery = z.looseObject({});

/** Adds the routes that monitoring systems ask. */
export function monitoringRoutes(http: HttpServer, monitoring: Monitoring): void {
  const routes = http.section("Server", { prefix: "" });
  routes.get("/health", {
    operationId: "getHealth",
    summary: "Check that moves can be stored",
    callers: ["anybody"],
    querystring: anyQuery,
    response: { 200: jsonReply("The database takes writes.", healthSchema) },
    async handler() {
      const stuck = await monitoring.checkHealth();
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
    async handler(_request, reply) {
      const { type, text } = await monitoring.metrics();
      return reply.type(type).send(text);
    },
  });
}
