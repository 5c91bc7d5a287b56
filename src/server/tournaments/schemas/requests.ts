import { z } from "zod";
import { FORMATS } from "../../../competition/contest.ts";
import { MAX_OPENING_PLIES } from "../../../competition/openings.ts";
import { TIEBREAKS } from "../../../competition/tiebreaks.ts";
import { VISIBILITIES } from "../../../engine/game/events.ts";
import { GAME_KINDS } from "../../../engine/games.ts";
import { label } from "../../../engine/label.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../../search/searcher.ts";
import {
  clockRequest,
  GAME_ID_PATTERN,
  idsSchema,
  includeSchema,
  openingFields,
  poolSchema,
  randomOpening,
  seatSchema,
  withKindAndRules,
} from "../../games/index.ts";
import {
  pageCursorSchema,
  pageSizeSchema,
  severalSchema,
  statusesSchema,
} from "../../platform/http/schemas.ts";
import {
  MAX_CONCURRENCY,
  MAX_ENTRANTS,
  MAX_GAMES_PER_PAIRING,
  MAX_OPENINGS,
  MAX_SWISS_ROUNDS,
} from "../limits.ts";
import { PACES, statusSchema, VENUES } from "../tournament.ts";

const MAX_OPENING_LENGTH = 200;
const MAX_CODE_LENGTH = 100;
const MAX_GAMES_PER_PAGE = 1000;

export const tournamentParams = z.object({ id: z.string().describe("The tournament's id.") });

export const entrantParams = tournamentParams.extend({
  entrant: z.string().describe("The entrant's number."),
});
export const roundParams = tournamentParams.extend({ round: z.string().describe("From 1.") });
export const boardParams = roundParams.extend({ board: z.string().describe("From 1.") });

const swissRound = z.int().min(1).max(MAX_SWISS_ROUNDS);
const entrantNumber = z.int().min(1);

export const newTournamentBody = withKindAndRules({
  name: label,
  format: z.enum(FORMATS),
  venue: z
    .enum(VENUES)
    .optional()
    .describe(
      "By default `online`. With `board`, people play on real boards, and the organiser types the results in.",
    ),
  pace: z
    .enum(PACES)
    .optional()
    .describe("With `manual`, the organiser starts each round. Online the default is `auto`."),
  clock: clockRequest
    .optional()
    .describe("Needed online. In seconds: `initial` and `increment`, or `perMove`."),
  gamesPerPairing: z
    .int()
    .min(1)
    .max(MAX_GAMES_PER_PAIRING)
    .optional()
    .describe(
      "By default 2 online, and 1 on real boards. Sides alternate, and each two games share an opening.",
    ),
  rounds: swissRound
    .optional()
    .describe("For a Swiss. By default it follows from the number of entrants."),
  tiebreaks: severalSchema(z.array(z.enum(TIEBREAKS)))
    .optional()
    .describe("What ranks those with equal points, most important first."),
  openings: z
    .union(
      [z.array(z.string().max(MAX_OPENING_LENGTH)).max(MAX_OPENINGS), randomOpening],
      `Give a list of up to ${MAX_OPENINGS} move strings, or {"plies": N} with N up to ${MAX_OPENING_PLIES}`,
    )
    .optional()
    .describe(
      "Move strings, or the length of random even ones. By default there are none for up to two games a pairing, and else random ones.",
    ),
  concurrency: z
    .int()
    .min(1)
    .max(MAX_CONCURRENCY)
    .default(1)
    .describe("How many games one entrant plays at a time."),
  entry: z
    .enum(["invite", "open"])
    .default("invite")
    .describe("With `invite`, joining needs the code."),
  visibility: z.enum(VISIBILITIES).default("unlisted").describe("Of the tournament and its games."),
  rated: z.boolean().default(false),
  pool: poolSchema.describe("The rating list that its rated games count in."),
}).meta({
  id: "NewTournament",
  example: {
    name: "Class contest",
    kind: GAME_KINDS[0]?.kind,
    format: "round-robin",
    clock: { perMove: 5 },
  },
});

export const entryBody = z
  .strictObject({
    code: z
      .string()
      .max(MAX_CODE_LENGTH)
      .overwrite((code) => code.toLowerCase().replace(/[\s-]/g, ""))
      .optional()
      .describe("Needed if entry is by invitation."),
    name: label.optional().describe("By default your username."),
  })
  .meta({ id: "TournamentJoin", examples: [{ name: "Guest" }] });

