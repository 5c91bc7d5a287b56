import { Command, InvalidArgumentError } from "commander";
import type { PlyRange } from "../../search/sampling.ts";
import { kindArgument } from "../options/kind-argument.ts";
import type { AllRuleFlags } from "../options/local-rules.ts";
import { parseCount, parseSeed } from "../options/parse-number.ts";
import { allRuleOptions } from "../options/rule-flags.ts";

const USUAL_COUNT = 1000;

/** The flags of `flipdrop sample`. */
export interface SampleFlags extends AllRuleFlags {
  readonly count: number;
  readonly plies?: PlyRange;
  readonly seed?: number;
}

/** `flipdrop sample`. Its code is loaded only when it runs. */
export const sampleCommand = new Command("sample")
  .description("write different positions from plausible play, a line each, for flipdrop solve")
  .addArgument(kindArgument())
  .option("--count <count>", "how many", parseCount, USUAL_COUNT)
  .option("--plies <from-to>", "how far into a game, such as 8-36 (default: anywhere)", parsePlies)
  .option("--seed <number>", "gives the same positions every time", parseSeed)
  .optionsGroup("Rules:");
for (const option of allRuleOptions()) sampleCommand.addOption(option);
sampleCommand.action(async (kind: string, flags: SampleFlags) =>
  (await import("./run.ts")).run(kind, flags),
);

function parsePlies(text: string): PlyRange {
  const [, first, last = first] = /^\s*(\d+)\s*(?:(?:[-–:,]|\.\.)\s*(\d+)\s*)?$/.exec(text) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (from <= to) return { from, to };
  throw new InvalidArgumentError("Give a number, or two with the smaller first, such as 8-36.");
}
