import { z } from "zod";
import type { Game } from "../../../engine/game/game.ts";
import { lookBack } from "../../../engine/game/history.ts";
import { invalidField } from "../../../engine/refusal.ts";
import { Refused } from "../../platform/http/problems.ts";

export const plySchema = z
  .int()
  .min(0)
  .optional()
  .describe("Looks back to the board after this many moves and passes.");

/**
 * @param game - Any game.
 * @param ply - The request's `?ply=`, if it has one.
 * @returns The game as it was then.
 * @throws Refused if the game has not come so far.
 */
export function gameAtPly(game: Game, ply: number = game.line.length): Game {
  if (ply <= game.line.length) return lookBack(game, ply);
  throw new Refused(
    invalidField(
      "ply",
      `At version ${game.version} the game is at ply ${game.line.length}. Ask for that or less.`,
    ),
  );
}
