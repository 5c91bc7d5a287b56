// The two kernels, as the trainer sees them.
import { createRules } from "../../src/engine/games.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import type { Move, Position, Rules } from "../../src/engine/rules.ts";
import { deepen } from "../../src/search/othello/deepening.ts";
import { discsOf, emptiesOf, squaresOf } from "../../src/search/othello/discs.ts";
import { createKernel, SQUARES } from "../../src/search/othello/kernel.ts";
import { PATTERNS } from "../../src/search/othello/patterns.ts";
import {
  type OthelloRuleSet,
  othelloVariant,
  ROTATIONS,
  variantLayout,
  weightsFileOf,
} from "../../src/search/othello/variant.ts";
import { WEIGHTS_FILE, type WeightLayout, weightLayout } from "../../src/search/othello/weights.ts";
import type { Plan } from "../../src/search/root-search.ts";
import { NO_LIMIT } from "../../src/search/searcher.ts";
import { deepen as deepenVariant } from "../../src/search/variants/deepening.ts";
import { VariantKernel } from "../../src/search/variants/kernel.ts";

const VARIANT_PATTERNS = 8;

/** An evaluation to be trained. */
export interface Trainee {
  readonly rules: Rules;
  readonly weightsFile: string;
  readonly layout: WeightLayout;
  /** How many of the layout's tables are patterns. Each of those has a feature for each rotation. */
  readonly patterns: number;
  /** Makes a kernel with those weights. With none, every guess is a draw. */
  open(weights: Uint8Array): Player;
}

/** A kernel with its weights. */
export interface Player {
  /** Gives the legal moves, the best first, and its score in the kernel's units. */
  search(
    position: Position,
    plan: Plan,
  ): { candidates: readonly { move: Move; score: number }[]; exact: boolean };
  /** Gives the position's index into a table for each feature. They hold until the next call. */
  featuresOf(position: Position): ArrayLike<number>;
  phaseOf(empties: number): number;
  /** Empties its table. */
  forget(): void;
}

/** @returns The evaluation that serves those rules. */
export function traineeFor(ruleSet: OthelloRuleSet): Trainee {
  const rules = assertAccepted(createRules("othello", ruleSet));
  const isUsual = ruleSet.size ** 2 === SQUARES && !ruleSet.misere;
  if (isUsual)
    return {
      rules,
      weightsFile: WEIGHTS_FILE,
      layout: weightLayout(),
      patterns: PATTERNS.length,
      open: usualPlayer,
    };
  return {
    rules,
    weightsFile: weightsFileOf(ruleSet),
    layout: variantLayout(ruleSet.size),
    patterns: VARIANT_PATTERNS,
    open: (weights) => variantPlayer(rules, ruleSet, weights),
  };
}

function usualPlayer(weights: Uint8Array): Player {
  const kernel = createKernel(weights);
  kernel.start(NO_LIMIT);
  const { ageTable, focus, legalMoves, memory, phaseOf } = kernel.exports;
  return {
    phaseOf,
    forget: () => ageTable(true),
    search: (position, plan) => deepen(kernel, discsOf(position), plan),
    featuresOf(position: Position): number[] {
      const discs = discsOf(position);
      const { own, other } = discs;
      const indices = new Int16Array(memory.buffer, focus(own, other), PATTERNS.length * ROTATIONS);
      const mobilities = [legalMoves(own, other), legalMoves(other, own)].map(
        (moves) => squaresOf(moves).length,
      );
      return [...indices, ...mobilities, emptiesOf(discs)];
    },
  };
}

function variantPlayer(rules: Rules, ruleSet: OthelloRuleSet, weights: Uint8Array): Player {
  const kernel = new VariantKernel();
  const variant = othelloVariant(ruleSet, () => weights);
  const { tables, emptiesPerPhase } = variantLayout(ruleSet.size);
  const features = tables.length + VARIANT_PATTERNS * (ROTATIONS - 1);
  return {
    phaseOf: (empties) => Math.floor(empties / emptiesPerPhase),
    forget: () => kernel.exports.ageTable(true),
    search(position: Position, plan: Plan): ReturnType<Player["search"]> {
      kernel.load(variant, position, false);
      return deepenVariant(kernel, variant, position, rules.legalMoves(position), plan, NO_LIMIT);
    },
    featuresOf(position: Position): Int16Array {
      kernel.load(variant, position, false);
      return new Int16Array(
        kernel.exports.memory.buffer,
        kernel.exports.othelloFeatures(),
        features,
      );
    },
  };
}
