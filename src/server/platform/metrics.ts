import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Api, Context } from "./http/api.ts";

const DURATION_BUCKETS_SECONDS = [0.001, 0.005, 0.025, 0.1, 0.5, 2, 10, 60];

/**
 * Measures and logs each reply. Both name the route and not the URL, which holds a game's id and
 * whatever a client chose to put in its query.
 * @param app - The whole app, before any route is added.
 * @param context - What else to measure.
 * @returns The metrics, for `/metrics` to show.
 */
export function observe(app: Api, context: Context): Registry {
  const { analyst, bots, ledger, openReplies, threads } = context;
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const durations = new Histogram({
    name: "flipdrop_request_duration_seconds",
    help: "Time from a request to the end of its reply, waits included.",
    labelNames: ["method", "route", "status"],
    buckets: DURATION_BUCKETS_SECONDS,
    registers,
  });
  const events = new Counter({
    name: "flipdrop_events_stored_total",
    help: "Events, such as moves, that this server has stored.",
    registers,
  });
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      async collect(): Promise<void> {
        this.set(await read());
      },
    });
  gauge("flipdrop_open_replies", "Streams and long polls that are open.", () => openReplies.count);
  gauge(
    "flipdrop_bots_thinking",
    "Bots' turns that this server is working on.",
    () => bots.thinking,
  );
  gauge("flipdrop_analyses", "Analyses and reviews under way.", () => analyst.underWay);
  gauge(
    "flipdrop_search_threads",
    "Search threads that are alive.",
    async () => (await threads.alive()).length,
  );

  ledger.observe((write) => events.inc(write.events.length));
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
  return registry;
}