export const tournamentChangesBody = z
  .strictObject({
    rounds: swissRound.describe("As many as are paired ends the Swiss after those."),
  })
  .meta({ id: "TournamentChanges", examples: [{ rounds: 4 }] });

const absenceFields = {
  absent: z
    .array(swissRound)
    .max(MAX_SWISS_ROUNDS)
    .optional()
    .describe("All the rounds of a Swiss that they sit out."),
  halfPoints: z
    .array(swissRound)
    .max(MAX_SWISS_ROUNDS)
    .optional()
    .describe("All the rounds that they sit out or have missed, and that score as a draw."),
};

export const newEntrantBody = z
  .strictObject({
    level: z.int().min(MIN_LEVEL).max(MAX_LEVEL).optional().describe("Online: a bot's strength."),
    name: label.optional().describe("On real boards: a person who needs no token."),
    ...absenceFields,
  })
  .meta({ id: "NewEntrant", examples: [{ level: 3 }] });

export const entrantChangesBody = z
  .strictObject({
    name: label.optional().describe("Only for an entrant whom the organiser has named."),
    ...absenceFields,
    withdrawn: z.boolean().optional().describe("False brings one back, even after a removal."),
  })
  .meta({ id: "EntrantChanges", examples: [{ absent: [2] }] });

export const removalQuery = z.strictObject({
  disqualify: z.boolean().default(true).describe("With false, they keep the rank of their points."),
});

export const newRoundBody = z
  .strictObject({
    pairings: z
      .array(z.tuple([entrantNumber, entrantNumber.nullable()]))
      .max(MAX_ENTRANTS)
      .optional()
      .describe("In a Swiss: some or all, by entrant number, seat 0 first. Null gives the bye."),
  })
  .meta({ id: "NewRound", examples: [{}] });

export const swapBody = z
  .strictObject({ entrants: z.tuple([entrantNumber, entrantNumber]) })
  .meta({ examples: [{ entrants: [1, 2] }] });

export const gameOfPairing = z
  .int()
  .min(1)
  .optional()
  .describe("Which of the pairing's games, from 1. Needed if it has several.");

export const resultBody = z
  .strictObject({
    score: z
      .tuple([z.int().min(0), z.int().min(0)])
      .optional()
      .describe("Each side's discs, in the pairing's order. Empty squares go to the winner."),
    winner: seatSchema
      .nullable()
      .optional()
      .describe("0 for the pairing's first entrant, 1 for its second, or null for a draw."),
    moves: openingFields.moves.describe("On real boards: the transcript, which becomes a game."),
    forfeit: z
      .boolean()
      .optional()
      .describe("The loser did not turn up. With a `winner` of null, neither did."),
    game: gameOfPairing,
  })
  .meta({ id: "BoardResult", examples: [{ winner: 0 }] });

export const listQuery = z.strictObject({
  scope: z
    .enum(["public", "mine", "all"])
    .default("public")
    .describe(
      "`mine`: those that you organise or have entered. `all`: every one, for the operator.",
    ),
  status: statusesSchema(statusSchema.options),
  ids: idsSchema,
  limit: pageSizeSchema,
  cursor: pageCursorSchema(GAME_ID_PATTERN),
});

export const gamesQuery = z.strictObject({
  round: z.int().min(1).optional(),
  status: statusesSchema(["playing", "finished"]),
  include: includeSchema,
  limit: z.int().min(1).max(MAX_GAMES_PER_PAGE).default(MAX_GAMES_PER_PAGE),
  cursor: pageCursorSchema(/^\d{9}$/),
});

export type NewTournament = z.output<typeof newTournamentBody>;
export type EntryRequest = z.output<typeof entryBody>;
export type NewEntrant = z.output<typeof newEntrantBody>;
export type EntrantChanges = z.output<typeof entrantChangesBody>;
export type Absences = Pick<NewEntrant, "absent" | "halfPoints">;
export type NewRound = z.output<typeof newRoundBody>;
export type ResultRequest = z.output<typeof resultBody>;
export type ListQuery = Omit<z.output<typeof listQuery>, "scope">;
export type GamesQuery = z.output<typeof gamesQuery>;
