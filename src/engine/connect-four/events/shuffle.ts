import { z } from "zod";
import type { Board } from "../../board.ts";
import { type Random, shuffled } from "../../random.ts";
import { chanceSetting, type RandomEvent } from "./random-event.ts";

/** Deals the tokens out again over the same cells, so column heights and counts stay. */
export class Shuffle implements RandomEvent {
  static readonly settings = z.strictObject({ type: z.literal("shuffle"), chance: chanceSetting });

  readonly announcement = "Shuffle! The tokens were dealt out again.";

  act(board: Board, random: Random): Board {
    const deck = shuffled(
      board.cells.filter((piece) => piece !== null),
      random,
    );
    const cells = board.cells.map((piece) => (piece === null ? null : (deck.pop() ?? null)));
    return { width: board.width, height: board.height, cells };
  }
}
