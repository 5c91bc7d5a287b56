import { z } from "zod";
import { gameSchema, includeSchema, seatSchema } from "../games/index.ts";
import {
  heartbeatSchema,
  limitSchema,
  MAX_PAGE_SIZE,
  waitSchema,
} from "../platform/http/schemas.ts";
import { tournamentSchema } from "../tournaments/index.ts";

/** The events that are stored. Turns and tournaments are stored only for apps. */
export const storedTypeSchema = z.enum([
  "challenged",
  "game-started",
  "game-finished",
  "your-turn",
  "tournament-finished",
]);

export type StoredType = z.output<typeof storedTypeSchema>;

export const cursorSchema = z
  .string()
  .regex(/^(\d{1,15}|now)$/, "Give the next of an earlier reply, or now");

export const inboxQuery = z.strictObject({
  after: cursorSchema
    .default("0")
    .describe(
      "The `next` of an earlier reply or the `id` of an event; `now` skips all that is stored.",
    ),
  wait: waitSchema.describe("Seconds to hold the reply until there is an event."),
  limit: limitSchema.default(MAX_PAGE_SIZE).describe("For a list: the most events."),
  include: includeSchema,
  heartbeat: heartbeatSchema,
});

export const playerEventSchema = z
  .object({
    id: z.string().optional().describe("A stored event's cursor."),
    type: z.enum(["challenged", "game-started", "game-finished", "your-turn", "offered"]),
    game: gameSchema.describe("The game as it then was."),
  })
  .meta({ id: "PlayerEvent" });

type PlayerEvent = z.output<typeof playerEventSchema>;

export const inboxPageSchema = z
  .object({
    events: z.array(playerEventSchema),
    next: z.string().describe("Pass it as `after` for what follows."),
  })
  .meta({ id: "PlayerEventList" });

const eventIdSchema = z.string().describe("Its cursor: a whole number that rises with each event.");

const appEventSchema = z
  .discriminatedUnion("type", [
    z
      .object({
        id: eventIdSchema,
        type: z.enum(["game-started", "game-finished", "your-turn"]),
        game: playerEventSchema.shape.game,
      })
      .meta({ id: "AppGameEvent" }),
    z
      .object({
        id: eventIdSchema,
        type: z.literal("tournament-finished"),
        tournament: tournamentSchema,
      })
      .meta({ id: "AppTournamentEvent" }),
    z
      .object({
        id: eventIdSchema,
        type: z.literal("deleted-game-finished"),
        gameId: z.string(),
        result: z.object({ winner: seatSchema.nullable(), reason: z.string() }),
      })
      .meta({
        id: "AppDeletedGameEvent",
        description: "Stands for the `game-finished` of a game that has been deleted.",
      }),
  ])
  .meta({ id: "AppEvent" });

type AppEvent = z.output<typeof appEventSchema>;

/** An event of a player or of an app, written out. A page of them as objects would cost a third more. */
export interface InboxEvent {
  readonly id?: string | undefined;
  readonly type: PlayerEvent["type"] | AppEvent["type"];
  /** The id of its game or tournament. */
  readonly subject: string;
  readonly json: string;
}

/** @param game - The JSON of the event's game. */
export function gameEvent(head: Omit<InboxEvent, "json">, game: string): InboxEvent {
  const { id, type, subject } = head;
  const json = `{${id === undefined ? "" : `"id":"${id}",`}"type":"${type}","game":${game}}`;
  return { id, type, subject, json };
}

/** @param subject - The id of its tournament, or of a game that has been deleted. */
export function appEvent(subject: string, event: AppEvent): InboxEvent {
  return { id: event.id, type: event.type, subject, json: JSON.stringify(event) };
}

export const appEventPageSchema = inboxPageSchema
  .extend({ events: z.array(appEventSchema) })
  .meta({ id: "AppEventList" });
