import { MS_PER_SECOND } from "../engine/clock.ts";
import type { EngineFault } from "../protocols/driver.ts";
import { EnginePool } from "../protocols/engine-pool.ts";
import type { Trace } from "../protocols/engine-process.ts";
import type { EngineSpec } from "../protocols/engine-spec.ts";
import type { EngineFlags } from "./options/engine-options.ts";
import { AppendOnlyFile } from "./output/files.ts";
import { printable } from "./output/output.ts";

const CHANNEL_MARKS = { input: "<", output: ">", log: "!" } as const;

/**
 * @returns A pool for each engine. None runs yet.
 * @throws UserError if the log cannot be written.
 */
export function poolsFor(
  specs: readonly EngineSpec[],
  { startup, margin, reuse, log }: EngineFlags,
): EnginePool[] {
  const file = log === undefined ? undefined : new AppendOnlyFile(log);
  return specs.map((spec) => {
    const trace: Trace | undefined =
      file &&
      ((pid, channel, line) =>
        file.append(`${spec.name} [${pid}] ${CHANNEL_MARKS[channel]} ${printable(line)}\n`));
    return new EnginePool(spec, {
      startupMs: startup * MS_PER_SECOND,
      marginMs: margin * MS_PER_SECOND,
      reuse,
      trace,
    });
  });
}

/** @returns The warning for an engine that cannot be told of its clock. */
export function clockWarning(name: string): string {
  return `${name} takes no time commands, so it does not know its clock and may lose on time.`;
}

/** @returns What an engine did wrong, and then what it wrote last. */
export function faultLines(
  name: string,
  { message, lastLines = [] }: Error & Partial<Pick<EngineFault, "lastLines">>,
): string[] {
  return [`${name} ${message}.`, ...lastLines.map((line) => `  | ${line}`)];
}
