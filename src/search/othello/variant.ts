// Othello for the variants' kernel: on any board but 8×8, or played to lose.
import { assets } from "#search-loader";
import type { OthelloSettings } from "../../engine/othello/settings.ts";
import type { Variant, VariantKernel, VariantLevel } from "../variants/kernel.ts";
import { DISC, HALF_WIN_LEAD, SQUARES } from "./kernel.ts";
import { LEVELS } from "./levels.ts";
import { variantPatterns } from "./patterns.ts";
import { unpackWeights, type WeightLayout, weightLayout } from "./weights.ts";

/** As in `kernels/variants/flip-game.ts` and `wide-board.ts`. */
export const ROTATIONS = 4;
const PATTERN_FEATURES = 32;
const STRIDE = 11;
/** Each side's moves, each side's discs beside an empty square, and the empty squares. */
const COUNT_TABLES = 5;
const PHASES = 6;
const NODES_PER_POLL = 1024;
const SOLVED_SIZE = 4;
/** Even the best bots vary their play by this many discs. */
const LEAST_NOISE = 0.5;

/** What tells the variants apart. */
export type OthelloRuleSet = Pick<OthelloSettings, "size" | "misere">;

/** Where a kernel keeps each evaluation that it has been given. There are few, and none is over 0.5 MB. */
const addresses = new WeakMap<VariantKernel, Map<string, number>>();

/** @returns The variant's gzipped weights, from the package root. */
export function weightsFileOf({ size, misere }: OthelloRuleSet): string {
  return `assets/othello-weights-${size}${misere ? "-misere" : ""}.gz`;
}

/** @returns How a variant's weights are laid out, and how many empty squares share a set of them. */
export function variantLayout(size: number): WeightLayout & { emptiesPerPhase: number } {
  const counts = Array<number>(COUNT_TABLES).fill(size * size + 1);
  return {
    ...weightLayout(variantPatterns(size), counts),
    emptiesPerPhase: Math.ceil((size * size) / PHASES),
  };
}

/** @param readWeights - By default the ones that ship with the package. A kernel asks once. */
export function othelloVariant(
  { size, misere }: OthelloRuleSet,
  readWeights = (): Uint8Array => assets.read(weightsFileOf({ size, misere })),
): Variant {
  const name = weightsFileOf({ size, misere });
  return {
    name,
    hasChance: false,
    halfWinLead: HALF_WIN_LEAD * DISC,
    levels: levelsFor(size),
    // Adding 0 turns -0 into 0.
    scoreOf: (value) => value / DISC + 0,
    install(kernel: VariantKernel): void {
      const known = addresses.get(kernel) ?? new Map<string, number>();
      const address = known.get(name) ?? storeEvaluation(kernel, size, readWeights());
      addresses.set(kernel, known.set(name, address));
      kernel.exports.useOthello(size, misere, address);
      kernel.exports.setNodesPerPoll(NODES_PER_POLL);
    },
  };
}

/** Those of the usual game, with noise in proportion to the board, and less solving on a small one. */
function levelsFor(size: number): VariantLevel[] {
  if (size === SOLVED_SIZE) {
    // Even a glance at this board finds nearly the best move, so the levels differ in how often they look.
    return LEVELS.map((_, index) => ({
      depth: Infinity,
      solveFrom: Infinity,
      noise: 0,
      lapses: 1 - index / (LEVELS.length - 1),
    }));
  }
  const scale = (size * size) / SQUARES;
  return LEVELS.map((level, index) => ({
    ...level,
    solveFrom:
      index === LEVELS.length - 1 ? Infinity : level.solveFrom * Math.min(1, Math.sqrt(scale)),
    noise: Math.max(level.noise * scale, LEAST_NOISE) * DISC,
  }));
}

/** @returns The address of an `Evaluation` of the kernel's. */
function storeEvaluation(kernel: VariantKernel, size: number, weights: Uint8Array): number {
  const patterns = variantPatterns(size);
  const placeValues = new Int16Array(size * STRIDE * PATTERN_FEATURES);
  for (const [feature, squares] of patterns.flatMap(({ rotations }) => rotations).entries()) {
    for (const [digit, square] of squares.entries()) {
      const place = Math.floor(square / size) * STRIDE + (square % size);
      placeValues[place * PATTERN_FEATURES + feature] = 3 ** digit;
    }
  }

  const layout = variantLayout(size);
  const starts: number[] = [];
  let phaseBytes = 0;
  const offsets = layout.tables.flatMap(({ lowestIndex, slots }, table) => {
    starts.push(phaseBytes);
    phaseBytes += slots.length;
    return Array<number>(table < patterns.length ? ROTATIONS : 1).fill(
      phaseBytes - slots.length - lowestIndex,
    );
  });
  const unpacked = new Uint8Array(PHASES * phaseBytes);
  unpackWeights(weights, layout, (phase, table) =>
    unpacked.subarray(phase * phaseBytes + (starts[table] as number)),
  );

  const parts = [placeValues, Int32Array.from(offsets), unpacked].map((part) => kernel.store(part));
  return kernel.store(Int32Array.of(...parts, phaseBytes, layout.emptiesPerPhase));
}
