import type { z } from "zod";
import type { BySeat } from "./board.ts";
import type { OrRefusal } from "./refusal.ts";
import type { Rules } from "./rules.ts";

/** What the registry knows of a game before any options are chosen. */
export interface GameKind<Settings extends object = object> {
  /** The name in requests and in storage. */
  readonly kind: string;
  /** The name for people. */
  readonly title: string;
  /** Checks the `rules` of a request, fills in its defaults and documents it. */
  readonly settings: z.ZodType<Settings>;
  /** Each seat's colour, unless its player picks another. */
  readonly colors: BySeat<string>;
  readonly playersPickColors: boolean;
  /** Builds the rules, or refuses options that make no game together. */
  createRules(settings: Settings): OrRefusal<Rules<Settings>>;
}
