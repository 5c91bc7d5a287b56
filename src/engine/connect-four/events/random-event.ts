import { z } from "zod";
import type { Board } from "../../board.ts";
import type { Random } from "../../random.ts";

/** Something that may happen to the board after a move. It favours neither left nor right. */
export interface RandomEvent {
  /** What the players are told when it happens. */
  readonly announcement: string;
  /** Gives the board as the event leaves it, with no token floating. */
  act(board: Board, random: Random): Board;
  /** Whether `act` can turn one board into the other. An imported game is held to this. */
  canLead(from: Board, to: Board): boolean;
}

/** The `chance` option that every random event has. */
export const chanceSetting = z
  .number()
  .min(0)
  .max(1)
  .default(0.5)
  .describe("How likely the event is after each move.");
