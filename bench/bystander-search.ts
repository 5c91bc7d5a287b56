// What one player's import and its undo cost, and how long somebody else's search takes meanwhile.
// The files are a PGN in which every name is new and, with `CORPUS_DIR`, a year of WTHOR.
//   --checkout FOLDER   measures another built copy of Flipdrop
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import Sqlite from "better-sqlite3";
import { Flipdrop } from "../src/client/index.ts";
import { percentile } from "./support/statistics.ts";
import { scratchFolder, startFlipdrop } from "./support/subject.ts";

const GAMES = 3000;
const NAME_LENGTH = 100;
const PAUSE_MS = 50;
const PATIENCE_MS = 600_000;

const { values: flags } = parseArgs({ options: { checkout: { type: "string", default: "." } } });

function pgnOfNewNames(result: string): string {
  const name = (): string => randomBytes(NAME_LENGTH / 2).toString("hex");
  const game = (): string =>
    `[Event "${name()}"]\n[Black "${name()}"]\n[White "${name()}"]\nf5 d6 ${result}\n\n`;
  return Array.from({ length: GAMES }, game).join("");
}

/** @returns The bytes of all tables and indexes, and of the file, once the feed has been pruned. */
async function settledSizes(path: string): Promise<{ used: number; file: number }> {
  const file = new Sqlite(path, { readonly: true });
  const read = (query: string): number => Number(file.prepare(query).pluck().get());
  while (read('SELECT count(*) FROM "FeedRow"') > 1) await setTimeout(PAUSE_MS);
  const sizes = {
    used: read("SELECT sum(pgsize) FROM dbstat"),
    file: read("PRAGMA page_count") * read("PRAGMA page_size"),
  };
  file.close();
  return sizes;
}

async function measure(title: string, file: string | Buffer, visibility?: "public"): Promise<void> {
  const path = join(scratchFolder(), "bystander.db");
  const server = await startFlipdrop({ DATABASE_URL: `file:${path}` }, flags.checkout);
  const patience = { timeoutMs: PATIENCE_MS, retryForMs: PATIENCE_MS };
  const [owner, bystander] = [
    new Flipdrop(server.url, patience),
    new Flipdrop(server.url, patience),
  ];
  await bystander.importFile('[Black "Marc Tastet"]\nf5 *\n', { visibility: "public" });
  const search = (): Promise<unknown> => bystander.listGames({ name: "tastet" });
  await search();

  /** The work has ended when its owner can search again. */
  async function beside<T>(what: string, work: () => Promise<T>): Promise<T> {
    const times: number[] = [];
    const [before, start] = [await server.usage(), performance.now()];
    let end: number | undefined;
    const done = work().finally(async () => {
      await owner.explore({ kind: "othello", scope: "mine" });
      end = performance.now();
    });
    while (end === undefined) {
      const asked = performance.now();
      await search();
      times.push(performance.now() - asked);
      await setTimeout(PAUSE_MS);
    }
    const cpuSeconds = ((await server.usage()).cpuMicros - before.cpuMicros) / 1e6;
    const [median, longest] = [0.5, 1].map((share) => percentile(times, share).toFixed(0));
    console.log(
      `  ${what}: ${((end - start) / 1000).toFixed(2)} s, server CPU ${cpuSeconds.toFixed(2)} s; ${times.length} searches: median ${median} ms, longest ${longest} ms`,
    );
    return done;
  }

  console.log(title);
  const before = await settledSizes(path);
  const { importId } = await beside("import", () => owner.importFile(file, { visibility }));
  const after = await settledSizes(path);
  const growth = (size: "used" | "file"): string => ((after[size] - before[size]) / 1e6).toFixed(1);
  console.log(
    `  tables and indexes grew by ${growth("used")} MB, and the file by ${growth("file")} MB`,
  );
  await beside("undo", () => owner.undoImport(importId));
  await server.stop();
}

await measure(`A public PGN of ${GAMES} games with new names`, pgnOfNewNames("1-0"), "public");
await measure("The same without results", pgnOfNewNames("*"), "public");
const corpus = process.env.CORPUS_DIR;
if (corpus) {
  const parts = ["WTH_2024.wtb", "WTH.JOU", "WTH.TRN"];
  const year = Buffer.concat(parts.map((name) => readFileSync(join(corpus, "othello", name))));
  await measure("WTH_2024.wtb", year);
  await measure("WTH_2024.wtb in public", year, "public");
}
