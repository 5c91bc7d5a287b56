// Makes the Connect Four opening book. It carries on from what the book's file holds, so it can be
// stopped at any time; empty the file to start afresh.
//   --only repertoire | scores   one of the two parts
//   --scored-plies 3             every position up to this ply gets its exact score
//   --seed 1                     decides between moves that look alike
import { renameSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { packageFile } from "../src/package-files.ts";
import { BOOK_FILE, Book } from "../src/search/connect-four/book.ts";
import { prepareRepertoire } from "./connect-four-book/repertoire.ts";
import { scoreOpenings } from "./connect-four-book/scores.ts";
import { standardEngine } from "./connect-four-book/solving.ts";

/** 1 GB, shared by all positions: they have most of their proofs in common. */
const TABLE_SIZE_BITS = 30;
const SAVE_EVERY_MS = 20_000;

const { values: flags } = parseArgs({
  options: {
    only: { type: "string" },
    "scored-plies": { type: "string", default: "3" },
    seed: { type: "string", default: "1" },
  },
});

const book = Book.load();
const engine = standardEngine(TABLE_SIZE_BITS);

function save(progress: string): void {
  const path = packageFile(BOOK_FILE);
  writeFileSync(`${path}.part`, book.toBytes());
  renameSync(`${path}.part`, path);
  const cpuSeconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`${progress}; ${book.size} positions in the book; ${cpuSeconds} s of CPU`);
}

function run(steps: Iterable<string>): void {
  let nextSave = 0;
  for (const progress of steps) {
    if (performance.now() < nextSave) continue;
    save(progress);
    nextSave = performance.now() + SAVE_EVERY_MS;
  }
  save("done");
}

if (flags.only !== "scores") run(prepareRepertoire(engine, book, Number(flags.seed)));
if (flags.only !== "repertoire") run(scoreOpenings(engine, book, Number(flags["scored-plies"])));
