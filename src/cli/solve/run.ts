import { MS_PER_SECOND } from "../../engine/clock.ts";
import { usableCores } from "../../search/pool/cpu-quota.ts";
import { startThreadPool } from "../../thread-pool.ts";
import { UserError } from "../../user-error.ts";
import { FIRST_COLUMN_ADVICE } from "../options/first-column.ts";
import { exitOnClosedOutput, writeOutput } from "../output/output.ts";
import { CountsFromZero } from "../positions/entries.ts";
import type { Answers, Batch, SolveSettings } from "./batches.ts";
import type { SolveFlags } from "./command.ts";
import { OrderedSolver } from "./ordered-solver.ts";

/** Without a limit, one opening position would hold up the whole file for good. */
const USUAL_SECONDS = 60;
/** Any more are started when there is work for them. */
const MOST_STARTED_AT_ONCE = 4;
/** Each has about 100 MB of tables. */
const MAX_THREADS = 256;

/**
 * Solves each line of a file. The process's exit code becomes 1 if any line is refused.
 * @throws UserError if the file cannot be read, or the flags give no rules.
 */
export async function run(
  kind: string,
  file: string | undefined,
  flags: SolveFlags,
): Promise<void> {
  const { threads = usableCores(), time = flags.nodes === undefined ? USUAL_SECONDS : 0 } = flags;
  if (threads > MAX_THREADS) throw new UserError(`--threads: Give ${MAX_THREADS} at most.`);
  exitOnClosedOutput();
  const settings: SolveSettings = { kind, flags, timeMs: time * MS_PER_SECOND || Infinity };
  const pool = await startThreadPool<Batch, Answers>("dist/cli/solve/worker.js", {
    workerData: settings,
    // One core is left for loading the file readers.
    minThreads: Math.min(Math.max(1, threads - 1), MOST_STARTED_AT_ONCE),
    maxThreads: threads,
    idleTimeout: Infinity,
  });
  const totals = { errors: 0, unsolved: 0 };
  const solver = new OrderedSolver({
    threads,
    solve: (batch) => pool.run(batch),
    async write({ text, errors, unsolved }: Answers): Promise<void> {
      totals.errors += errors;
      totals.unsolved += unsolved;
      await writeOutput(text);
    },
  });
  try {
    await feed(solver, file ?? "-", settings);
  } finally {
    await pool.destroy();
  }
  if (totals.unsolved > 0 && flags.time === undefined && flags.nodes === undefined)
    console.error(`Not proven within ${time} s each: ${totals.unsolved}. --time gives longer.`);
  if (totals.errors > 0) process.exitCode = 1;
}

async function feed(
  solver: OrderedSolver,
  path: string,
  { kind, flags }: SolveSettings,
): Promise<void> {
  // These load while the threads start.
  const { localRules } = await import("../options/local-rules.ts");
  const { readPositionFile } = await import("../positions/position-file.ts");
  let hasAnswered = false;
  try {
    for await (const part of readPositionFile(path, localRules(kind, flags), flags.firstColumn)) {
      hasAnswered ||= part.entries.length > 0;
      await solver.add(part);
    }
  } catch (error) {
    if (!(error instanceof CountsFromZero)) throw error;
    if (!hasAnswered) throw new UserError(`${error.message} ${FIRST_COLUMN_ADVICE}`);
    // Whoever has read the earlier answers must learn that they are void.
    const message = `${error.message} The answers so far are then wrong. ${FIRST_COLUMN_ADVICE}`;
    await solver.add({ entries: [{ line: error.line, text: "", error: message }], options: {} });
    await solver.finish();
    throw new UserError(message);
  }
  await solver.finish();
}
