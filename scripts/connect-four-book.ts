// Makes the Connect Four opening book: first its scores, then its repertoire. It carries on from what
// their files hold, so it can be stopped at any time; empty a file to start it afresh.
//   --only scores | repertoire   one of the two parts
//   --seed 1                     decides between moves that look alike

import { parseArgs } from "node:util";
import { packageFile } from "../src/package-files.ts";
import { BOOK_FILE, Book } from "../src/search/connect-four/book.ts";
import { OpeningScores, SCORES_FILE } from "../src/search/connect-four/opening-scores.ts";
import { prepareRepertoire } from "./connect-four-book/repertoire.ts";
import { scoreOpenings } from "./connect-four-book/scores.ts";
import { standardEngine } from "./connect-four-book/solving.ts";
import { writeAtomically } from "./write-atomically.ts";

/** 1 GB, shared by all positions: they have most of their proofs in common. */
const TABLE_SIZE_BITS = 30;
const SAVE_EVERY_MS = 20_000;

const { values: flags } = parseArgs({
  options: { only: { type: "string" }, seed: { type: "string", default: "1" } },
});

function run(steps: Iterable<string>, file: string, content: () => Uint8Array): void {
  const path = packageFile(file);
  const save = (progress: string): void => {
    writeAtomically(path, content());
    console.log(`${progress}; ${Math.round(process.cpuUsage().user / 1e6)} s of CPU`);
  };
  let nextSave = 0;
  for (const progress of steps) {
    if (performance.now() < nextSave) continue;
    save(progress);
    nextSave = performance.now() + SAVE_EVERY_MS;
  }
  save(`${file} is complete`);
}

const engine = standardEngine(TABLE_SIZE_BITS);
if (flags.only !== "repertoire") {
  const scores = new Map<number, number>();
  const steps = scoreOpenings(engine, OpeningScores.load(), scores);
  run(steps, SCORES_FILE, () => OpeningScores.encode(scores));
}
if (flags.only !== "scores") {
  const book = Book.load();
  run(prepareRepertoire(engine, book, Number(flags.seed)), BOOK_FILE, () => book.toBytes());
}
