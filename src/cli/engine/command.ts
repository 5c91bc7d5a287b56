import { Command, Option } from "commander";
import { PROTOCOL_NAMES, type ProtocolName } from "../../protocols/protocol-names.ts";
import { parseCount, parseSeconds } from "../options/parse-number.ts";

/** The flags of `flipdrop engine`. */
export interface OwnEngineFlags {
  readonly protocol: ProtocolName;
  readonly level?: number;
  readonly maxTime?: number;
}

/** `flipdrop engine`. Its code is loaded only when it runs. */
export const engineCommand = new Command("engine")
  .description("be an engine for another program, on standard input and output")
  .addOption(new Option("--protocol <protocol>").choices(PROTOCOL_NAMES).makeOptionMandatory())
  .option("--level <level>", "from 1 to 10 (default: 10, or as NBoard's depth asks)", parseCount)
  .option(
    "--max-time <seconds>",
    "the most to think, whatever the clock allows (default: 1.5)",
    parseSeconds,
  )
  .action(async (flags: OwnEngineFlags) => (await import("./run.ts")).run(flags));
