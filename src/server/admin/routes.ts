import { setImmediate } from "node:timers/promises";
import type { Registry } from "prom-client";
import { z } from "zod";
import type { Api, Context } from "../platform/http/api.ts";
import { jsonReply } from "../platform/http/operation.ts";

/**
 * Adds the routes for operators.
 * @param app - The root scope.
 * @param context - The services.
 * @param metrics - What `/metrics` shows.
 */
export function operatorRoutes(app: Api, context: Context, metrics: Registry): void {
  // Collecting takes milliseconds, so requests that arrive together share one collection.
  let collecting: Promise<string> | null = null;
  const collect = async (): Promise<string> => {
    await setImmediate();
    collecting = null;
    return metrics.metrics();
  };

  app.get(
    "/health",
    {
      schema: {
        operation: {
          operationId: "getHealth",
          summary: "Check that moves can be stored",
          tags: ["Server"],
          token: "none",
        },
        response: {
          200: jsonReply("The database takes writes.", z.object({ status: z.literal("ok") })),
        },
      },
    },
    async () => {
      await context.checkHealth();
      return { status: "ok" } as const;
    },
  );

  app.get(
    "/metrics",
    {
      schema: {
        operation: {
          operationId: "getMetrics",
          summary: "Metrics for Prometheus",
          tags: ["Server"],
          token: "none",
        },
        response: {
          200: {
            description: "In Prometheus's text format.",
            content: { "text/plain": { schema: z.string() } },
          },
        },
      },
    },
    async (_request, reply) => {
      collecting ??= collect();
      return reply.type(metrics.contentType).send(await collecting);
    },
  );
}
