import { countEmpties } from "../../engine/board.ts";
import { seededRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules.ts";
import { writePositionLine } from "../../formats/lines/positions.ts";
import { type Sample, samplePositions } from "../../search/sampling.ts";
import { UserError } from "../../user-error.ts";
import { localRules } from "../options/local-rules.ts";
import { exitOnClosedOutput, writeOutput } from "../output/output.ts";
import type { SampleFlags } from "./command.ts";

/** Every position is remembered, so that none comes twice. */
const MAX_COUNT = 5_000_000;
const LINES_PER_WRITE = 200;

/**
 * Writes the positions to standard output.
 * @throws UserError if the flags give no rules, or fewer positions turn up than were asked for.
 */
export async function run(kind: string, flags: SampleFlags): Promise<void> {
  const rules = localRules(kind, flags);
  const lastPly = countEmpties(rules.start.board) - 1;
  const { count, seed, plies: { from, to } = { from: 1, to: lastPly } } = flags;
  if (count > MAX_COUNT) throw new UserError(`--count: Give ${MAX_COUNT} at most.`);
  if (from > lastPly)
    throw new UserError(`--plies: The board is full after ${lastPly + 1} moves. Ask for fewer.`);
  exitOnClosedOutput();
  const random = seed === undefined ? Math.random : seededRandom(seed);
  let found = 0;
  let text = "";
  for (const sample of samplePositions(rules, { from, to: Math.min(to, lastPly) }, random)) {
    text += `${lineOf(rules, sample)}\n`;
    if (++found === count) break;
    if (found % LINES_PER_WRITE > 0) continue;
    await writeOutput(text);
    text = "";
  }
  await writeOutput(text);
  if (found < count)
    throw new UserError(`Only ${found} different positions turned up. Give a wider --plies.`);
}

/** With random events, moves do not tell where the pieces lie. */
function lineOf(rules: Rules, { moves, position }: Sample): string {
  return rules.roll
    ? writePositionLine(rules, position, [])
    : writePositionLine(rules, rules.start, moves);
}
