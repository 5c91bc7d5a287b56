import type { BySeat } from "../../../src/engine/board.ts";
import { createRules } from "../../../src/engine/games.ts";
import { readOpening } from "../../../src/engine/opening.ts";
import { pick, type Random } from "../../../src/engine/random.ts";
import { assertAccepted } from "../../../src/engine/refusal.ts";
import type { Position, Rules } from "../../../src/engine/rules.ts";
import { connectFourSearcher } from "../../../src/search/connect-four/searcher.ts";
import type { Budget, Searcher } from "../../../src/search/searcher.ts";

export const UNLIMITED: Budget = { timeMs: Infinity, interrupted: () => false };

export function setUpGame(width = 7, height = 6): { rules: Rules; searcher: Searcher } {
  const rules = assertAccepted(createRules("connect-four", { width, height }));
  const searcher = connectFourSearcher(rules);
  if (!searcher) throw new Error(`No searcher serves ${width}×${height}.`);
  return { rules, searcher };
}

/** Plays one bot against another from the start, and gives the last position. */
export function playGame(levels: BySeat<number>, random: Random): Position {
  const { rules, searcher } = setUpGame();
  let position = rules.start;
  while (!position.result) {
    const move = searcher.choose(position, levels[position.turn], UNLIMITED, random);
    position = rules.play(position, move).position;
  }
  return position;
}

export function positionAfter(rules: Rules, moves: string): Position {
  return assertAccepted(readOpening(rules, { moves })).end;
}

/** A random position in which the mover cannot win at once. If `uneven`, seats sometimes move twice. */
export function quietPosition(
  rules: Rules,
  tokens: number,
  random: Random,
  uneven = false,
): Position {
  const successors = (position: Position): Position[] =>
    rules.legalMoves(position).map((move) => rules.play(position, move).position);
  let position = rules.start;
  for (let placed = 0; placed < tokens; placed++) {
    const quiet = successors(position)
      .map((next): Position => (uneven && random() < 0.2 ? { ...next, turn: position.turn } : next))
      .filter((next) => !next.result && successors(next).every(({ result }) => !result));
    if (quiet.length === 0) return quietPosition(rules, tokens, random, uneven);
    position = pick(quiet, random);
  }
  return position;
}
