import { z } from "zod";
import { type Board, countPieces } from "../../board.ts";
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

  canLead(from: Board, to: Board): boolean {
    const keepsCells = from.cells.every(
      (piece, cell) => (piece === null) === (to.cells[cell] === null),
    );
    return keepsCells && countPieces(from)[0] === countPieces(to)[0];
  }
}
