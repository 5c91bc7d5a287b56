import type { FastifyReply, FastifyRequest } from "fastify";
import type { Refusal } from "../../../engine/refusal.ts";
import { Refused } from "../http/problems.ts";
import { addressOf } from "./address.ts";

/** How much may be in use at once, and what a request beyond that is told. */
export interface Capacity {
  readonly most: number;
  readonly refusal: Refusal;
}

/** Limits how much of something requests use at once, such as streams or bytes of memory. */
export class ConcurrencyLimit {
  readonly #perAddress: Capacity;
  readonly #total: Capacity | undefined;
  readonly #usedByAddress = new Map<string, number>();
  #used = 0;

  constructor(capacities: { perAddress: Capacity; total?: Capacity }) {
    this.#perAddress = capacities.perAddress;
    this.#total = capacities.total;
  }

  /** How much is in use, from all addresses. */
  get used(): number {
    return this.#used;
  }

  /** @throws Refused unless there is room for that much more. */
  check(request: FastifyRequest, amount = 1): void {
    if (this.#total && this.#used + amount > this.#total.most)
      throw new Refused(this.#total.refusal);
    const own = this.#usedByAddress.get(addressOf(request)) ?? 0;
    if (own + amount > this.#perAddress.most) throw new Refused(this.#perAddress.refusal);
  }

  /**
   * Counts an amount as used, room or not.
   * @returns A function that gives it back. Calling that again does nothing.
   */
  take(request: FastifyRequest, amount = 1): () => void {
    const address = addressOf(request);
    let held = amount;
    this.#add(address, amount);
    return () => {
      this.#add(address, -held);
      held = 0;
    };
  }

  /**
   * Takes an amount until the reply has ended, or its client has left.
   * @returns A function that gives it back sooner.
   * @throws Refused if there is no room.
   */
  acquire(reply: FastifyReply, amount = 1): () => void {
    this.check(reply.request, amount);
    const release = this.take(reply.request, amount);
    whenClosed(reply, release);
    return release;
  }

  #add(address: string, amount: number): void {
    const own = (this.#usedByAddress.get(address) ?? 0) + amount;
    if (own === 0) this.#usedByAddress.delete(address);
    else this.#usedByAddress.set(address, own);
    this.#used += amount;
  }
}

/** Calls a listener when the reply has ended or its client has left: at once, if that is past. */
export function whenClosed({ raw }: FastifyReply, listener: () => void): void {
  if (raw.closed) listener();
  else raw.once("close", listener);
}
