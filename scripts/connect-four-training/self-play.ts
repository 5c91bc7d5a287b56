import type { ConnectFourRules } from "../../src/engine/connect-four/rules.ts";
import { createRules } from "../../src/engine/games.ts";
import { pick, type Random } from "../../src/engine/random.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import type { Position } from "../../src/engine/rules.ts";
import { connectFourVariant, writeWeights } from "../../src/search/connect-four/variant.ts";
import { outcomeFor } from "../../src/search/generic/scores.ts";
import { NO_LIMIT } from "../../src/search/searcher.ts";
import { type Candidate, deepen } from "../../src/search/variants/deepening.ts";
import { type Variant, VariantKernel } from "../../src/search/variants/kernel.ts";
import type { Sample } from "./regression.ts";
import { line, shape } from "./win-conditions.ts";

const RANDOM_PLIES = 6;
const SOLVE_FROM = 12;
/** In ten-thousandths of a sure win. */
const NOISE = 500;
/** Positions of one game are alike. */
const SAMPLED_SHARE = 0.25;

/** One set of weights serves all rules, so it learns from many. None of these is among the benchmarks'. */
export const RULE_SETS = [
  { width: 8, height: 8 },
  { width: 9, height: 7 },
  { width: 9, height: 7, win: [line(5)] },
  { width: 10, height: 8, win: [line(5)] },
  { width: 12, height: 8, win: [line(6)] },
  { width: 7, height: 6, win: [shape("XXX", "X.X")] },
  { width: 8, height: 7, win: [shape("XXXX", ".X..")] },
  { width: 9, height: 6, win: [shape("XX.", ".XX", ".X.")] },
  { width: 8, height: 6, win: [line(5), shape("XX", "XX")] },
].map((settings) => assertAccepted(createRules("connect-four", settings)) as ConnectFourRules);

/**
 * Plays games of the kernel against itself.
 * @param weights - In the order of `VARIANT_WEIGHTS`.
 * @returns Some of their quiet positions.
 */
export function selfPlay(
  rules: ConnectFourRules,
  weights: readonly number[],
  { depth, games }: { depth: number; games: number },
  random: Random,
): Sample[] {
  const variant = connectFourVariant(rules, weights) as Variant;
  const [player, gauge] = [new VariantKernel(), new VariantKernel()];
  const plan = { depth, solveFrom: SOLVE_FROM, bias: (): number => Math.floor(random() * NOISE) };

  // A lead is linear in the weights, so raising one of them by 1 shows its feature.
  function featuresOf(position: Position): number[] {
    const leadWith = (raised: number): number => {
      writeWeights(
        gauge,
        weights.map((_, index) => (index === raised ? 2 : 1)),
      );
      gauge.load(variant, position, false);
      return gauge.exports.connectFourLead();
    };
    const base = leadWith(-1);
    return weights.map((_, index) => leadWith(index) - base);
  }
  // The first load installs the variant's own weights.
  gauge.load(variant, rules.start, true);

  return Array.from({ length: games }).flatMap(() => {
    const sampled: Position[] = [];
    let position = rules.start;
    for (let ply = 0; !position.result; ply++) {
      const moves = rules.legalMoves(position);
      let move = pick(moves, random);
      if (ply >= RANDOM_PLIES) {
        player.load(variant, position, false);
        const isQuiet = moves.every((column) => player.exports.urgency(column) === 0);
        if (isQuiet && random() < SAMPLED_SHARE) sampled.push(position);
        const { candidates } = deepen(player, variant, position, moves, plan, NO_LIMIT);
        move = (candidates[0] as Candidate).move;
      }
      position = rules.play(position, move).position;
    }
    const { result } = position;
    return sampled.map((seen) => ({
      features: featuresOf(seen),
      points: (1 + outcomeFor(result, seen.turn)) / 2,
    }));
  });
}
