import { z } from "zod";
import type { Games } from "../games/index.ts";
import type { HttpServer } from "../platform/http/http-server.ts";
import {
  EVENT_STREAM_TYPE,
  lastEventId,
  streamEvents,
  wantsStream,
} from "../platform/http/replies/event-stream.ts";
import { cursorSchema, inboxPageSchema, inboxQuery } from "./schemas.ts";
import type { Inbox, InboxPage } from "./services/inbox.ts";
import { PlayerStream } from "./services/player-stream.ts";

/** Adds the route that follows all of a player's games. */
export function inboxRoute(http: HttpServer, inbox: Inbox, games: Games): void {
  const routes = http.section("Players");
  routes.get("/me/events", {
    operationId: "listMyEvents",
    summary: "Follow all your games",
    description: `\`challenged\`, \`game-started\` and \`game-finished\` are stored, and come once and in order. With \`Accept: ${EVENT_STREAM_TYPE}\` this is a stream that \`Last-Event-ID\` resumes. That also has \`your-turn\` and \`offered\`, as they happen and on connecting. Swagger UI cannot show a stream: use \`curl -N\`.`,
    callers: ["player"],
    problems: ["cursor_expired"],
    querystring: inboxQuery,
    response: {
      200: {
        description: "The events after `after`, in order.",
        content: {
          "application/json": { schema: inboxPageSchema },
          [EVENT_STREAM_TYPE]: { schema: z.string() },
        },
      },
    },
    async handler(request, reply) {
      const { playerId } = request.caller;
      const { wait, limit, include, heartbeat } = request.query;
      const reader = { playerId, include };
      const isStream = wantsStream(request);
      const cursor =
        (isStream ? lastEventId(request, cursorSchema) : undefined) ?? request.query.after;
      const after = await inbox.positionOf(playerId, cursor);
      reply.header("vary", "Origin, Accept, Authorization");
      if (isStream) {
        const changes = http.openReplies.subscribe(reply, playerId);
        return streamEvents(reply, heartbeat, (send) => {
          const stream = new PlayerStream(inbox, games, reader, after, (events) =>
            send(events.map((event) => ({ id: event.id, json: JSON.stringify(event) }))),
          );
          return inbox.listening(() => stream.follow(changes));
        });
      }
      const read = (): Promise<InboxPage> => inbox.page(reader, after, limit);
      const { events, next } = await (wait
        ? inbox.listening(() =>
            http.openReplies.poll(reply, {
              topic: playerId,
              seconds: wait,
              read,
              isDone: (page) => page.events.length > 0,
            }),
          )
        : read());
      return { events, next: String(next) };
    },
  });
}
