import type { z } from "zod";
import type { BySeat } from "./board.ts";
import type { OrRefusal } from "./refusal.ts";
import type { Rules } from "./rules.ts";

/** What the registry knows of a game before any options are chosen. */
export interface GameKind<
  Settings extends object = object,
  Ending extends string = string,
  Name extends string = string,
> {
  /** The identifier, as it is given and stored. */
  readonly kind: Name;
  /** The name for people. */
  readonly title: string;
  /** Validates a game's `rules`, fills in their defaults and documents them. */
  readonly settings: z.ZodType<Settings>;
  /** The values of `Result.reason` with which its rules end a game. */
  readonly endings: readonly Ending[];
  /** Each seat's colour, unless its player picks another. */
  readonly colors: BySeat<string>;
  readonly playersPickColors: boolean;
  /** How many plies the explorer follows its games for, if it follows them. */
  readonly explorerPlies?: number;
  /** The moves of its well-known openings under the usual rules, by name. */
  readonly openingNames?: Readonly<Record<string, string>>;
  /** Builds the rules, or refuses options that contradict each other. */
  createRules(settings: Settings): OrRefusal<Rules<Settings>>;
}
