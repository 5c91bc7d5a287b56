import { setTimeout } from "node:timers/promises";
import type { FastifyReply } from "fastify";
import { z } from "zod";
import { CSV_FILE } from "../../../formats/csv.ts";
import { EXPORT_BYTES, exportFormat } from "../../archive/index.ts";
import { ALL_AUDIENCE } from "../../games/index.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { asFile } from "../../platform/http/replies/downloads.ts";
import {
  EVENT_STREAM_TYPE,
  lastEventId,
  streamEvents,
} from "../../platform/http/replies/event-stream.ts";
import { JsonList, sendJsonText, streamJson } from "../../platform/http/replies/json-replies.ts";
import { streamOf } from "../../platform/http/replies/streaming.ts";
import { checkOperator, playerOf } from "../../platform/http/requests/authentication.ts";
import { heartbeatSchema, waitSchema } from "../../platform/http/schemas.ts";
import { gamesQuery, listQuery, roundParams, tournamentParams } from "../schemas/requests.ts";
import {
  gamesPageSchema,
  listSchema,
  roundSchema,
  standingsSchema,
  tournamentSchema,
} from "../schemas/tournament.ts";
import { TABLE_FORMATS, type TableFormat } from "../services/texts.ts";
import type { TournamentStore } from "../services/tournament-store.ts";
import type { TournamentViews } from "../services/views.ts";

/** A stream tells of all the changes in this time at once, since each message is the whole tournament. */
const STREAM_PAUSE_MS = 250;
/** Anybody may read these, even with a stale token. */
const FOR_ANYBODY = { callers: ["anybody", "player", "app"] } as const;
const TEXT = { schema: z.string() };
const TABLES = { "text/csv": TEXT, "text/plain": TEXT };

const tableQuery = z.strictObject({ format: z.enum(TABLE_FORMATS).default("json") });

const version = z.int().min(0);
const streamedVersion = z.coerce.number().pipe(version);

/** Adds the routes that list tournaments, read or follow one, and give its standings and games. */
export function readRoutes(http: HttpServer, store: TournamentStore, views: TournamentViews): void {
  const routes = http.section("Tournaments");
  routes.get("/tournaments", {
    operationId: "listTournaments",
    summary: "List tournaments, newest first",
    callers: [...FOR_ANYBODY.callers, "operator"],
    problems: ["token_invalid"],
    querystring: listQuery,
    response: { 200: jsonReply("One page.", listSchema) },
    handler(request) {
      const { scope, ...page } = request.query;
      if (scope === "all") checkOperator(request);
      if (scope !== "mine") return views.list(scope === "all" ? ALL_AUDIENCE : null, page);
      const { playerId } = request.caller?.role === "app" ? request.caller : playerOf(request);
      return views.list(playerId, page);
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
            read: () => store.get(id),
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
      200: { description: "The stream.", content: { [EVENT_STREAM_TYPE]: TEXT } },
    },
    async handler(request, reply) {
      const { id } = await views.current(request.params.id);
      let sent = lastEventId(request, streamedVersion) ?? request.query.after;
      const changes = http.openReplies.subscribe(reply, id);
      return streamEvents(reply, request.query.heartbeat, async (send) => {
        // A function of its own, so that no tournament is held while the stream is idle.
        const sendNew = async (): Promise<boolean> => {
          const tournament = await store.get(id);
          if (tournament.version === sent) return true;
          sent = tournament.version;
          return send([{ id: sent, json: await views.text(tournament, request.caller) }]);
        };
        while (await sendNew()) {
          await setTimeout(STREAM_PAUSE_MS);
          if (!(await changes.changed())) return;
        }
      });
    },
  });

  routes.get("/tournaments/:id/standings", {
    operationId: "getStandings",
    summary: "Get the standings and the crosstable",
    ...FOR_ANYBODY,
    replyHeaders: { "Content-Disposition": "sometimes" },
    params: tournamentParams,
    querystring: tableQuery,
    response: {
      200: {
        description: "The standings, best first.",
        content: { "application/json": { schema: standingsSchema }, ...TABLES },
      },
    },
    async handler({ params: { id }, query: { format }, caller }, reply) {
      return sendTable(reply, `standings-${id}`, format, await views.standings(id, format, caller));
    },
  });

  routes.get("/tournaments/:id/rounds/:round", {
    operationId: "getRound",
    summary: "Get a round's pairings, by board",
    ...FOR_ANYBODY,
    replyHeaders: { "Content-Disposition": "sometimes" },
    params: roundParams,
    querystring: tableQuery,
    response: {
      200: {
        description: "The pairings, with the results so far.",
        content: { "application/json": { schema: roundSchema }, ...TABLES },
      },
    },
    async handler({ params, query: { format }, caller }, reply) {
      const [id, round] = [params.id, Number(params.round)];
      const text = await views.round(id, round, format, caller);
      return sendTable(reply, `round-${round}-${id}`, format, text);
    },
  });

  routes.get("/tournaments/:id/games", {
    operationId: "listTournamentGames",
    summary: "List a tournament's games by round",
    callers: ["anybody", "player", "app"],
    params: tournamentParams,
    querystring: gamesQuery,
    response: {
      200: jsonReply(
        "Those that have begun. One that has been removed is left out.",
        gamesPageSchema,
      ),
    },
    async handler({ params, query, caller }, reply) {
      http.longReplies.acquire(reply, EXPORT_BYTES);
      const { parts, next } = await views.games(params.id, query, caller);
      return streamJson(reply, { games: new JsonList(parts), next });
    },
  });

  routes.get("/tournaments/:id/export", {
    operationId: "exportTournament",
    summary: "Export all of a tournament's games",
    callers: ["anybody"],
    problems: ["unsupported_format"],
    replyHeaders: { "Content-Disposition": "always" },
    params: tournamentParams,
    querystring: z.strictObject({ format: exportFormat }),
    response: {
      200: {
        description: "One file, by round.",
        content: { "application/json": { schema: z.unknown() }, "text/plain": TEXT },
      },
    },
    async handler({ params: { id }, query: { format } }, reply) {
      http.longReplies.acquire(reply, EXPORT_BYTES);
      const parts = await views.export(id, format);
      return asFile(reply, `tournament-${id}`, format).send(streamOf(reply, parts));
    },
  });
}

function sendTable(
  reply: FastifyReply,
  name: string,
  format: TableFormat,
  text: string,
): FastifyReply {
  if (format === "json") return sendJsonText(reply, text);
  if (format === "csv") return asFile(reply, name, CSV_FILE).send(text);
  return reply.type("text/plain; charset=utf-8").send(text);
}
