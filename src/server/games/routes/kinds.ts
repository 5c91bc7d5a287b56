import { z } from "zod";
import { createRules, GAME_KINDS } from "../../../engine/games.ts";
import { assertAccepted } from "../../../engine/refusal.ts";
import { gameSchema, kindSchema, RULES_BY_KIND } from "../../../formats/api/game-schema.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";

const descriptionSchema = z
  .object({
    kind: kindSchema,
    title: z.string().describe("The name for people."),
    unit: z.enum(["square", "column"]).describe("What a player names to make a move."),
    colors: z.tuple([z.string(), z.string()]).readonly().describe("Each seat's usual colour."),
    playersPickColors: z.boolean(),
    explorerPlies: z
      .int()
      .optional()
      .describe("How far the explorer and the `moves` filter reach."),
    rules: gameSchema.shape.rules.describe("The defaults."),
    options: z.record(z.string(), z.unknown()).describe("What `rules` may hold, as JSON Schema."),
  })
  .meta({ id: "KindDescription", ...RULES_BY_KIND });

/** Adds the route that tells a frontend which games there are, so that it need not know them. */
export function kindsRoute(http: HttpServer): void {
  const routes = http.section("Games");
  const kinds = GAME_KINDS.map(
    ({ kind, title, colors, playersPickColors, explorerPlies, settings: schema }) => {
      const { notation, settings } = assertAccepted(createRules(kind));
      // The copy has no name in the OpenAPI document, and so is not wrapped in a reference.
      const options = z.toJSONSchema(schema.clone(schema.def), { io: "input" });
      return {
        kind,
        title,
        unit: notation.unit,
        colors,
        playersPickColors,
        explorerPlies,
        rules: settings,
        options,
      };
    },
  );
  routes.get("/kinds", {
    operationId: "listKinds",
    summary: "List the kinds of game",
    callers: ["anybody"],
    response: {
      200: jsonReply(
        "Every game that this server plays.",
        z.object({ kinds: z.array(descriptionSchema) }),
      ),
    },
    handler: async () => ({ kinds }),
  });
}
