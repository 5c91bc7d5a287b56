// A fault inside the server shows as what it is: never as old data, an outage or silence.

import { setTimeout } from "node:timers/promises";
import { pino } from "pino";
import { expect, it, onTestFinished, vi } from "vitest";
import { FeedRepository } from "../../../src/server/platform/feed/repository.ts";
import { ADMIN_TOKEN, expectProblem, ownServer, TestServer } from "../../support/api.ts";
import { execute, newDatabase, onPostgresql } from "../../support/databases.ts";
import { openStream } from "../../support/stream.ts";
import { CONTEST } from "../../support/tournaments.ts";

async function loggingServer() {
  const errors = [];
  const log = pino({ level: "error" }, { write: (line) => errors.push(JSON.parse(line)) });
  return { api: await ownServer({ ADMIN_TOKEN }, { log }), errors };
}

/** Runs SQL on the server's own connection, which on SQLite it would otherwise have to wait for. */
const run = ({ server }, text) =>
  server.platform.database.query((client) => client.$executeRawUnsafe(text));

it("answers 503 and gives nothing stale while the feed's consumers fail, and recovers by itself", async () => {
  const { api } = await loggingServer();
  const [first, second] = [await api.player("first"), await api.player("second")];
  const cup = (await api.post("/v1/tournaments", first.token, CONTEST)).body;
  const [game] = await api.begin(
    await api.pair(first, second, { rated: true, visibility: "public" }),
  );
  const paths = [
    "me",
    "players/first",
    "leaderboard?kind=connect-four",
    "me/events",
    "games?name=first",
    "games?scope=mine&name=first",
    "explorer?kind=connect-four",
    `tournaments/${cup.id}`,
  ];
  const statuses = async () => {
    const replies = await Promise.all(paths.map((path) => api.get(`/v1/${path}`, first.token)));
    return Object.fromEntries(replies.map(({ status }, index) => [paths[index], status]));
  };
  const all = (status) => Object.fromEntries(paths.map((path) => [path, status]));

  const broken = vi
    .spyOn(FeedRepository.prototype, "moveCursor")
    .mockRejectedValue(new Error("A bug"));
  onTestFinished(() => broken.mockRestore());
  expect((await api.act(game, "resign")).status).toBe(200);
  expect((await api.post(`/v1/tournaments/${cup.id}/cancel`, first.token)).body.status).toBe(
    "cancelled",
  );
  expect(await statuses()).toEqual(all(503));
  const renaming = await api.send("PATCH", "/v1/me", {
    token: first.token,
    body: { username: "other" },
  });
  expectProblem(renaming, 503, "busy", /up to date/);

  broken.mockRestore();
  expect(await statuses()).toEqual(all(200));
  expect((await api.get("/v1/players/first")).body).toMatchObject({
    record: { losses: 1 },
    ratings: { "connect-four": { games: 1 } },
  });
});

it("answers a database error that it does not know with 500, and logs it", async () => {
  const { api, errors } = await loggingServer();
  // On PostgreSQL this is "feature not supported", and on SQLite an error of the driver's own.
  const fault = onPostgresql
    ? () => run(api, 'SELECT count(*) FROM "Player" FOR UPDATE')
    : () =>
        api.server.platform.database.query(() =>
          Promise.reject(Object.assign(new Error("Misuse"), { code: "SQLITE_MISUSE" })),
        );
  vi.spyOn(api.server.features.ratings, "best").mockImplementation(fault);
  const reply = await fetch(`${api.url}/v1/leaderboard?kind=othello`);
  expect([reply.status, errors]).toMatchObject([500, [{ msg: "A request failed" }]]);
});

it("logs the fault that ends a stream, or cuts an export short", async () => {
  const { api, errors } = await loggingServer();
  const game = await api.create({ kind: "othello" });
  const stream = await openStream(api.url, game.id);
  await stream.reach(1);
  const { presenter, bulk } = api.server.features.games;
  const fail = (message) => () => {
    throw new Error(message);
  };
  vi.spyOn(presenter, "stampOf").mockImplementation(fail("In a stream"));
  await api.play(game, "f5");
  await stream.ended;
  expect(errors).toMatchObject([{ err: { message: "In a stream" } }]);

  vi.spyOn(bulk, "readShown").mockImplementation(() => setTimeout(50).then(fail("In an export")));
  const reply = await fetch(`${api.url}/v1/exports`, {
    headers: { authorization: `Bearer ${game.token}` },
  });
  await expect(reply.text()).rejects.toThrow();
  expect(errors.slice(1)).toMatchObject([{ err: { message: "In an export" } }]);
});

it("serves /metrics to a program on its own machine and to the operator, and not through a proxy", async () => {
  const { api } = await loggingServer();
  const proxied = { "x-forwarded-for": "127.0.0.1" };
  expect((await api.get("/metrics")).status).toBe(200);
  expect((await api.get("/metrics", ADMIN_TOKEN, proxied)).text).toContain("flipdrop_open_replies");
  expectProblem(await api.get("/metrics", undefined, proxied), 401, "token_required");
  expectProblem(await api.get("/metrics", "made-up", proxied), 403, "token_invalid");
  expectProblem(await api.get("/metrics", (await api.player()).token, proxied), 403, "forbidden");
  expect((await api.get("/health", undefined, proxied)).status).toBe(200);
});

it.runIf(onPostgresql).each(["repeatable read", "serializable"])(
  "starts several servers together, and takes their writes, where the default isolation is %s",
  async (isolation) => {
    const database = await newDatabase();
    await execute(
      database.url,
      `ALTER DATABASE ${new URL(database.url).pathname.slice(1)} SET default_transaction_isolation = '${isolation}'`,
    );
    const servers = [1, 2, 3].map(() => Object.assign(new TestServer(), { database }));
    onTestFinished(async () => {
      await Promise.all(servers.map(({ server }) => server?.close()));
      await database.remove();
    });
    await Promise.all(servers.map((server) => server.start()));
    await Promise.all(
      Array.from({ length: 30 }, async (_, index) => {
        const api = servers[index % servers.length];
        const [game] = await api.begin(
          await api.pair(await api.player(`a${index}`), await api.player(`b${index}`), {
            rated: true,
          }),
        );
        expect((await api.act(game, "resign")).body.players[0].ratingChange).toBe(-162);
      }),
    );
  },
);
