import { Command, Option } from "commander";
import { GAMES } from "../games.ts";
import { type ClockFlags, fischerClockOption } from "../options/clock-options.ts";
import {
  ENGINE_HELP,
  type EngineFlags,
  engineOptions,
  USUAL_PER_MOVE,
} from "../options/engine-options.ts";
import { parseCount, parseSeconds } from "../options/parse-number.ts";
import { type SeekFlags, seekOptions } from "../options/seek-options.ts";
import { type ServerFlags, withServer } from "../options/server-options.ts";

/** The flags that narrow which challenges are accepted. Times are in seconds. */
export interface ChallengeFlags {
  /** False for `--no-challenges`. */
  readonly challenges: boolean;
  readonly kind?: string;
  readonly from?: readonly string[];
  readonly rated?: boolean;
  readonly casual?: boolean;
  readonly usualRules?: boolean;
  readonly minTime?: number;
  readonly maxTime?: number;
}

/** The flags of `flipdrop connect`. */
export interface ConnectFlags
  extends ServerFlags,
    EngineFlags,
    ChallengeFlags,
    SeekFlags,
    Pick<ClockFlags, "clock"> {
  readonly username?: string;
  readonly join?: string;
  readonly code?: string;
  readonly concurrency: number;
  readonly perMove: number;
}

/** `flipdrop connect`. Its code is loaded only when it runs. */
export const connectCommand = withServer(new Command("connect"))
  .description("play a player's games on a server with an engine")
  .argument("<engine>")
  .addOption(
    new Option(
      "--token <token>",
      "whose games; by default a player that is kept for this engine",
    ).env("FLIPDROP_TOKEN"),
  )
  .option("--username <name>", "give the player this username, by which it can be challenged")
  .option("--join <tournament>", "enter a tournament, by its link or id, and stop when it is over")
  .option("--code <code>", "the tournament's code, if the link has none")
  .option(
    "--concurrency <count>",
    "challenges wait while this many games are in play",
    parseCount,
    4,
  )
  .option(
    "--per-move <seconds>",
    "time for a move in a game without a clock",
    parseSeconds,
    USUAL_PER_MOVE,
  )
  .optionsGroup("Seeking (it follows --kind, --rated and --casual too):");
for (const option of seekOptions("find one opponent after another, until it is stopped", ["join"]))
  connectCommand.addOption(option);
connectCommand
  .addOption(fischerClockOption("the clock to seek; 5+3 by default"))
  .optionsGroup("Challenges (any other is declined):")
  .addOption(new Option("--kind <game>", "only of this game").choices(Object.keys(GAMES)))
  .option(
    "--from <player>",
    "only from these usernames or ids, with commas",
    (text, earlier: string[] = []) => [...earlier, ...text.split(/[\s,]+/)],
  )
  .addOption(new Option("--rated", "only rated ones").conflicts("casual"))
  .option("--casual", "only unrated ones")
  .option("--usual-rules", "only with the usual rules and start")
  .option(
    "--min-time <seconds>",
    "only with at least this on the clock, or with no clock",
    parseSeconds,
  )
  .option("--max-time <seconds>", "only with a clock, of at most this", parseSeconds)
  .option("--no-challenges", "none at all")
  .optionsGroup("The engine:");
for (const option of engineOptions()) connectCommand.addOption(option);
connectCommand
  .addHelpText("after", ENGINE_HELP)
  .action(async (engine: string, flags: ConnectFlags) =>
    (await import("./run.ts")).run(engine, flags),
  );
