import { PATTERNS, type Pattern } from "./patterns.ts";

/** The gzipped weights, from the package root: one signed byte a slot, phase after phase. */
export const WEIGHTS_FILE = "assets/othello-weights.gz";

/** Own mobility, the opponent's mobility and the empty squares each have a table of counts. */
const COUNT_TABLES = [64, 64, 64];

/** Where the weights of one of the kernel's tables lie within a phase. */
export interface TableLayout {
  readonly lowestIndex: number;
  /** The slot of each index, from the lowest. Mirror images share one. */
  readonly slots: Int32Array;
}

/** The kernel's tables in order, and how many slots a phase has in all. */
export interface WeightLayout {
  readonly tables: readonly TableLayout[];
  readonly slotsPerPhase: number;
}

/** For each filling of the pattern, counted from 0, the filling that mirrors it. */
function mirrorImages({ mirror }: Pattern): Int32Array {
  const images = new Int32Array(3 ** mirror.length);
  mirror.forEach((mirroredDigit, digit) => {
    const [place, mirroredPlace] = [3 ** digit, 3 ** mirroredDigit];
    for (let filling = place; filling < 3 * place; filling++) {
      images[filling] = (images[filling - place] as number) + mirroredPlace;
    }
  });
  return images;
}

/**
 * @param countTables - The length of each table that follows those of the patterns.
 * @returns The layout that a weights file, its kernel and the trainer share. By default it is that of the usual game.
 */
export function weightLayout(
  patterns = PATTERNS,
  countTables: readonly number[] = COUNT_TABLES,
): WeightLayout {
  let slotsPerPhase = 0;
  const tables = patterns.map((pattern): TableLayout => {
    const images = mirrorImages(pattern);
    const slots = new Int32Array(images.length);
    for (let filling = 0; filling < images.length; filling++) {
      const image = images[filling] as number;
      slots[filling] = image < filling ? (slots[image] as number) : slotsPerPhase++;
    }
    return { lowestIndex: -(slots.length - 1) / 2, slots };
  });
  for (const length of countTables) {
    tables.push({ lowestIndex: 0, slots: new Int32Array(length).map(() => slotsPerPhase++) });
  }
  return { tables, slotsPerPhase };
}

/**
 * Gives every index of every table its weight, where a file has one for a filling and its mirror image together.
 * @param tableAt - Gives the room for one table of one phase, from its lowest index.
 */
export function unpackWeights(
  weights: Uint8Array,
  { tables, slotsPerPhase }: WeightLayout,
  tableAt: (phase: number, table: number) => Uint8Array,
): void {
  for (let phase = 0; phase * slotsPerPhase < weights.length; phase++) {
    const packed = weights.subarray(phase * slotsPerPhase);
    for (const [table, { slots }] of tables.entries()) {
      const unpacked = tableAt(phase, table);
      for (let i = 0; i < slots.length; i++) unpacked[i] = packed[slots[i] as number] as number;
    }
  }
}
