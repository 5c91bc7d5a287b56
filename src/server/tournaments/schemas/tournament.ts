import { DECIDERS } from "../../../competition/knockout.ts";
import { TIEBREAKS } from "../../../competition/tiebreaks.ts";
// Tournaments as the API shows them.

import { z } from "zod";
import { FORMATS } from "../../../competition/contest.ts";
import { VISIBILITIES } from "../../../engine/game/events.ts";
import { timeSchema } from "../../../formats/api/time.ts";
import { gameSchema, kindSchema, RULES_BY_KIND } from "../../games/index.ts";
import { nextPageSchema } from "../../platform/http/schemas.ts";
import { credentialFields } from "../../players/index.ts";
import { PACES, statusSchema, VENUES } from "../tournament.ts";

const entrantNumber = z.int().describe("The entrant's number.");

const whoFields = {
  entrant: entrantNumber,
  name: z.string().describe("Free text, different for each entrant."),
  player: z
    .string()
    .nullable()
    .describe("The `playerId`; null for a bot of the server's, or a person entered by name."),
  username: z.string().nullable(),
  user: z.string().optional().describe("An app's own id for the player. Only its key is shown it."),
  withdrawn: z.boolean(),
  left: z
    .enum(["self", "organiser", "forfeit", "removed", "disqualified"])
    .optional()
    .describe(
      "With `withdrawn`: by their own choice, by the organiser's, or for forfeiting a round; or removed, so that they cannot return.",
    ),
};

const entrantSchema = z
  .object({
    ...whoFields,
    level: z.int().optional().describe("A bot's strength."),
    absent: z.array(z.int()).readonly().describe("The rounds that they sit out."),
    halfPoints: z.array(z.int()).readonly().describe("Those of them that score as a draw."),
  })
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
      brightwell: z.number().optional().describe("Discs, plus 6 times the opponents' points."),
      discs: z.number().optional(),
      wins: z.number().optional().describe("Games won, with those of a bye."),
      direct: z
        .number()
        .optional()
        .describe("How many of those level with them are behind, by the games among them."),
      roundsWon: z.int().optional().describe("In a knockout, where it ranks before points."),
    }),
    eliminated: z.literal(true).optional().describe("In a knockout: they have lost a match."),
  })
  .meta({ id: "Standing" });

const pair = z.tuple([z.number(), z.number()]).readonly();

const resultSchema = z
  .object({
    game: z.string().nullable().describe("Its id, once it has begun or has a transcript."),
    points: pair.nullable().describe("Null until it has a result."),
    score: pair.optional().describe("The discs, if they were counted."),
    forfeit: z.literal(true).optional(),
    corrected: z.literal(true).optional().describe("The organiser has changed its result."),
    tieBreak: z.literal(true).optional().describe("An extra game of a knockout's level match."),
  })
  .meta({ id: "PairingResult" });

const pairingSchema = z
  .object({
    round: z.int(),
    board: z.int().describe("Its place in the round, from 1."),
    entrants: z
      .tuple([entrantNumber, entrantNumber.nullable()])
      .readonly()
      .describe("The first has seat 0 in the first game. With no second, it is a bye."),
    points: pair.describe("This and every other pair is in the order of `entrants`."),
    score: pair.optional().describe("The discs, if they were counted in each game so far."),
    games: z.array(z.string()).describe("The ids of those that have begun."),
    results: z.array(resultSchema).describe("One for each of its games."),
    finished: z.boolean(),
    forfeit: z.literal(true).optional().describe("Each of its games was forfeited."),
    winner: entrantNumber.optional().describe("In a knockout: who goes on."),
    decidedBy: z.enum(DECIDERS).optional().describe("With `winner`: why."),
  })
  .meta({ id: "Pairing" });

const absenceSchema = z
  .object({ round: z.int(), entrant: entrantNumber, points: z.number() })
  .meta({ id: "Absence" });

export const standingsSchema = z
  .object({
    standings: z.array(standingSchema).describe("Best first."),
    crosstable: z
      .array(pairingSchema)
      .describe(
        "Every pairing so far, by round and board. A knockout's match is left out while a correction has its entrants in doubt.",
      ),
    halfPoints: z.array(absenceSchema).describe("The rounds that scored without a pairing."),
  })
  .meta({ id: "Standings" });

export const roundSchema = z
  .object({
    round: z.int(),
    pairings: z.array(pairingSchema).describe("By board. In a Swiss any bye is last."),
    absent: z.array(absenceSchema).describe("Those who are not paired, and have not withdrawn."),
  })
  .meta({ id: "Round" });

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
    venue: z.enum(VENUES),
    pace: z.enum(PACES),
    tiebreaks: z.array(z.enum(TIEBREAKS)).readonly().describe("Most important first."),
    clock: z
      .object({
        initial: z.number().optional(),
        increment: z.number().optional(),
        perMove: z.number().optional(),
      })
      .describe("Empty on real boards, unless the organiser has named one."),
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
  roundsPaired: z.int(),
  awaitsPairing: z.boolean().describe("The next round waits for the organiser."),
  notice: z
    .string()
    .optional()
    .describe("Says so if a Swiss will end early, or must repeat pairings."),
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
export type PairingJson = z.output<typeof pairingSchema>;
export type RoundJson = z.output<typeof roundSchema>;
