import { z } from "zod";
import { MAX_OPENING_PLIES } from "../../../competition/openings.ts";
import type { BySeat } from "../../../engine/board.ts";
import { MAX_CLOCK_SECONDS } from "../../../engine/clock.ts";
import { color } from "../../../engine/color.ts";
import type { NewGame } from "../../../engine/game/create.ts";
import { VISIBILITIES } from "../../../engine/game/events.ts";
import { GAME_KINDS } from "../../../engine/games.ts";
import { label } from "../../../engine/label.ts";
import { CONTROLS, DEFAULT_BOT_LEVEL } from "../../../engine/players.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../../search/searcher.ts";
import { userFieldSchema } from "../../platform/http/schemas.ts";
import { playerNameSchema } from "../../players/index.ts";
import { openingFields, poolSchema } from "./common.ts";

const MAX_METADATA_BYTES = 1024;

const seconds = z.number().max(MAX_CLOCK_SECONDS);

const seatRequest = z
  .strictObject({
    name: label.optional(),
    color: color.optional().describe("A CSS colour name or `#rrggbb`, where players pick."),
    control: z
      .enum(CONTROLS)
      .optional()
      .describe(
        "`local` (the default): your token. `invite`: whoever has the code. `open`: whoever comes first.",
      ),
    level: z
      .int()
      .min(MIN_LEVEL)
      .max(MAX_LEVEL)
      .optional()
      .describe(`A bot's strength; ${DEFAULT_BOT_LEVEL} by default.`),
    player: playerNameSchema
      .optional()
      .describe("Reserves an `open` seat for this `playerId` or username."),
    user: userFieldSchema
      .optional()
      .describe("With an app's key: seats this user of the app at once."),
  })
  .meta({ id: "SeatRequest" });

export const clockRequest = z
  .strictObject({
    initial: seconds.min(1).optional(),
    increment: seconds.min(0).optional(),
    perMove: seconds.min(1).optional(),
  })
  .transform(({ initial, increment, perMove }, context) => {
    if (initial !== undefined && perMove === undefined)
      return { initial, increment: increment ?? 0 };
    if (perMove !== undefined && (initial ?? increment) === undefined) return { perMove };
    context.addIssue("Give either initial, with any increment, or perMove");
    return z.NEVER;
  })
  .describe("In seconds: `initial` and `increment`, or `perMove`.");

/**
 * @param fields - What a request has besides its game.
 * @returns A schema for those fields with any `kind`, and the `rules` of that kind.
 */
export function withKindAndRules<Fields extends z.ZodRawShape>(
  fields: Fields,
): z.ZodType<{ kind: string; rules?: object } & z.output<z.ZodObject<Fields>>> {
  const choices = GAME_KINDS.map(({ kind, title, settings }) =>
    z
      .strictObject({ kind: z.literal(kind), rules: settings.optional(), ...fields })
      .meta({ title }),
  );
  const advice = `Give "kind": ${GAME_KINDS.map(({ kind }) => `"${kind}"`).join(" or ")}`;
  return z.discriminatedUnion("kind", choices as never, advice) as z.ZodType as never;
}

/** Random openings that the engine finds near even. */
export const randomOpening = z.strictObject({ plies: z.int().min(1).max(MAX_OPENING_PLIES) });

/** A game as it is asked for. */
export interface GameRequest extends NewGame {
  readonly players?: BySeat<z.output<typeof seatRequest>> | undefined;
  /** Has the server draw its first moves. */
  readonly opening?: z.output<typeof randomOpening> | undefined;
}

// zod drops `examples` from a schema that transforms its input, but leaves `example`.
export const newGameBody: z.ZodType<GameRequest> = withKindAndRules({
  players: z
    .tuple([seatRequest, seatRequest], "Give a list of two players; {} takes the defaults")
    .optional(),
  ...openingFields,
  opening: randomOpening
    .optional()
    .describe("Begins with a random even opening of that many plies. XOT has 8."),
  clock: clockRequest.nullish().transform((clock) => clock ?? undefined),
  tag: label.optional().describe("A label to filter lists by."),
  visibility: z.enum(VISIBILITIES).optional().describe("`unlisted` (the default) or `public`."),
  rated: z
    .boolean()
    .optional()
    .describe("Needs the usual rules and start, and players with usernames or a bot."),
  pool: poolSchema.describe("With an app's key: the rating list that it counts in."),
  metadata: z
    .unknown()
    .refine(
      (json) => Buffer.byteLength(JSON.stringify(json) ?? "") <= MAX_METADATA_BYTES,
      `Give at most ${MAX_METADATA_BYTES} bytes of JSON`,
    )
    .optional()
    .describe(
      `With an app's key: up to ${MAX_METADATA_BYTES} bytes of JSON, which only that key is shown.`,
    ),
}).meta({ id: "NewGame", example: { kind: GAME_KINDS[0]?.kind } });
