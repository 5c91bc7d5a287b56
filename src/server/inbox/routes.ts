import { z } from "zod";
import { type Games, readerOf } from "../games/index.ts";
import type { HttpServer } from "../platform/http/http-server.ts";
import {
  EVENT_STREAM_TYPE,
  lastEventId,
  streamEvents,
  wantsStream,
} from "../platform/http/replies/event-stream.ts";
import { sendJsonText } from "../platform/http/replies/json-replies.ts";
import { appEventPageSchema, cursorSchema, inboxPageSchema, inboxQuery } from "./schemas.ts";
import type { Inbox, InboxPage } from "./services/inbox.ts";
import { PlayerStream } from "./services/player-stream.ts";

const STREAM_WORDS = `With \`Accept: ${EVENT_STREAM_TYPE}\` this is a stream that \`Last-Event-ID\` resumes. Swagger UI cannot show a stream: use \`curl -N\`.`;

/** An app is a player whose games are those of all its users, so both routes are one. */
const ROUTES = [
  {
    section: "Players",
    url: "/me/events",
    operationId: "listMyEvents",
    summary: "Follow all your games",
    description: `\`challenged\`, \`game-started\` and \`game-finished\` are stored, and come once and in order. ${STREAM_WORDS} The stream also has \`your-turn\` and \`offered\`, as they happen and on connecting.`,
    callers: ["player"],
    page: inboxPageSchema,
  },
  {
    section: "Apps",
    url: "/app/events",
    operationId: "listAppEvents",
    summary: "Follow all your app's games and tournaments",
    description: `\`game-started\`, \`game-finished\` and \`tournament-finished\` are stored, and come once and in order. So is \`your-turn\`, if the app's webhook has it among its \`types\`. ${STREAM_WORDS}`,
    callers: ["app"],
    page: appEventPageSchema,
  },
] as const;

/** Adds the routes that follow all the games of a player, and of an app. */
export function inboxRoutes(http: HttpServer, inbox: Inbox, games: Games): void {
  for (const { section, url, page, ...words } of ROUTES) {
    http.section(section).get(url, {
      ...words,
      problems: ["cursor_expired"],
      querystring: inboxQuery,
      response: {
        200: {
          description: "The events after `after`, in order.",
          content: {
            "application/json": { schema: page },
            [EVENT_STREAM_TYPE]: { schema: z.string() },
          },
        },
      },
      async handler(request, reply) {
        const { playerId } = request.caller;
        const { wait, limit, include, heartbeat } = request.query;
        const reader = { ...readerOf(request.caller, include), playerId };
        const isStream = wantsStream(request);
        const cursor =
          (isStream ? lastEventId(request, cursorSchema) : undefined) ?? request.query.after;
        const after = await inbox.positionOf(playerId, cursor);
        reply.header("vary", "Origin, Accept, Authorization");
        if (isStream) {
          const changes = http.openReplies.subscribe(reply, playerId);
          return streamEvents(reply, heartbeat, (send) => {
            const stream = new PlayerStream(inbox, games, reader, after, send);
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
                isDone: ({ events }) => events.length > 0,
              }),
            )
          : read());
        return sendJsonText(
          reply,
          `{"events":[${events.map(({ json }) => json).join()}],"next":"${next}"}`,
        );
      },
    });
  }
}
