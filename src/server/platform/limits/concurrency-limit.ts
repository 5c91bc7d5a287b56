import type { FastifyReply, FastifyRequest } from "fastify";
import type { ApiError } from "../api-error.ts";
import { whenClosed } from "../http/replies/reply-closed.ts";
import { addressOf } from "./address.ts";

/** How much may be in use at once, and what a request beyond that is told. */
export interface Capacity {
  readonly most: number;
  readonly error: ApiError;
}

/** Limits how much of something requests use at once, such as streams or bytes of memory. */
export class ConcurrencyLimit {
  readonly #usedByAddress = new Map<string, number>();
  #used = 0;

  constructor(private readonly capacities: { perAddress: Capacity; total?: Capacity }) {}

  /**
   * Takes an amount until the reply has ended, or its client has left.
   * @returns A function that gives it back sooner.
   * @throws ApiError if there is no room.
   */
  acquire(reply: FastifyReply, amount = 1): () => void {
    const release = this.acquireUntilReleased(reply.request, amount);
    whenClosed(reply, release);
    return release;
  }

  /**
   * @returns The function that gives the amount back. Calling that again does nothing.
   * @throws ApiError if there is no room.
   */
  acquireUntilReleased(request: FastifyRequest, amount: number): () => void {
    const { perAddress, total } = this.capacities;
    const address = addressOf(request);
    if (total && this.#used + amount > total.most) throw total.error;
    if ((this.#usedByAddress.get(address) ?? 0) + amount > perAddress.most) throw perAddress.error;
    let held = amount;
    this.#add(address, amount);
    return () => {
      this.#add(address, -held);
      held = 0;
    };
  }

  #add(address: string, amount: number): void {
    const own = (this.#usedByAddress.get(address) ?? 0) + amount;
    if (own === 0) this.#usedByAddress.delete(address);
    else this.#usedByAddress.set(address, own);
    this.#used += amount;
  }
}
