import { Command, InvalidArgumentError, Option } from "commander";
import type { SprtModel, SprtSettings } from "../../competition/elo.ts";
import { parseFischerClock } from "../options/clock-options.ts";
import {
  ENGINE_HELP,
  type EngineFlags,
  engineOptions,
  USUAL_GAMES,
  USUAL_PER_MOVE,
} from "../options/engine-options.ts";
import { firstColumnOption } from "../options/first-column.ts";
import { kindArgument } from "../options/kind-argument.ts";
import type { AllRuleFlags } from "../options/local-rules.ts";
import { parseCount, parseSeconds, parseSeed } from "../options/parse-number.ts";
import { allRuleOptions } from "../options/rule-flags.ts";

const USUAL_ERROR_RATE = 0.05;
const MAX_ERROR_RATE = 0.5;
/** Further out, a bound means winning every game. */
const MAX_ELO = 2000;

/** The flags of `flipdrop match`. */
export interface MatchFlags extends AllRuleFlags, EngineFlags {
  readonly against?: readonly string[];
  readonly seed?: number;
  readonly games?: number;
  readonly openings?: string;
  readonly firstColumn?: 0 | 1;
  readonly concurrency?: number;
  readonly sprt?: SprtSettings;
  readonly sprtModel?: SprtModel;
  readonly tc?: { readonly initial: number; readonly increment: number };
  readonly perMove?: number;
  /** False for `--no-out`. */
  readonly out?: string | false;
  readonly csv?: string;
  readonly json?: boolean;
}

/** `flipdrop match`. Its code is loaded only when it runs. */
export const matchCommand = new Command("match")
  .description("play engines against each other, and measure which is stronger")
  .addArgument(kindArgument())
  .argument("[engines...]", "two or more, or with --against one or more")
  .option("--against <engines...>", "grade the other engines: each plays only these")
  .option("--seed <number>", "repeat the same openings, levels' moves and random events", parseSeed)
  .option(
    "--games <count>",
    `for each two engines (default: ${USUAL_GAMES}, or until --sprt decides)`,
    parseCount,
  )
  .option(
    "--openings <plies-or-file>",
    "random even openings of that length, or a file of them (default: 6)",
  )
  .addOption(firstColumnOption("that file"))
  .option(
    "--concurrency <count>",
    "games at a time (default: one for each core, up to 8)",
    parseCount,
  )
  .option(
    "--sprt <elo0,elo1>",
    "stop once the first engine's lead is shown to be one or the other; ,ALPHA,BETA may follow",
    parseSprt,
  )
  .option(
    "--sprt-model <model>",
    "the Elo of --sprt: logistic (default), or normalized as in fastchess",
    parseSprtModel,
  )
  .optionsGroup(`Clock (by default none, and a move may take ${USUAL_PER_MOVE} s):`)
  .option("--tc <seconds+seconds>", "each side's time and its increment, such as 10+0.1", (text) =>
    parseFischerClock(text, "seconds"),
  )
  .addOption(
    new Option("--per-move <seconds>", "time for every move")
      .argParser(parseSeconds)
      .conflicts("tc"),
  )
  .optionsGroup("Output:")
  .option(
    "--out <file>",
    "add the games to this .jsonl, .pgn, .ggf, .sgf or .txt (default: match-DATE-TIME.jsonl)",
  )
  .option("--no-out", "do not save the games")
  .option("--csv <file>", "write the standings to this file, for a spreadsheet")
  .option("--json", "print nothing but the result, as JSON")
  .optionsGroup("Engines:");
for (const option of engineOptions()) matchCommand.addOption(option);
matchCommand.optionsGroup("Rules:");
for (const option of allRuleOptions()) matchCommand.addOption(option);
matchCommand
  .addHelpText("after", ENGINE_HELP)
  .action(async (kind: string, engines: string[], flags: MatchFlags) =>
    (await import("./run.ts")).run(kind, engines, flags),
  );

function parseSprt(text: string): SprtSettings {
  const numbers = text
    .trim()
    .split(/\s*[,;\s]\s*/)
    .map((part) => (part === "" ? Number.NaN : Number(part)));
  const [elo0 = Number.NaN, elo1 = Number.NaN, alpha = USUAL_ERROR_RATE, beta = alpha, ...rest] =
    numbers;
  if (!(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO) || rest.length > 0)
    throw new InvalidArgumentError(
      `Give two differences in Elo within ±${MAX_ELO}, the smaller first, such as 0,10.`,
    );
  if (![alpha, beta].every((rate) => rate > 0 && rate < MAX_ERROR_RATE))
    throw new InvalidArgumentError(
      `Give error rates between 0 and ${MAX_ERROR_RATE}, such as 0,10,0.05,0.05.`,
    );
  return { elo0, elo1, alpha, beta };
}

function parseSprtModel(text: string): SprtModel {
  const model = text.trim().toLowerCase().replace("normalised", "normalized");
  if (model === "logistic" || model === "normalized") return model;
  throw new InvalidArgumentError("Give logistic or normalized.");
}
