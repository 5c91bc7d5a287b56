// The explorer against a recount, with every Othello file of the corpus imported.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { newSqlite } from "../support/databases.ts";
import { lightFetch } from "../support/light-http.ts";
import { freePort, spawnServer } from "../support/process.ts";
import { countedGames, Recount, symmetricLines } from "../support/recount.ts";
import { sized } from "../support/sizes.ts";

const FOLDER = join(process.env.CORPUS_DIR, "othello");
const POSITIONS = sized(200, 1000);
const read = (name) => readFileSync(join(FOLDER, name));

it("equals a recount after kills during the import, and again after an undo that is killed too", async () => {
  const database = newSqlite();
  const environment = {
    DATABASE_URL: database.url,
    PORT: String(await freePort()),
    RATE_LIMIT: "0",
  };
  let server = await spawnServer(environment);
  onTestFinished(() => server.stop().then(database.remove));
  const client = new Flipdrop(server.url, {
    fetch: lightFetch,
    retryForMs: 300_000,
    timeoutMs: 300_000,
  });
  const random = seededRandom(1);

  /** Kills the server each time that the work has come further. The client retries by itself. */
  async function underKills(work, times) {
    let isDone = false;
    const done = work().finally(() => {
      isDone = true;
    });
    const count = async () => (await client.explore({ kind: "othello" })).games;
    for (let kill = 0; kill < times; kill++) {
      for (const before = await count(); Math.abs((await count()) - before) < 100 && !isDone; )
        await setTimeout(10);
      expect(isDone).toBe(false);
      await server.stop("SIGKILL");
      server = await spawnServer(environment);
    }
    return done;
  }

  const bring = (name) => {
    const parts = name.endsWith(".wtb") ? [name, "WTH.JOU", "WTH.TRN"] : [name];
    return client.importFile(Buffer.concat(parts.map(read)), { visibility: "public" });
  };
  const year = await underKills(() => bring("WTH_2024.wtb"), 3);
  expect(year.games.filter(({ known }) => !known)).toHaveLength(2891);
  for (const name of readdirSync(FOLDER).filter(
    (file) => /\.(wtb|pgn|ggf|sgf|obf)$/.test(file) && file !== "WTH_2024.wtb",
  ))
    await bring(name);

  const all = await countedGames(client, "othello");
  expect(all.length).toBeGreaterThan(3580);
  async function compare(games) {
    const recount = new Recount("othello", games);
    let transpositions = 0;
    for (let sample = 0; sample < POSITIONS; sample++) {
      const moves = pick(all, random).moves.slice(0, sample % 21);
      if (recount.at(moves).lines.size > 1) transpositions++;
      const checks = symmetricLines("othello", moves).map(async (line, index) => {
        const scope = index === sample % 4 ? "mine" : "public";
        recount.check(line, await client.explore({ kind: "othello", scope, moves: line.join("") }));
      });
      await Promise.all(checks);
    }
    expect(transpositions).toBeGreaterThan(POSITIONS / 20);
  }
  await compare(all);

  await underKills(() => client.undoImport(year.importId), 1);
  const undone = new Set(year.games.map(({ id }) => id));
  await compare(all.filter(({ id }) => !undone.has(id)));
});
