import { Command } from "commander";
import { firstColumnOption } from "../options/first-column.ts";
import { kindArgument } from "../options/kind-argument.ts";
import type { AllRuleFlags } from "../options/local-rules.ts";
import { parseCount, parseNumber } from "../options/parse-number.ts";
import { allRuleOptions } from "../options/rule-flags.ts";

/** The flags of `flipdrop solve`. */
export interface SolveFlags extends AllRuleFlags {
  readonly all?: boolean;
  readonly weak?: boolean;
  readonly firstColumn?: 0 | 1;
  readonly time?: number;
  readonly nodes?: number;
  readonly threads?: number;
}

/** `flipdrop solve`. Its code is loaded only when it runs. */
export const solveCommand = new Command("solve")
  .description("solve a file of positions, and write a line of JSON for each")
  .addArgument(kindArgument())
  .argument(
    "[file]",
    "a position or moves on each line, or any file of games; by default standard input",
  )
  .option("--all", "score every legal move")
  .option("--weak", "prove only win, draw or loss, which is quicker")
  .addOption(firstColumnOption("the file and the answers"))
  .option(
    "--time <seconds>",
    "the most for a position, or 0 for no limit (default: 60, or none with --nodes)",
    parseNumber,
  )
  .option(
    "--nodes <count>",
    "limit the work instead, so that every run gives the same answers",
    parseCount,
  )
  .option("--threads <count>", "how many to solve on (default: one for each core)", parseCount)
  .optionsGroup("Rules:");
for (const option of allRuleOptions()) solveCommand.addOption(option);
solveCommand.action(async (kind: string, file: string | undefined, flags: SolveFlags) =>
  (await import("./run.ts")).run(kind, file, flags),
);
