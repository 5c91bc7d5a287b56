// Flipdrop's own file format. Files outlive releases: a field's meaning may never change.
import { z } from "zod";
import { SEATS } from "../../engine/board.ts";
import { MAX_CLOCK_SECONDS } from "../../engine/clock.ts";
import { color } from "../../engine/color.ts";
import { OFFER_TYPES } from "../../engine/game/events.ts";
import { MAX_VERSION_FOR_OFFERS, OFFER_EVENTS_PER_SEAT } from "../../engine/game/game.ts";
import { RESULT_REASONS } from "../../engine/games.ts";
import { label } from "../../engine/label.ts";

export const ARCHIVE_MARK = "flipdrop";
export const ARCHIVE_VERSION = 1;

/** Once offers stop, a game has only its moves left, and no board has room for this many. */
const MAX_EVENTS = MAX_VERSION_FOR_OFFERS + 2 * OFFER_EVENTS_PER_SEAT + 300;
const MAX_RULES_DEPTH = 10;
const MAX_POINTS = 999;

const seat = z.literal(SEATS);
const time = z.iso.datetime({ offset: true });
const seconds = z.number().max(MAX_CLOCK_SECONDS);
const points = z.int().min(0).max(MAX_POINTS);
const score = z.tuple([points, points]).readonly().optional();
const rows = z.array(z.string()).readonly();
const player = z.strictObject({ name: label.optional(), color: color.optional() });
const common = { at: time, seat };

const event = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("moved"),
    ...common,
    move: z.string(),
    remainingMs: z.number().min(0).optional(),
    happenings: z.array(z.strictObject({ type: z.string(), rows })).optional(),
  }),
  z.strictObject({ type: z.literal("adjudicated"), at: time, winner: seat.nullable() }),
  z.strictObject({ type: z.literal("overruled"), at: time, winner: seat.nullable(), score }),
  z.strictObject({ type: z.enum(["offered", "declined"]), ...common, offer: z.enum(OFFER_TYPES) }),
  z.strictObject({
    type: z.enum(["taken-back", "resigned", "timed-out", "aborted", "drawn"]),
    ...common,
    score,
    remainingMs: z.number().min(0).optional(),
  }),
]);

export const archiveSchema = z.strictObject({
  format: z.literal(ARCHIVE_MARK, "This is not a game in Flipdrop's JSON export format"),
  version: z.literal(ARCHIVE_VERSION, `Only version ${ARCHIVE_VERSION} can be read`),
  kind: z.string(),
  rules: z
    .unknown()
    .refine((rules) => isShallow(rules, MAX_RULES_DEPTH), "It is nested too deeply"),
  position: z.strictObject({ rows, turn: seat }).optional(),
  players: z.tuple([player, player]),
  clock: z
    .union([
      z.strictObject({ initial: seconds.positive(), increment: seconds.min(0) }),
      z.strictObject({ perMove: seconds.positive() }),
    ])
    .optional(),
  tag: label.optional(),
  event: label.optional(),
  date: label.optional(),
  site: label.optional(),
  round: label.optional(),
  comment: z.string().optional(),
  createdAt: time,
  result: z.object({ winner: seat.nullable(), reason: z.enum(RESULT_REASONS) }).nullish(),
  // The length is checked first, so that a long list of faults is never collected.
  events: z.array(z.unknown()).max(MAX_EVENTS).pipe(z.array(event)),
});

export type Archive = z.output<typeof archiveSchema>;

/** The engine checks the rules, but must not be handed anything that would exhaust the stack. */
function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1));
}
