import { z } from "zod";
import { createRules, GAME_KINDS } from "../../engine/games.ts";
import { readOpening } from "../../engine/opening.ts";
import { gameParams, noQuery, openingFields } from "../games/schemas/common.ts";
import { withKindAndRules } from "../games/schemas/new-game.ts";
import { gameAtPly, plySchema } from "../games/schemas/ply.ts";
import type { Api, Context } from "../platform/http/api.ts";
import { jsonReply } from "../platform/http/operation.ts";
import { orThrow } from "../platform/http/problems.ts";
import { analysisJson, analysisSchema, reviewJson, reviewSchema } from "./schemas.ts";
import { SearchGate } from "./search-limit.ts";
import { unlessOpenToAnalysis } from "./service.ts";

const MAX_TIME_MS = 30_000;
const ANALYSIS_TIME_MS = 1000;
const REVIEW_TIME_MS = 10_000;

const timeLimit = z
  .int()
  .min(1)
  .max(MAX_TIME_MS)
  .describe("A ceiling: the best answer so far comes back by then.");

const searchFields = {
  timeMs: timeLimit.default(ANALYSIS_TIME_MS),
  all: z.boolean().default(false).describe("Scores every legal move."),
};

const analysisBody = withKindAndRules({ ...openingFields, ...searchFields }).meta({
  id: "AnalysisRequest",
  examples: [{ kind: GAME_KINDS[0]?.kind, all: true }],
});

const analysisQuery = z.strictObject({
  ...searchFields,
  ply: plySchema,
});

const analysisReply = { 200: jsonReply("The best that was found in the time.", analysisSchema) };

/**
 * Adds the routes that analyse a position and review a game.
 * @param app - The `/v1` scope.
 * @param context - The services.
 */
export function analysisRoutes(app: Api, { analyst, ledger, settings }: Context): void {
  const gate = new SearchGate(settings);
  app.addHook("preClose", async () => analyst.close());

  app.post(
    "/analysis",
    {
      schema: {
        operation: {
          operationId: "analyse",
          summary: "Analyse any position",
          description: "Nothing is stored.",
          tags: ["Analysis"],
          token: "none",
          problems: [
            "not_allowed",
            "game_over",
            "illegal_move",
            "invalid_rules",
            "invalid_position",
          ],
        },
        querystring: noQuery,
        body: analysisBody,
        response: analysisReply,
      },
    },
    async ({ body }, reply) => {
      const patience = gate.enter(reply, body.timeMs);
      const rules = orThrow(createRules(body.kind, body.rules));
      const subject = { rules, position: orThrow(readOpening(rules, body)).end };
      const analysis = orThrow(await analyst.analyse(subject, body.all, patience));
      return analysisJson(subject, analysis, reply.elapsedTime);
    },
  );

  app.get(
    "/games/:id/analysis",
    {
      schema: {
        operation: {
          operationId: "analyseGame",
          summary: "Analyse a game's position",
          description: "Refused while two tokens are playing the game.",
          tags: ["Analysis"],
          token: "none",
          problems: ["not_allowed", "game_over", "game_in_progress"],
        },
        params: gameParams,
        querystring: analysisQuery,
        response: analysisReply,
      },
    },
    async ({ params, query }, reply) => {
      const patience = gate.enter(reply, query.timeMs);
      const { game } = orThrow(await ledger.read(params.id));
      orThrow(unlessOpenToAnalysis(game));
      const subject = gameAtPly(game, query.ply);
      const analysis = orThrow(await analyst.analyse(subject, query.all, patience));
      return analysisJson(subject, analysis, reply.elapsedTime);
    },
  );

  app.get(
    "/games/:id/review",
    {
      schema: {
        operation: {
          operationId: "review",
          summary: "Judge every move of a finished game",
          tags: ["Analysis"],
          token: "none",
          problems: ["not_allowed", "game_in_progress"],
        },
        params: gameParams,
        querystring: z.strictObject({ timeMs: timeLimit.default(REVIEW_TIME_MS) }),
        response: { 200: jsonReply("The review.", reviewSchema) },
      },
    },
    async ({ params, query }, reply) => {
      const patience = gate.enter(reply, query.timeMs);
      const { game } = orThrow(await ledger.read(params.id));
      return reviewJson(game, orThrow(await analyst.review(game, patience)), reply.elapsedTime);
    },
  );
}
