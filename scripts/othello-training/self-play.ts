import { countEmpties } from "../../src/engine/board.ts";
import { pick, type Random } from "../../src/engine/random.ts";
import type { Rules } from "../../src/engine/rules.ts";
import type { Plan } from "../../src/search/root-search.ts";
import type { Sample } from "./samples.ts";
import type { Player } from "./trainee.ts";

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
 * Plays one game of a kernel against itself.
 * @param random - Picks the opening and the blunders.
 * @returns The game's positions, labelled.
 */
export function playGame(rules: Rules, player: Player, plan: SelfPlay, random: Random): Sample[] {
  player.forget();
  const openingPlies = 2 + Math.floor(random() * (MAX_RANDOM_OPENING - 1));
  const turns: Turn[] = [];
  for (
    let position = rules.start;
    !position.result && countEmpties(position.board) >= MIN_EMPTIES;
  ) {
    const { candidates, exact } = player.search(position, plan);
    const best = candidates[0] as (typeof candidates)[number];
    const blunders = random() < (exact ? SOLVED_BLUNDER_RATE : BLUNDER_RATE);
    const { move } = turns.length < openingPlies || blunders ? pick(candidates, random) : best;
    turns.push({ position, score: best.score, followed: move === best.move });
    position = rules.play(position, move).position;
  }

  let later: number | undefined;
  return turns.reverse().map(({ position, score, followed }) => {
    later =
      followed && later !== undefined ? (1 - plan.lambda) * score - plan.lambda * later : score;
    return { position, score: later };
  });
}
