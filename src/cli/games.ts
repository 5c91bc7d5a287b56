import type { Kind } from "../client/index.ts";
import type { CliGame } from "./cli-game.ts";
import { type ConnectFourFlags, connectFour } from "./connect-four/game.ts";
import { type OthelloFlags, othello } from "./othello/game.ts";

/** The parsed rule flags of every game. */
export type RuleFlags = OthelloFlags & ConnectFourFlags;

/** The registry of games for the commands, in the order of `--help`. */
export const GAMES: Readonly<Record<Kind, CliGame<RuleFlags>>> = {
  othello,
  "connect-four": connectFour,
};
