// The flags of the commands that run other programs as engines.
import { Option } from "commander";
import { parseNumber, parseSeconds } from "./parse-number.ts";

/** The seconds for a move where no clock is set. It guards against a hang. */
export const USUAL_PER_MOVE = 10;

/** The games of each two engines in a match. */
export const USUAL_GAMES = 20;

export const ENGINE_HELP = `
An engine is one of these, after any NAME=:
  level:N          one of Flipdrop's own, from 1 to 10
  gtp:COMMAND      such as "gtp:gtp-rhino -l 3"
  nboard:COMMAND   searches 12 plies deep, unless there is a clock; nboard/6:COMMAND searches 6
  line:COMMAND     reads the game as a line of JSON, and writes its move`;

/** What `engineOptions` set, with times in seconds. */
export interface EngineFlags {
  readonly startup: number;
  readonly margin: number;
  readonly reuse?: boolean;
  readonly log?: string;
}

/** Creates `--startup`, `--margin`, `--reuse` and `--log`. */
export function engineOptions(): Option[] {
  return [
    new Option("--startup <seconds>", "time for an engine to start, off its clock")
      .argParser(parseSeconds)
      .default(5),
    new Option("--margin <seconds>", "how late a move may be").argParser(parseNumber).default(0.05),
    new Option("--reuse", "keep a line engine's process for its next game"),
    new Option("--log <file>", "add all that engines read and write to this file"),
  ];
}
