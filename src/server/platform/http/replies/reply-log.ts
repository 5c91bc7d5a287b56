import type { FastifyInstance } from "fastify";
import { Histogram } from "prom-client";
import type { Metrics } from "../../metrics.ts";

const DURATION_BUCKETS_SECONDS = [0.001, 0.005, 0.025, 0.1, 0.5, 2, 10, 60];

/**
 * Records each reply, in the metrics and in the log. Both name the route and not the URL, which
 * holds a game's id and whatever a client chose to put in its query.
 * @param app - The whole app, before any route is added.
 */
export function recordReplies(app: FastifyInstance, metrics: Metrics): void {
  const durations = new Histogram({
    name: "flipdrop_request_duration_seconds",
    help: "Time from a request to the end of its reply, waits included.",
    labelNames: ["method", "route", "status"],
    buckets: DURATION_BUCKETS_SECONDS,
    registers: metrics.registers,
  });
  app.addHook("onResponse", (request, reply, done) => {
    const labels = {
      method: request.method,
      route: request.routeOptions.url ?? "unknown",
      status: reply.statusCode,
    };
    durations.observe(labels, reply.elapsedTime / 1000);
    request.log[reply.statusCode < 400 ? "debug" : "info"](labels, "Replied");
    done();
  });
}
