// Tournaments as the API shows them.

import { z } from "zod";
import { FORMATS } from "../../../competition/contest.ts";
import { VISIBILITIES } from "../../../engine/game/events.ts";
import { timeSchema } from "../../../formats/api/time.ts";
import { gameSchema, kindSchema, RULES_BY_KIND } from "../../games/index.ts";
import { nextPageSchema } from "../../platform/http/schemas.ts";
import { credentialFields } from "../../players/index.ts";
import { statusSchema } from "../tournament.ts";

const entrantNumber = z.int().describe("The entrant's number.");

const whoFields = {
  entrant: entrantNumber,
  name: z.string().describe("Free text, different for each entrant."),
  player: z.string().nullable().describe("The `playerId`; null for one of the server's bots."),
  username: z.string().nullable(),
  user: z.string().optional().describe("An app's own id for the player. Only its key is shown it."),
  withdrawn: z.boolean(),
};

const entrantSchema = z
  .object({ ...whoFields, level: z.int().optional().describe("A bot's strength.") })
  .meta({ id: "Entrant" });

const standingSchema = z
  .object({
    rank: z.int().describe("Those whom nothing sets apart share one."),
    ...whoFields,
    points: z
      .number()
      .describe(
        "1 for a win and ½ for a draw. A bye in a Swiss is worth all the games of a pairing.",
      ),
    games: z.int(),
    wins: z.int(),
    draws: z.int(),
    losses: z.int(),
    forfeits: z.int().describe("The losses that came without a first move, or by withdrawal."),
    byes: z.int(),
    tiebreaks: z.object({
      buchholz: z.number().describe("The sum of the opponents' points."),
      sonnebornBerger: z
        .number()
        .describe("The same, each multiplied by what was scored against them."),
      roundsWon: z.int().optional().describe("In a knockout, where it ranks before points."),
    }),
  })
  .meta({ id: "Standing" });

const pairingSchema = z
  .object({
    round: z.int(),
    entrants: z
      .tuple([entrantNumber, entrantNumber.nullable()])
      .readonly()
      .describe("With no second, it is a bye."),
    points: z.tuple([z.number(), z.number()]).readonly(),
    games: z
      .array(z.string())
      .describe("The ids of those that have begun. The first entrant has seat 0 in the first."),
    finished: z.boolean(),
    winner: entrantNumber.optional().describe("In a knockout: who goes on."),
  })
  .meta({ id: "Pairing" });

export const standingsSchema = z
  .object({
    standings: z.array(standingSchema).describe("Best first."),
    crosstable: z
      .array(pairingSchema)
      .describe("Every pairing so far, by round. In a knockout it is in the bracket's order."),
  })
  .meta({ id: "Standings" });

const headSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    kind: kindSchema,
    rules: gameSchema.shape.rules,
    format: z.enum(FORMATS),
    status: statusSchema,
    version: z.int().describe("Rises with each change."),
    organiser: z.string().describe("A `playerId`."),
    clock: z.object({
      initial: z.number().optional(),
      increment: z.number().optional(),
      perMove: z.number().optional(),
    }),
    gamesPerPairing: z.int(),
    concurrency: z.int(),
    entry: z.enum(["invite", "open"]),
    visibility: z.enum(VISIBILITIES),
    rated: z.boolean(),
    entrantCount: z.int(),
    createdAt: timeSchema,
    finishedAt: timeSchema.nullable(),
  })
  .meta({ id: "TournamentSummary", ...RULES_BY_KIND });

export const listSchema = z
  .object({ tournaments: z.array(headSchema), next: nextPageSchema })
  .meta({ id: "TournamentList" });

export const gamesPageSchema = z.object({ games: z.array(gameSchema), next: nextPageSchema });

const tournamentFields = {
  code: z.string().optional().describe("What entrants need. Only the organiser is shown it."),
  pool: z
    .string()
    .optional()
    .describe("Where its rated games count. Only the organiser and the entrants are shown it."),
  ...headSchema.shape,
  openings: z.union([z.array(z.string()).readonly(), z.object({ plies: z.int() })]),
  round: z
    .int()
    .describe("The first that has a game without a result, from 1; 0 before the start."),
  rounds: z.int().describe("How many are planned."),
  gamesPlayed: z.int(),
  entrants: z
    .array(entrantSchema)
    .describe("In the order of their seeding or, before the start, of their joining."),
  standings: standingsSchema.shape.standings,
  playing: z.array(z.string()).describe("The ids of the games in play."),
  you: z
    .object({
      organiser: z.boolean(),
      entrant: entrantNumber.nullable(),
      playing: z.array(z.string()),
    })
    .optional()
    .describe("Present if the request had a token."),
};

export const tournamentSchema = z
  .object(tournamentFields)
  .meta({ id: "Tournament", ...RULES_BY_KIND });

export const joinedTournamentSchema = z
  .object({ ...credentialFields, ...tournamentFields })
  .meta({ id: "JoinedTournament", ...RULES_BY_KIND });

export type HeadJson = z.output<typeof headSchema>;
export type ListJson = z.output<typeof listSchema>;
export type TournamentJson = z.output<typeof tournamentSchema>;
export type StandingsJson = z.output<typeof standingsSchema>;
