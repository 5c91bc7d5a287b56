import { assets } from "#search-loader";
import type { Budget } from "./searcher.ts";

// TypeScript describes this global only together with the browser's, which Node does not have.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: object };
};

/** What every kernel exports from `kernels/shared/meter.ts`. */
interface MeterExports {
  startMeter(maxNodes: number): void;
  nodesSearched(): number;
  wasStopped(): number;
}

/** One running copy of a compiled search kernel, with its own memory. */
export class Kernel<Exports extends object> {
  /** The kernel's functions. A `u64` crosses as a signed bigint, and a `bool` as 0 or 1. */
  readonly exports: Exports & MeterExports;
  #budgetSpent = (): boolean => false;

  /**
   * @param name - The kernel's folder in `src/search/kernels`.
   * @throws If the kernels have not been built.
   */
  constructor(name: string) {
    const module = new WebAssembly.Module(assets.read(`dist/kernels/${name}.wasm`));
    const host = { budgetSpent: (): boolean => this.#budgetSpent() };
    this.exports = new WebAssembly.Instance(module, { host }).exports as Exports & MeterExports;
  }

  /**
   * Starts the clock and the node count. All calls to the kernel share them until the next start.
   * @param budget - Its time runs from now.
   * @param maxNodes - A limit on work, which is the same on every machine.
   */
  start(budget: Budget, maxNodes: number = Number.POSITIVE_INFINITY): void {
    const deadline = performance.now() + budget.timeMs;
    this.#budgetSpent = (): boolean => performance.now() >= deadline || budget.interrupted();
    this.exports.startMeter(Math.min(maxNodes, budget.nodes ?? maxNodes));
  }

  /** The nodes searched since `start`. */
  get nodes(): number {
    return this.exports.nodesSearched();
  }

  /** True once a search has been cut short. Its result, and any until the next start, is void. */
  get stopped(): boolean {
    return this.exports.wasStopped() !== 0;
  }
}
