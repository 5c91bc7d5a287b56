import { z } from "zod";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { EVENT_STREAM_TYPE, streamEvents } from "../../platform/http/replies/event-stream.ts";
import { heartbeatSchema } from "../../platform/http/schemas.ts";
import { GAME_ID_PATTERN } from "../ids.ts";
import type { Games } from "../services/games.ts";

/** Their ids fit the 8 KB that proxies allow a request's first line. */
const MAX_WATCHED_GAMES = 100;

const query = z.strictObject({
  games: z
    .string()
    .toLowerCase()
    .transform((text) => [...new Set(text.split(/[\s,]+/).filter(Boolean))])
    .refine(
      (ids) =>
        ids.length > 0 &&
        ids.length <= MAX_WATCHED_GAMES &&
        ids.every((id) => GAME_ID_PATTERN.test(id)),
      `Give 1 to ${MAX_WATCHED_GAMES} games' ids, with commas between`,
    )
    .describe(`Up to ${MAX_WATCHED_GAMES} ids, with commas between.`),
  heartbeat: heartbeatSchema,
});

/** Adds the route that follows many games on one connection. */
export function watchRoute(http: HttpServer, { events }: Games): void {
  const routes = http.section("History");
  routes.get("/events", {
    exposeHeadRoute: false,
    operationId: "watchGames",
    summary: "Watch many games on one connection",
    description:
      'A stream of server-sent events. It gives each game\'s latest GameEvent, at once and after every change, so it may skip versions or repeat one. A game that does not exist gives `{"type":"missing","id":…}`. Swagger UI cannot show a stream: use `curl -N`.',
    callers: ["anybody"],
    querystring: query,
    response: {
      200: {
        description: "The stream.",
        content: { [EVENT_STREAM_TYPE]: { schema: z.string() } },
      },
    },
    async handler({ query: { games, heartbeat } }, reply) {
      http.openReplies.reserve(reply, games.length);
      const watched = games.map((id) => ({ id, changes: http.openReplies.subscribe(reply, id) }));
      return streamEvents(reply, heartbeat, (send) =>
        events.followLatest(watched, (json) => send([{ json }])),
      );
    },
  });
}
