import { pick, type Random } from "../../src/engine/random.ts";
import { deepen, type Plan } from "../../src/search/othello/deepening.ts";
import { afterMove, type Discs, emptiesOf, movesOf } from "../../src/search/othello/discs.ts";
import type { OthelloKernel } from "../../src/search/othello/kernel.ts";
import type { Sample } from "./samples.ts";

const START: Discs = { own: 0x0000000810000000n, other: 0x0000001008000000n };
const MAX_RANDOM_OPENING = 12;
/** A search meets many bad moves, so the evaluation must see what follows them. */
const BLUNDER_RATE = 0.05;
/** Solved positions have exact labels whatever is played, so more variety costs nothing there. */
const SOLVED_BLUNDER_RATE = 0.25;
/** The solver never asks for an evaluation nearer the end than this. */
const MIN_EMPTIES = 4;

/** The search for each move, and how its scores become labels. */
export interface SelfPlay extends Plan {
  /** The share of a label that comes from the rest of the game, not from the search: TD(λ). */
  readonly lambda: number;
}

interface Turn extends Sample {
  /** Whether the best move was played, so that the rest of the game says something about it. */
  readonly followed: boolean;
}

/**
 * Plays one game of the kernel against itself.
 * @param kernel - Started with no limit.
 * @param random - Picks the opening and the blunders.
 * @returns The game's positions, labelled.
 */
export function playGame(kernel: OthelloKernel, plan: SelfPlay, random: Random): Sample[] {
  kernel.exports.ageTable(true);
  const openingPlies = 2 + Math.floor(random() * (MAX_RANDOM_OPENING - 1));
  const turns: Turn[] = [];
  let discs = START;
  while (movesOf(kernel, discs).length > 0 && emptiesOf(discs) >= MIN_EMPTIES) {
    const { best, candidates, exact } = deepen(kernel, discs, plan);
    const blunders = random() < (exact ? SOLVED_BLUNDER_RATE : BLUNDER_RATE);
    const { move } = turns.length < openingPlies || blunders ? pick(candidates, random) : best;
    turns.push({ ...discs, score: best.score, followed: move === best.move });
    discs = afterMove(kernel, discs, move);
  }

  let later: number | undefined;
  return turns.reverse().map(({ own, other, score, followed }) => {
    later =
      followed && later !== undefined ? (1 - plan.lambda) * score - plan.lambda * later : score;
    return { own, other, score: later };
  });
}
