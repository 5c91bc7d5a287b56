// A pool is a rating list of its own. It needs no creating, since it is only a column of each rating.
import type { Belonging } from "../../engine/game/events.ts";

/** The `pool` column of the server's own list. */
export const MAIN_POOL = "";

/**
 * People type a pool's name, so its case does not count. An app's pools are named by its own ids,
 * which are kept exactly, and its games without one share a pool.
 * @returns The `pool` column of the ratings that a game changes.
 */
export function poolKeyOf({ app, pool }: Belonging): string {
  if (app !== undefined) return `${app}/${pool ?? ""}`;
  return pool === undefined ? MAIN_POOL : `/${pool.normalize().toLowerCase()}`;
}
