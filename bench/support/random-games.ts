import { createRules } from "../../src/engine/games.ts";
import { pick, type Random } from "../../src/engine/random.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";

/**
 * @param kind - A game in which chance plays no part.
 * @param settings - Its rules.
 * @param random - Picks the moves.
 * @returns The moves and passes of a whole game, in their standard spelling.
 */
export function randomGame(kind: string, settings: object, random: Random): string[] {
  const rules = assertAccepted(createRules(kind, settings));
  const moves: string[] = [];
  for (let position = rules.start; !position.result; ) {
    const move = pick(rules.legalMoves(position), random);
    moves.push(rules.notation.spell(move));
    position = rules.play(position, move).position;
  }
  return moves;
}
