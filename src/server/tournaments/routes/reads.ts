import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { GAME_ID_PATTERN, idsSchema } from "../../games/index.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import {
  EVENT_STREAM_TYPE,
  lastEventId,
  streamEvents,
} from "../../platform/http/replies/event-stream.ts";
import { sendJsonText } from "../../platform/http/replies/json-replies.ts";
import { playerOf } from "../../platform/http/requests/authentication.ts";
import {
  heartbeatSchema,
  nextPageSchema,
  pageCursorSchema,
  pageSizeSchema,
  statusesSchema,
  waitSchema,
} from "../../platform/http/schemas.ts";
import { tournamentParams } from "../schemas/requests.ts";
import { headSchema, tournamentSchema } from "../schemas/tournament.ts";
import type { TournamentViews } from "../services/views.ts";
import { TOURNAMENT_STATUSES } from "../tournament.ts";

/** A stream tells of all the changes in this time at once, since each message is the whole tournament. */
const STREAM_PAUSE_MS = 250;
/** Anybody may read these, even with a stale token. */
const FOR_ANYBODY = { callers: ["anybody", "player"] } as const;

const version = z.int().min(0);
const streamedVersion = z.coerce.number().pipe(version);

const listQuery = z.strictObject({
  scope: z
    .enum(["public", "mine"])
    .default("public")
    .describe("`mine`: those that you organise or have entered."),
  status: statusesSchema(TOURNAMENT_STATUSES),
  ids: idsSchema,
  limit: pageSizeSchema,
  cursor: pageCursorSchema(GAME_ID_PATTERN),
});

const listSchema = z
  .object({
    tournaments: z.array(headSchema),
    next: nextPageSchema,
  })
  .meta({ id: "TournamentList" });

/** Adds the routes that list tournaments, and read or follow one. */
export function readRoutes(http: HttpServer, views: TournamentViews): void {
  const routes = http.section("Tournaments");
  routes.get("/tournaments", {
    operationId: "listTournaments",
    summary: "List tournaments, newest first",
    ...FOR_ANYBODY,
    problems: ["token_invalid"],
    querystring: listQuery,
    response: { 200: jsonReply("One page.", listSchema) },
    handler(request) {
      const { scope, ...page } = request.query;
      const owner = scope === "mine" ? playerOf(request) : null;
      return views.list({ ...page, playerId: owner?.playerId ?? null });
    },
  });

  routes.get("/tournaments/:id", {
    operationId: "getTournament",
    summary: "Get a tournament",
    ...FOR_ANYBODY,
    params: tournamentParams,
    querystring: z.strictObject({
      after: version.optional().describe("With `wait`: the last version that you have."),
      wait: waitSchema.describe(
        "Seconds to hold the reply until there is a version past `after`, or without that until the tournament has ended.",
      ),
    }),
    response: { 200: jsonReply("The tournament, with its standings.", tournamentSchema) },
    async handler({ params: { id }, query: { after, wait }, caller }, reply) {
      const found = await views.current(id);
      const tournament = wait
        ? await http.openReplies.poll(reply, {
            topic: id,
            seconds: wait,
            read: () => views.stored(id),
            isDone: (now) => (after === undefined ? now.finishedAt !== null : now.version > after),
          })
        : found;
      return sendJsonText(reply, await views.text(tournament, caller));
    },
  });

  routes.get("/tournaments/:id/events", {
    exposeHeadRoute: false,
    operationId: "followTournament",
    summary: "Follow a tournament live",
    description:
      "A stream of server-sent events. Each has a version as `id` and the whole Tournament as `data`: one at once, and then up to four a second as it changes. Swagger UI cannot show a stream: use `curl -N`.",
    ...FOR_ANYBODY,
    params: tournamentParams,
    querystring: z.strictObject({
      after: version.optional().describe("A version that need not be sent again."),
      heartbeat: heartbeatSchema,
    }),
    response: {
      200: {
        description: "The stream.",
        content: { [EVENT_STREAM_TYPE]: { schema: z.string() } },
      },
    },
    async handler(request, reply) {
      const { id } = await views.current(request.params.id);
      let sent = lastEventId(request, streamedVersion) ?? request.query.after;
      const changes = http.openReplies.subscribe(reply, id);
      return streamEvents(reply, request.query.heartbeat, async (send) => {
        // A function of its own, so that no tournament is held while the stream is idle.
        const sendNew = async (): Promise<boolean> => {
          const tournament = await views.stored(id);
          if (tournament.version === sent) return true;
          sent = tournament.version;
          return send([{ id: sent, json: await views.text(tournament, request.caller) }]);
        };
        while (
          (await sendNew()) &&
          (await setTimeout(STREAM_PAUSE_MS).then(() => changes.changed()))
        );
      });
    },
  });
}
