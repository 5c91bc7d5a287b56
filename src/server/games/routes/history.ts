import type { FastifyReply } from "fastify";
import { z } from "zod";
import { ApiError } from "../../platform/api-error.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import {
  EVENT_STREAM_TYPE,
  lastEventId,
  streamEvents,
  wantsStream,
} from "../../platform/http/replies/event-stream.ts";
import { JsonList, sendJsonText, streamJson } from "../../platform/http/replies/json-replies.ts";
import { heartbeatSchema, limitSchema, waitSchema } from "../../platform/http/schemas.ts";
import type { GameRecord } from "../game-record.ts";
import { gameParams, versionSchema } from "../schemas/common.ts";
import { eventSchema, moveRecordSchema, movesJson } from "../schemas/history.ts";
import type { Games } from "../services/games.ts";
import type { EventText } from "../services/reading/game-events.ts";

/** Fewer events than this fit a socket's buffer, so their reply does not wait for its reader. */
const LONG_HISTORY_EVENTS = 100;
/** What a reply keeps in memory besides its game: a batch of events, and a socket's buffer. */
const REPLY_BYTES = 128 * 1024;

const eventsQuery = z.strictObject({
  after: z
    .union([versionSchema, z.literal("now")], "Give a version, or now")
    .default(0)
    .describe("The last version that you have; `now` skips all that is stored."),
  wait: waitSchema.describe("For a list: seconds to hold the reply until there is an event."),
  limit: limitSchema.optional().describe("For a list: the most events. By default it has all."),
  heartbeat: heartbeatSchema,
});

const eventList = z.object({
  events: z.array(eventSchema),
  next: versionSchema.describe("Pass it as `after` for what follows."),
});

const streamedVersion = z.coerce.number().pipe(versionSchema);

/** Adds the routes that tell a game's past, and follow it live. */
export function historyRoutes(http: HttpServer, { reader, events: gameEvents }: Games): void {
  const routes = http.section("History");
  /** @returns What gives the room back before the reply ends; null if so few events need none. */
  const takeRoom = (
    reply: FastifyReply,
    { bytes }: GameRecord,
    events: number,
  ): (() => void) | null =>
    events > LONG_HISTORY_EVENTS ? http.longReplies.acquire(reply, bytes + REPLY_BYTES) : null;

  const sendList = async (
    reply: FastifyReply,
    record: GameRecord,
    after: number,
    limit = Number.POSITIVE_INFINITY,
  ): Promise<FastifyReply> => {
    const next = Math.min(record.game.version, after + limit);
    const batches = jsonOf(gameEvents.after(record, after, next));
    if (takeRoom(reply, record, next - after))
      return streamJson(reply, { events: new JsonList(batches), next });
    const events: string[] = [];
    for await (const batch of batches) events.push(...batch);
    return sendJsonText(reply, `{"events":[${events.join()}],"next":${next}}`);
  };

  routes.get("/games/:id/moves", {
    operationId: "listMoves",
    summary: "List the moves that stand",
    callers: ["anybody"],
    params: gameParams,
    response: {
      200: jsonReply("In order, with passes.", z.object({ moves: z.array(moveRecordSchema) })),
    },
    handler: async (request) => ({
      moves: movesJson(await reader.get(request.params.id)),
    }),
  });

  routes.get("/games/:id/events", {
    operationId: "listEvents",
    summary: "List events, or follow them live",
    description: `With \`Accept: ${EVENT_STREAM_TYPE}\` this is a stream of server-sent events. Each has its version as \`id\` and a GameEvent as \`data\`; \`Last-Event-ID\` resumes. Swagger UI cannot show a stream: use \`curl -N\`.`,
    callers: ["anybody"],
    problems: ["cursor_expired"],
    params: gameParams,
    querystring: eventsQuery,
    response: {
      200: {
        description: "The events after `after`, in order.",
        content: {
          "application/json": { schema: eventList },
          [EVENT_STREAM_TYPE]: { schema: z.string() },
        },
      },
    },
    async handler(request, reply) {
      const { id } = request.params;
      const record = await reader.getRecord(id);
      const { version } = record.game;
      const after = request.query.after === "now" ? version : request.query.after;
      reply.header("vary", "Origin, Accept");
      if (!wantsStream(request)) {
        if (after > version) throw versionLost(version, after);
        const { wait, limit } = request.query;
        if (!wait) return sendList(reply, record, after, limit);
        return http.openReplies
          .poll(reply, {
            topic: id,
            seconds: wait,
            read: () => reader.getRecord(id),
            isDone: ({ game }) => game.version > after,
          })
          .then((latest) => sendList(reply, latest, after, limit));
      }
      const start = lastEventId(request, streamedVersion) ?? after;
      const release = takeRoom(reply, record, version - start);
      const changes = http.openReplies.subscribe(reply, id);
      return streamEvents(reply, request.query.heartbeat, (send) =>
        gameEvents.follow(id, start, changes, async (events) => {
          const isOpen = await send(events);
          if (events.some((event) => event.id >= version)) release?.();
          return isOpen;
        }),
      );
    },
  });
}

function versionLost(version: number, asked: number): ApiError {
  return new ApiError(
    "cursor_expired",
    `The game is at version ${version}, so it has no version ${asked}. If it had, the database has been restored. Read it again from the start.`,
  );
}

async function* jsonOf(batches: AsyncIterable<EventText[]>): AsyncGenerator<string[]> {
  for await (const events of batches) yield events.map(({ json }) => json);
}
