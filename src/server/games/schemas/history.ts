// A game's past as the API shows it: its events, and the moves that stand.

import { z } from "zod";
import { type GameEvent, type Moved, OFFER_TYPES } from "../../../engine/game/events.ts";
import type { Game } from "../../../engine/game/game.ts";
import { type GameJson, gameSchema, seatSchema } from "../../../formats/api/game-schema.ts";
import { timeSchema } from "../../../formats/api/time.ts";
import { isoTime } from "../../../formats/files/dates.ts";

const EVENT_TYPES = [
  "created",
  "joined",
  "moved",
  "taken-back",
  "offered",
  "declined",
  "resigned",
  "timed-out",
  "aborted",
  "drawn",
  "adjudicated",
  "overruled",
  "rematched",
  "named",
  "unlisted",
  "erased",
] as const satisfies readonly GameEvent["type"][];

const happeningsSchema = z
  .array(
    z.object({ type: z.string(), announcement: z.string(), rows: z.array(z.string()).readonly() }),
  )
  .readonly()
  .optional()
  .describe("The random events that followed the move, each with the board that it left.");

export const moveRecordSchema = z
  .object({
    ply: z.int().describe("Counted from 1."),
    seat: seatSchema,
    move: z.string(),
    at: timeSchema,
    happenings: happeningsSchema,
  })
  .meta({ id: "MoveRecord" });

export const eventSchema = z
  .object({
    version: z.int(),
    type: z.enum(EVENT_TYPES),
    at: timeSchema,
    seat: seatSchema.optional().describe("Who did it, or whose time ran out."),
    move: z.string().optional().describe("With `moved`: the move or `pass`."),
    happenings: happeningsSchema,
    offer: z.enum(OFFER_TYPES).optional().describe("With `offered` and `declined`."),
    game: gameSchema.describe("The game as the event left it."),
  })
  .meta({ id: "GameEvent" });

/** @returns The moves and passes that stand, in order. */
export function movesJson({ line, rules }: Game): z.output<typeof moveRecordSchema>[] {
  return line.map(({ seat, move, at, happenings }: Moved, index) => ({
    ply: index + 1,
    seat,
    move: rules.notation.spell(move),
    at: isoTime(at),
    happenings,
  }));
}

/**
 * Fields are picked one by one, so nothing that is stored with an event can leak.
 * @param game - The game as that event left it.
 * @param shown - The same, as the API shows it.
 * @returns The event as the API shows it.
 */
export function eventJson(
  event: GameEvent,
  game: Game,
  shown: GameJson,
): z.output<typeof eventSchema> {
  const moved = event.type === "moved" ? event : undefined;
  return {
    version: game.version,
    type: event.type,
    at: isoTime(event.at),
    seat: "seat" in event ? event.seat : undefined,
    move: moved && game.rules.notation.spell(moved.move),
    happenings: moved?.happenings,
    offer: "offer" in event ? event.offer : undefined,
    game: shown,
  };
}
