// The addresses of a seek and of a pool.
import type { Game, Kind, Seek } from "flipdrop/client";
import { linkTo } from "../route.ts";

/** A game that can be sought. Without `rules` it has the usual ones. */
export interface Terms {
  readonly kind: Kind;
  readonly rules?: Game["rules"] | undefined;
  readonly clock: Seek["clock"];
  readonly rated: boolean;
  readonly pool?: string | undefined;
}

/** @returns The address of the screen that seeks such a game. */
export function seekLink({ kind, rules, clock, rated, pool }: Terms): string {
  const more = { rated: rated ? "true" : undefined, pool, rules: JSON.stringify(rules) };
  return linkTo({ seek: kind, ...clock, ...more });
}

/** @returns The address of a pool's table. The commands and the starter bots take it too. */
export function poolLink({ kind, clock, pool }: Terms): string {
  return linkTo({ pool, kind, ...clock });
}
