// A queue holds the seeks that can be paired with each other: those with the same pool and terms.
import type { Belonging } from "../../engine/game/events.ts";
import { digest } from "../platform/crypto.ts";
import { poolKeyOf } from "../ratings/index.ts";
import type { Terms } from "./seeker.ts";

/** @returns What the keys of all that pool's queues begin with. It is a hash, since a pool's name is a player's words. */
export function queuePrefixOf(where: Belonging): string {
  return digest(poolKeyOf(where));
}

/** @returns The key of the queue for those terms. */
export function queueOf(where: Belonging, terms: Terms): string {
  return queuePrefixOf(where) + digest(JSON.stringify(terms));
}
