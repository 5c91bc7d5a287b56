import type { Move } from "../../engine/rules.ts";
import { Kernel } from "../kernel.ts";
import type { Budget } from "../searcher.ts";
import type { Bitboard } from "./bitboard.ts";

/** See `kernels/connect-four/index.ts`. */
interface KernelExports {
  readonly FORCED_WIN: { readonly value: number };
  setBoardSize(width: number, height: number): void;
  reserveTable(sizeBits: number): void;
  clearTable(): void;
  clearLookaheadTable(): void;
  landingCell(taken: bigint, column: number): bigint;
  hasFour(tokens: bigint): number;
  prove(mine: bigint, theirs: bigint, target: number): number;
  lookAhead(mine: bigint, theirs: bigint, depth: number): number;
  expectedColumn(mine: bigint, theirs: bigint): number;
}

/** A legal move and what it leads to. */
export interface Drop {
  readonly move: Move;
  readonly after: Bitboard;
  readonly wins: boolean;
}

/** 32 MB, beside the kernel's 5 MB of small tables. */
const DEFAULT_TABLE_SIZE_BITS = 25;

/** The kernel with its tables, set to one board size at a time. */
export class ConnectFourKernel {
  /** Values of `lookAhead` beyond this are forced wins, by at least the excess as exact score. */
  readonly forcedWin: number;
  readonly #kernel = new Kernel<KernelExports>("connect-four");
  #width = 0;
  #height = 0;
  #tableInUse = false;
  #earlierNodes = 0;

  /** @param tableSizeBits - The logarithm of the solver's table size in bytes, from 22 to 30. */
  constructor(tableSizeBits: number = DEFAULT_TABLE_SIZE_BITS) {
    this.#kernel.exports.reserveTable(tableSizeBits);
    this.forcedWin = this.#kernel.exports.FORCED_WIN.value;
  }

  /** The nodes searched in this engine's life. */
  get nodes(): number {
    return this.#earlierNodes + this.#kernel.nodes;
  }

  /**
   * Sets the size of the boards to come. A change of size empties the tables.
   * @param height - Rows. The board must fit the kernel.
   */
  useBoard(width: number, height: number): void {
    if (width === this.#width && height === this.#height) return;
    this.#width = width;
    this.#height = height;
    this.#kernel.exports.setBoardSize(width, height);
    this.forget();
  }

  /** Empties the tables. */
  forget(): void {
    this.#kernel.exports.clearLookaheadTable();
    // Clearing an unused table would make the system back all of it with memory.
    if (this.#tableInUse) this.#kernel.exports.clearTable();
    this.#tableInUse = false;
  }

  /**
   * Limits the searches that follow, all together.
   * @param budget - Its time runs from now.
   * @param maxNodes - A limit on work.
   */
  allow(budget: Budget, maxNodes: number): void {
    this.#earlierNodes = this.nodes;
    this.#kernel.start(budget, maxNodes);
  }

  /**
   * @param board - A position in which nobody has four.
   * @returns Its legal moves, from left to right.
   */
  drops({ mine, theirs, empties }: Bitboard): Drop[] {
    const { landingCell, hasFour } = this.#kernel.exports;
    const drops: Drop[] = [];
    for (let move = 0; move < this.#width; move++) {
      const cell = landingCell(mine | theirs, move);
      if (cell === 0n) continue;
      const after = { mine: theirs, theirs: mine | cell, empties: empties - 1 };
      drops.push({ move, after, wins: hasFour(after.theirs) !== 0 });
    }
    return drops;
  }

  /**
   * Decides whether the mover can reach a score.
   * @param board - An unfinished position.
   * @param target - An exact score.
   * @returns A lower bound that is at least `target` or an upper bound below it; null if stopped.
   */
  prove({ mine, theirs }: Bitboard, target: number): number | null {
    this.#tableInUse = true;
    return this.#unlessStopped(this.#kernel.exports.prove(mine, theirs, target));
  }

  /**
   * @param board - An unfinished position.
   * @param depth - The plies to play out before guessing.
   * @returns The position's worth to the mover, in the evaluation's units; null if stopped.
   */
  lookAhead({ mine, theirs }: Bitboard, depth: number): number | null {
    return this.#unlessStopped(this.#kernel.exports.lookAhead(mine, theirs, depth));
  }

  /**
   * @param board - An unfinished position.
   * @returns The move that `lookAhead` last preferred there, if it remembers one.
   */
  expectedDrop(board: Bitboard): Drop | undefined {
    const column = this.#kernel.exports.expectedColumn(board.mine, board.theirs);
    return this.drops(board).find(({ move }) => move === column);
  }

  #unlessStopped(result: number): number | null {
    return this.#kernel.stopped ? null : result;
  }
}
