import type { Setup } from "../../engine/game/events.ts";
import { digest } from "../platform/crypto.ts";

/** A pool's name is trimmed, so none begins with this. */
const HASHED_MARK = " ";

/**
 * People type a pool's name, so its case does not count.
 * @param pool - A name, or what this function gave for one.
 * @returns A text that stands for the same pool, and holds no words.
 */
export function hashedPool(pool: string): string {
  return pool.startsWith(HASHED_MARK) ? pool : HASHED_MARK + digest(pool.normalize().toLowerCase());
}

/** @returns The `pool` to store once whoever named it is deleted. Rated games must still count there, and an app's pools are the app's. */
export function erasedPoolOf({
  app,
  rated,
  pool,
}: Pick<Setup, "app" | "pool"> & { readonly rated?: boolean | undefined }): string | undefined {
  if (app) return pool;
  return rated && pool ? hashedPool(pool) : undefined;
}
