import { once } from "node:events";
import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { MS_PER_SECOND } from "../../engine/clock.ts";
import { hasScores, hasSomeSureScore } from "../../formats/scored-lines.ts";
import { LineSplitter } from "../../line-splitter.ts";
import { usableCores } from "../../search/pool/cpu-quota.ts";
import { startThreadPool } from "../../thread-pool.ts";
import { UserError } from "../../user-error.ts";
import { exitOnClosedOutput } from "../output/output.ts";
import { type Answers, type Batch, MAX_LINE_LENGTH, type SolveSettings } from "./batches.ts";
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
    minThreads: Math.min(threads, MOST_STARTED_AT_ONCE),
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
      if (!process.stdout.write(text)) await once(process.stdout, "drain");
    },
  });
  try {
    // The thread checks the rules, so that this one need not load them.
    const { refusal } = await pool.run({ start: 0, lines: [], isScoredFile: false });
    if (refusal) throw new UserError(refusal);
    await feed(solver, file);
  } finally {
    await pool.destroy();
  }
  if (totals.unsolved > 0 && flags.time === undefined && flags.nodes === undefined)
    console.error(`Not proven within ${time} s each: ${totals.unsolved}. --time gives longer.`);
  if (totals.errors > 0) process.exitCode = 1;
}

async function feed(solver: OrderedSolver, file: string | undefined): Promise<void> {
  const splitter = new LineSplitter(MAX_LINE_LENGTH);
  let isScoredFile = false;
  for await (const text of readText(file)) {
    isScoredFile ||= hasScores(text) || hasSomeSureScore(text);
    await solver.add(splitter.push(text), isScoredFile);
  }
  await solver.add(splitter.end(), isScoredFile);
  await solver.finish();
}

async function* readText(file: string | undefined): AsyncGenerator<string> {
  const isPiped = file === undefined || file === "-";
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of isPiped ? process.stdin : createReadStream(file)) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    throw new UserError(
      `${isPiped ? "The input" : file} cannot be read. ${(error as Error).message}`,
    );
  }
}
