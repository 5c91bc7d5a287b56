import { type Move, PASS } from "../../engine/rules.ts";
import type { SearchResult } from "./deepening.ts";
import { afterMove, type Discs, movesOf } from "./discs.ts";
import type { OthelloKernel } from "./kernel.ts";

function expectedMove(kernel: OthelloKernel, discs: Discs): Move | undefined {
  const recorded = kernel.exports.recordedMove(discs.own, discs.other);
  return movesOf(kernel, discs).find((move) => move === PASS || move === recorded);
}

/** A move that keeps the proven score. The table has done most of the work already. */
function provenMove(kernel: OthelloKernel, discs: Discs, score: number): Move | undefined {
  const expected = expectedMove(kernel, discs);
  return movesOf(kernel, discs)
    .sort((a, b) => Number(b === expected) - Number(a === expected))
    .find((move) => {
      const { own, other } = afterMove(kernel, discs, move);
      const reply = kernel.exports.solve(own, other, -score, 1 - score, -score);
      return reply <= -score && !kernel.stopped;
    });
}

/**
 * Returns the expected play. After a proof it is perfect play, to the end if the budget lasts.
 * @param kernel - The one that has just produced `result`.
 */
export function lineOf(kernel: OthelloKernel, { best, depth, exact }: SearchResult): Move[] {
  const line = [best.move];
  let discs = best.next;
  for (let score = -best.score; exact || line.length < depth; score = -score) {
    const move = exact ? provenMove(kernel, discs, score) : expectedMove(kernel, discs);
    if (move === undefined) break;
    line.push(move);
    discs = afterMove(kernel, discs, move);
  }
  return line;
}
