// A pool is a rating list of its own. It needs no creating, since it is only a column of each rating.
import type { Belonging } from "../../engine/game/events.ts";
import { hashedPool } from "../games/index.ts";

/** The `pool` column of the server's own list. */
export const MAIN_POOL = "";

/**
 * A name is stored as a hash, so that ratings hold no words of a player who has left. An app's pools
 * are named by its own ids, which are kept exactly, and its games without one share a pool.
 * @returns The `pool` column of the ratings that a game changes.
 */
export function poolKeyOf({ app, pool }: Belonging): string {
  if (app !== undefined) return `${app}/${pool ?? ""}`;
  return pool === undefined ? MAIN_POOL : `/${hashedPool(pool)}`;
}
