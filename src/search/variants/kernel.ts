import type { Move, Position } from "../../engine/rules.ts";
import { Kernel } from "../kernel.ts";

/** See `kernels/variants/game.ts`. */
export const CERTAIN = 10_000;
export const WIN = 20_000;
export const INFINITE = 30_000;
/** The depth at which the kernel solves. */
export const SOLVING_DEPTH = 255;
/** What `expectedMove` gives if it has none. */
export const NONE_RECORDED = -2;

const MINE = 1;
const THEIRS = 2;

/** Each is described where `kernels/variants` defines it. */
interface VariantExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly CELLS: { readonly value: number };
  readonly PATTERN_ROWS: { readonly value: number };
  readonly DROP_WEIGHTS: { readonly value: number };
  readDropWeights(): void;
  allocate(bytes: number): number;
  setNodesPerPoll(nodes: number): void;
  ageTable(forget: boolean): void;
  useConnectFour(width: number, height: number, calm: number): void;
  addPattern(width: number, height: number): void;
  useOthello(size: number, isMisere: boolean, evaluation: number): void;
  loadPosition(): void;
  advance(move: Move): void;
  probe(move: Move, depth: number, alpha: number, beta: number): number;
  urgency(move: Move): number;
  expectedMove(): Move;
  othelloFeatures(): number;
  connectFourLead(): number;
}

/** A rule set, as the kernel and its host need it. */
export interface Variant {
  /** The same for all rules that the kernel cannot tell apart. */
  readonly name: string;
  /** Whether a random event can follow a move. Nothing is then proven but a move that ends the game. */
  readonly hasChance: boolean;
  /** The lead, in the kernel's units, that is half way to a sure win. */
  readonly halfWinLead: number;
  /** The bots, from level 1 up. */
  readonly levels: readonly VariantLevel[];
  /** Gives the kernel the rules. */
  install(kernel: VariantKernel): void;
  /** Converts a value of the kernel's to the mover's score, as the API gives it. */
  scoreOf(value: number, position: Position): number;
}

/** How one level of bot thinks. */
export interface VariantLevel {
  /** Plies to look ahead. */
  readonly depth: number;
  /** The most empty cells at which it tries to play perfectly. */
  readonly solveFrom: number;
  /** It overrates each move at random by up to this much, in the kernel's units. */
  readonly noise: number;
  /** How often it plays any move, without a look at the board. */
  readonly lapses?: number;
  readonly maxNodes?: number;
}

/** The kernel that serves every variant, one at a time. It takes about 20 MB. */
export class VariantKernel extends Kernel<VariantExports> {
  #installed: string | undefined;

  constructor() {
    super("variants");
  }

  /**
   * Sets the position of the searches to come.
   * @param position - Unfinished.
   * @param forget - Whether to use nothing that earlier searches have found. A change of rules does so too.
   */
  load(variant: Variant, { board, turn }: Position, forget: boolean): void {
    const { CELLS, ageTable, loadPosition } = this.exports;
    const isNew = this.#installed !== variant.name;
    if (isNew) variant.install(this);
    this.#installed = variant.name;
    ageTable(forget || isNew);
    const cells = new Uint8Array(this.exports.memory.buffer, CELLS.value);
    for (const [index, piece] of board.cells.entries())
      cells[index] = piece === null ? 0 : piece === turn ? MINE : THEIRS;
    loadPosition();
  }

  /** @returns The address of a copy of the numbers, which the kernel keeps for good. */
  store({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const address = this.exports.allocate(byteLength);
    new Uint8Array(this.exports.memory.buffer).set(
      new Uint8Array(buffer, byteOffset, byteLength),
      address,
    );
    return address;
  }
}
