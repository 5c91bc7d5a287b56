// What a profile and a page of the leaderboard cost the server, among few players and among many.
//   --players 100000    --requests 400 (in each of five rounds)
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Leaderboard } from "../src/client/index.ts";
import { tokenIdOf } from "../src/server/platform/caller.ts";
import { openDatabase } from "../src/server/platform/database/open-database.ts";
import { UNRATED } from "../src/server/ratings/glicko.ts";
import { MAIN_POOL } from "../src/server/ratings/pools.ts";
import { RatingRepository } from "../src/server/ratings/repository/ratings.ts";
import { send, sendForText } from "./support/http.ts";
import { percentile } from "./support/statistics.ts";
import { scratchFolder, startFlipdrop } from "./support/subject.ts";

const FEW = 100;
const GAMES_EACH = 10;
const PLAYERS_PER_COMMIT = 100;
const ROUNDS = 5;

const { values: flags } = parseArgs({
  options: {
    players: { type: "string", default: "100000" },
    requests: { type: "string", default: "400" },
  },
});

async function fill(count: number): Promise<string> {
  const url = `file:${join(scratchFolder(), "players.db")}`;
  const database = await openDatabase(url);
  const repository = new RatingRepository(database);
  for (let first = 0; first < count; first += PLAYERS_PER_COMMIT) {
    const names = Array.from(
      { length: PLAYERS_PER_COMMIT },
      (_, offset) => `player${first + offset}`,
    );
    const ratings = names.map((name) => ({
      ...UNRATED,
      playerId: tokenIdOf(name),
      pool: MAIN_POOL,
      kind: "othello",
      wins: 0,
      draws: 0,
      name: null,
      rating: 1000 + 1000 * Math.random(),
      deviation: 70,
      games: GAMES_EACH,
      opponents: ["a", "b", "c"],
      playedAt: Date.now(),
    }));
    await database.transaction(async (transaction) => {
      await transaction.client.player.createMany({
        data: names.map((name) => ({ id: tokenIdOf(name), username: name, usernameKey: name })),
      });
      await repository.save(transaction, ratings, []);
    });
  }
  // The client would take minutes over a million rows.
  const numbers = JSON.stringify(Array.from({ length: GAMES_EACH }, (_, game) => game + 1));
  await database.query(
    (client) => client.$executeRaw`INSERT INTO "RatingStep"
      SELECT "playerId", "kind", value, "playerId" || value, "playedAt", "rating", "rating" FROM "Rating", json_each(${numbers})`,
  );
  await database.close();
  return url;
}

async function subjectOf(
  count: number,
): Promise<{ measure(what: string): Promise<number>; stop(): Promise<void> }> {
  const server = await startFlipdrop({ DATABASE_URL: await fill(count) });
  const board = `${server.url}/v1/leaderboard?kind=othello`;
  let middle = "";
  for (let seen = 0; seen < count / 2; seen += 50)
    middle = (await send<Leaderboard>("GET", `${board}&limit=50${middle && `&cursor=${middle}`}`))
      .next as string;
  const urls: Record<string, () => string> = {
    "a profile": () => `${server.url}/v1/players/player${Math.floor(Math.random() * count)}`,
    "the top page": () => board,
    "a middle page": () => `${board}&cursor=${middle}`,
  };
  return {
    async measure(what: string): Promise<number> {
      const before = await server.usage();
      for (let sent = 0; sent < Number(flags.requests); sent++)
        await sendForText("GET", urls[what]?.() as string);
      return ((await server.usage()).cpuMicros - before.cpuMicros) / Number(flags.requests);
    },
    stop: server.stop,
  };
}

const subjects = [await subjectOf(FEW), await subjectOf(Number(flags.players))];
for (const what of ["a profile", "the top page", "a middle page"]) {
  const costs: number[][] = subjects.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, subject] of subjects.entries())
      costs[index]?.push(await subject.measure(what));
  const [few = 0, many = 0] = costs.map((samples) => percentile(samples, 0.5));
  console.log(
    `${what}: ${few.toFixed(0)} µs of CPU among ${FEW}, ${many.toFixed(0)} µs among ${flags.players} (${(many / few).toFixed(2)}×)`,
  );
}
await Promise.all(subjects.map((subject) => subject.stop()));
