// The flags by which `play` and `connect` find their opponents.
import { Option } from "commander";
import { readPoolLink } from "../../client/links.ts";
import type { Seek } from "../../client/types.ts";

/** A pool, with all else that its link says if it was given as one. */
export interface PoolFlag {
  readonly pool: string;
  readonly server?: string | undefined;
  readonly kind?: string;
  readonly clock?: Seek["clock"];
}

/** What `seekOptions` set. */
export interface SeekFlags {
  readonly seek?: boolean;
  readonly pool?: PoolFlag;
}

/**
 * Creates `--seek` and `--pool`.
 * @param purpose - The help text of `--seek`.
 * @param conflicts - The flags that go with neither.
 */
export function seekOptions(purpose: string, conflicts: string[]): Option[] {
  return [
    new Option("--seek", purpose).conflicts(conflicts),
    new Option("--pool <name>", "seek rated games in this pool, given by its name or its link")
      .argParser((text): PoolFlag => readPoolLink(text) ?? { pool: text })
      .implies({ seek: true })
      .conflicts(conflicts),
  ];
}
