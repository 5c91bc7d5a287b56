// The tools' arguments. A model reads all of this in every conversation, so it is kept short.
import { z } from "zod";
import type { Kind } from "../../client/index.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../search/searcher.ts";
import { GAMES } from "../games.ts";

/** MCP clients commonly give a call a minute. */
const MAX_WAIT_SECONDS = 45;
const MAX_THINKING_SECONDS = 30;
const MIN_THINKING_SECONDS = 0.1;

const kind = z.enum(Object.keys(GAMES) as Kind[]);
const game = z.string();
const name = z.string().optional().describe("Yours");
const moves = z.string().optional().describe("From the start: f5d6 or 4453");
// The server checks the rules, and its refusal names the field at fault.
const rules = z.looseObject({}).optional();

export const newGameInput = z.strictObject({
  kind,
  opponent: z.string().optional().describe("bot (default), self, invite or @username"),
  level: z.int().min(MIN_LEVEL).max(MAX_LEVEL).optional(),
  seat: z.enum(["first", "second"]).optional(),
  name,
  moves,
  rules: rules.describe("Such as {size:6} or {width:9,height:7}"),
  clock: z.string().optional().describe("Minutes+increment: 5+3"),
});
export type NewGameInput = z.infer<typeof newGameInput>;

export const joinGameInput = z.strictObject({ game, name });
export type JoinGameInput = z.infer<typeof joinGameInput>;

export const moveInput = z.strictObject({ game, move: z.union([z.string(), z.number()]) });
export type MoveInput = z.infer<typeof moveInput>;

export const showGameInput = z.strictObject({
  game: game.optional(),
  wait: z.number().min(0).max(MAX_WAIT_SECONDS).optional().describe("Seconds to await your turn"),
});
export type ShowGameInput = z.infer<typeof showGameInput>;

export const resignInput = z.strictObject({ game });

export const analyseInput = z.strictObject({
  game: game.optional(),
  ply: z.number().optional().describe("After this many moves"),
  kind: kind.optional(),
  moves,
  rules,
  seconds: z.number().min(MIN_THINKING_SECONDS).max(MAX_THINKING_SECONDS).optional(),
});
export type AnalyseInput = z.infer<typeof analyseInput>;
