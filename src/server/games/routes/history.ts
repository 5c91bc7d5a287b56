import { z } from "zod";
import { ApiError } from "../../platform/api-error.ts";
import type { Api } from "../../platform/http/api.ts";
import {
  EVENT_STREAM_TYPE,
  lastEventId,
  streamEvents,
  wantsStream,
} from "../../platform/http/event-stream.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { JsonList, streamJson } from "../../platform/http/json-replies.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { heartbeatSchema, noQuery } from "../../platform/http/schemas.ts";
import { gameParams, versionSchema } from "../schemas/common.ts";
import { eventSchema, moveRecordSchema, movesJson } from "../schemas/history.ts";
import type { EventText } from "../services/game-events.ts";
import type { Games } from "../services/games.ts";

/** Fewer events than this fit a socket's buffer, so their reply does not wait for its reader. */
const LONG_HISTORY_EVENTS = 100;
/** What a reply keeps in memory besides its game: a batch of events, and a socket's buffer. */
const REPLY_BYTES = 128 * 1024;

const eventsQuery = z.strictObject({
  after: versionSchema.default(0).describe("The last version that you have."),
  heartbeat: heartbeatSchema,
});

const streamedVersion = z.coerce.number().pipe(versionSchema);

/** Adds the routes that tell a game's past, and follow it live. */
export function historyRoutes(
  app: Api,
  { reader, events: gameEvents }: Games,
  { longReplies, openReplies }: HttpServer,
): void {
  app.get(
    "/games/:id/moves",
    {
      schema: {
        operation: {
          operationId: "listMoves",
          summary: "List the moves that stand",
          tags: ["History"],
          token: "none",
        },
        params: gameParams,
        querystring: noQuery,
        response: {
          200: jsonReply("In order, with passes.", z.object({ moves: z.array(moveRecordSchema) })),
        },
      },
    },
    async (request) => ({
      moves: movesJson(await reader.get(request.params.id)),
    }),
  );

  app.get(
    "/games/:id/events",
    {
      schema: {
        operation: {
          operationId: "listEvents",
          summary: "List events, or follow them live",
          description: `With \`Accept: ${EVENT_STREAM_TYPE}\` this is a stream of server-sent events. Each has its version as \`id\` and a GameEvent as \`data\`; \`Last-Event-ID\` resumes. Swagger UI cannot show a stream: use \`curl -N\`.`,
          tags: ["History"],
          token: "none",
          problems: ["cursor_expired"],
        },
        params: gameParams,
        querystring: eventsQuery,
        response: {
          200: {
            description: "The events after `after`, in order.",
            content: {
              "application/json": { schema: z.object({ events: z.array(eventSchema) }) },
              [EVENT_STREAM_TYPE]: { schema: z.string() },
            },
          },
        },
      },
    },
    async (request, reply) => {
      const record = await reader.getRecord(request.params.id);
      reply.header("vary", "Origin, Accept");
      const isStream = wantsStream(request);
      const after =
        (isStream ? lastEventId(request, streamedVersion) : undefined) ?? request.query.after;
      const { id, version } = record.game;
      if (!isStream && after > version) {
        const detail = `The game is at version ${version}, so it has no version ${after}. If it had, the database has been restored. Read it again from the start.`;
        throw new ApiError("cursor_expired", detail);
      }
      const isLong = version - after > LONG_HISTORY_EVENTS;
      const release = isLong ? longReplies.acquire(reply, record.bytes + REPLY_BYTES) : null;
      if (!isStream)
        return streamJson(reply, { events: new JsonList(jsonOf(gameEvents.after(record, after))) });
      const changes = openReplies.subscribe(reply, id);
      return streamEvents(reply, request.query.heartbeat, (send) =>
        gameEvents.follow(id, after, changes, async (events) => {
          const isOpen = await send(events);
          if (events.some((event) => event.id >= version)) release?.();
          return isOpen;
        }),
      );
    },
  );
}

async function* jsonOf(batches: AsyncIterable<EventText[]>): AsyncGenerator<string[]> {
  for await (const events of batches) yield events.map(({ json }) => json);
}
