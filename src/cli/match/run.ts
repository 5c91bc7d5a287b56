import { constants } from "node:os";
import { poolsFor } from "../engine-pools.ts";
import { checkWritable, replaceFile } from "../output/files.ts";
import { exitOnClosedOutput, printable, say } from "../output/output.ts";
import { onStopSignals } from "../stop-signals.ts";
import type { MatchFlags } from "./command.ts";
import { GameFile } from "./game-file.ts";
import { MatchRunner } from "./match-runner.ts";
import { planMatch } from "./plan.ts";
import { MatchProgress } from "./progress.ts";
import { reportOf } from "./report.ts";
import { reportLines } from "./report-text.ts";

/** A shell reports a command that a signal ended as this plus the signal's number. */
const SIGNALLED = 128;

/**
 * Plays a match and prints its result, also if it is interrupted or cannot go on.
 * @throws UserError if it cannot be played.
 */
export async function run(
  kind: string,
  engines: readonly string[],
  flags: MatchFlags,
): Promise<void> {
  const plan = await planMatch(kind, engines, flags);
  const file = flags.out === false ? undefined : await GameFile.open(plan.rules, flags.out);
  if (flags.csv !== undefined) checkWritable(flags.csv);
  const runner = new MatchRunner(plan, poolsFor(plan.engines, flags));
  const { scoreboard } = runner;
  let isInterrupted = false;
  exitOnClosedOutput();
  onStopSignals(process, {
    stop(signal: NodeJS.Signals): void {
      isInterrupted = true;
      process.exitCode = SIGNALLED + constants.signals[signal];
      void runner.stop();
    },
    force: () => process.exit(),
  });

  const printReport = async (): Promise<void> => {
    const status = isInterrupted ? "interrupted" : "finished";
    const report = reportOf(plan, scoreboard, {
      status,
      file: file && scoreboard.games > 0 ? file.path : null,
    });
    if (flags.json) console.log(JSON.stringify(report));
    else say(...reportLines(report));
    if (flags.csv !== undefined)
      replaceFile(flags.csv, (await import("./report-csv.ts")).reportCsv(report));
  };
  let progress: MatchProgress | undefined;
  try {
    for (const warning of await runner.checkEngines()) console.error(printable(warning));
    progress = flags.json ? undefined : new MatchProgress(plan, scoreboard);
    await runner.play((played, number) => {
      file?.add(played, number);
      progress?.add(played, number);
    });
  } catch (error) {
    isInterrupted = true;
    progress?.close();
    if (scoreboard.games > 0) await printReport();
    throw error;
  } finally {
    progress?.close();
    await runner.stop();
  }
  await printReport();
}
