import type { RuleFlags } from "../games.ts";
import type { ClockFlags } from "../options/clock-options.ts";
import type { SeekFlags } from "../options/seek-options.ts";

/** The flags of `flipdrop play` that set up a new game. */
export interface GameOptions extends RuleFlags, ClockFlags, SeekFlags {
  readonly game?: string | undefined;
  readonly name?: string;
  readonly color?: string;
  readonly opponent?: string;
  readonly opponentColor?: string;
  readonly bot?: number;
  readonly invite?: boolean;
  readonly challenge?: string;
  readonly rated?: boolean;
  readonly seat?: "first" | "second";
  readonly moves?: string;
  readonly rules?: object;
}

/** All the flags of `flipdrop play`. */
export interface PlayOptions extends GameOptions {
  /** A URL with no slash at its end. */
  readonly server?: string;
  readonly join?: string;
}
