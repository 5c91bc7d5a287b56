// What a release stored must open, whole, in every later one. See scripts/freeze-database.ts.
import { readdirSync, readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { TestServer } from "../support/api.ts";
import { execute, newDatabase, onPostgresql } from "../support/databases.ts";

const HOUR_MS = 3_600_000;
const RECORDS = "test/server/released";
const FOLDER = onPostgresql ? "prisma/postgresql/migrations" : "prisma/migrations";
const migrations = readdirSync(FOLDER)
  .filter((name) => /^\d/.test(name))
  .sort();
function literal(value) {
  if (typeof value === "string") return `'${value.replaceAll("'", "''")}'`;
  if (value?.type !== "Buffer") return String(value);
  const hex = Buffer.from(value).toString("hex");
  return onPostgresql ? `'\\x${hex}'` : `x'${hex}'`;
}

/** Earlier releases showed the loser on time with what they had when their last turn began. */
function withTimeUsedUp(_key, value) {
  if (value?.result?.reason === "timeout" && value.clock?.remainingMs)
    value.clock.remainingMs[1 - value.result.winner] = 0;
  return value;
}

const records = readdirSync(RECORDS).map((file) => ({
  file,
  migration: file.split(".")[0],
  ...JSON.parse(readFileSync(`${RECORDS}/${file}`, "utf8"), withTimeUsedUp),
}));

/** Starts today's server on a database as the release with that migration left it. */
async function serverOn({ migration, tables, games }, laterMs = HOUR_MS) {
  const applied = migrations.filter((name) => name <= migration);
  const database = await newDatabase();
  const script = [
    "CREATE TABLE _prisma_migrations (id TEXT, checksum TEXT, finished_at TIMESTAMP, migration_name TEXT, applied_steps_count INTEGER)",
    ...applied.map(
      (name) =>
        `INSERT INTO _prisma_migrations VALUES ('${name}', '', CURRENT_TIMESTAMP, '${name}', 1)`,
    ),
    ...applied.map((name) => readFileSync(`${FOLDER}/${name}/migration.sql`, "utf8")),
    ...Object.entries(tables).flatMap(([table, rows]) => [
      `DELETE FROM "${table}"`,
      ...rows.map((row) => `INSERT INTO "${table}" VALUES (${Object.values(row).map(literal)})`),
    ]),
  ];
  await execute(database.url, script.join(";\n"));
  // Challenges expire, so the server's time goes on from the record's.
  const behindMs = Date.now() - Date.parse(games[0].createdAt) - laterMs;
  const api = new TestServer({}, { now: () => Date.now() - behindMs });
  await Object.assign(api, { database }).start();
  onTestFinished(() => api.stop());
  return api;
}

it("has a record of the latest migration, with a table for every model", () => {
  const { tables } = records.find(({ migration }) => migration === migrations.at(-1));
  const models = readFileSync("prisma/schema.prisma", "utf8").match(/(?<=^model )\w+/gm);
  expect(Object.keys(tables).sort()).toEqual(models.sort());
});

it.each(records)("opens $file, with every game as it was, and plays on", async (record) => {
  const { token, tables, games } = record;
  const api = await serverOn(record);
  expect(games.length).toBeGreaterThanOrEqual(
    tables.Game.length - (tables.RatingStep?.length ?? 0),
  );
  expect((await api.get("/v1/games?scope=mine", token)).body.games).toMatchObject(games);
  const playing = games.filter(({ status }) => status === "playing");
  expect(playing).not.toEqual([]);
  for (const { id, legalMoves } of playing) await api.play({ id, token }, legalMoves[0]);
});

it.each(records)(
  "keeps the players of $file, who can take a name and a second token",
  async (record) => {
    const { token, games } = record;
    const api = await serverOn(record);
    const { body: me } = await api.send("PATCH", "/v1/me", {
      token,
      body: { username: "returning" },
    });
    const own = games.find(({ you }) => you.seats.length > 0);
    expect(me.playerId).toBe(own.players[own.you.seats[0]].player);
    const { body: second } = await api.post("/v1/me/tokens", token);
    expect((await api.send("DELETE", `/v1/me/tokens/${me.playerId}`, second)).status).toBe(204);
    expect((await api.get("/v1/me", token)).status).toBe(403);
    const idsOf = (list) => list.map(({ id }) => id);
    expect(idsOf((await api.get("/v1/games?scope=mine", second.token)).body.games)).toEqual(
      idsOf(games),
    );

    const shown = games.filter(
      ({ visibility, you }) => visibility === "public" && you.seats.length > 0,
    );
    expect(idsOf((await api.get("/v1/games?player=returning")).body.games)).toEqual(idsOf(shown));
    await expect
      .poll(async () => (await api.get("/v1/players/returning")).body.record)
      .toEqual({ games: 1, wins: 0, draws: 1, losses: 0 });
  },
);

it.each(records.filter(({ tables }) => tables.Tournament))(
  "keeps the tournament of $file, with its rounds and who has left",
  async (record) => {
    const [{ id }] = record.tables.Tournament;
    const api = await serverOn(record);
    const tournament = (await api.get(`/v1/tournaments/${id}`)).body;
    expect(tournament).toMatchObject({ venue: "online", pace: "auto", rounds: 1, gamesPlayed: 2 });
    expect(tournament.tiebreaks).toEqual(["buchholz", "sonneborn-berger"]);
    expect(tournament.standings.map(({ points, left }) => [points, left])).toEqual([
      [2, undefined],
      [0, "self"],
    ]);
  },
);

it.each(records)("counts and finds the games of $file", async (record) => {
  const api = await serverOn(record);
  const drawn = record.games.find(({ result }) => result?.reason === "agreement");
  expect((await api.get("/v1/explorer?kind=othello&moves=f5")).body).toMatchObject({
    games: 1,
    draws: 1,
    examples: [{ id: drawn.id }],
  });
  const { games } = (await api.get("/v1/games?scope=mine&name=one&event=club", record.token)).body;
  expect(games).toMatchObject([{ imported: { event: "Club" } }]);
});

it.each(records.filter(({ requests }) => requests))(
  "honours the keys, the invite code and the export of $file",
  async (record) => {
    const { token, games, requests, invite, exported } = record;
    const api = await serverOn(record);
    expect(requests.length).toBeGreaterThan(20);
    const drawn = games.find(({ result }) => result?.reason === "agreement");
    const eventsOf = (gameId) =>
      api.server.platform.database.query((client) => client.event.count({ where: { gameId } }));
    // Packing shortens the receipts that an older release stored.
    await expect.poll(() => eventsOf(drawn.id)).toBe(0);
    for (const { path, headers, body, reply } of requests) {
      const retry = await fetch(api.url + path, { method: "POST", headers, body });
      expect(await retry.json(), path).toMatchObject(reply);
    }
    expect((await api.get("/v1/games?scope=mine", token)).body.games).toMatchObject(games);
    // 0001_games also exported the rematch that the host was asked to join, which is only a challenge.
    const challenge = games.find(({ rematchOf }) => rematchOf);
    expect((await api.get("/v1/exports", token)).body).toEqual(
      JSON.parse(exported).filter(({ createdAt }) => createdAt !== challenge.createdAt),
    );

    const { body: report } = await api.post("/v1/imports", undefined, exported);
    expect((await api.get("/v1/exports", report.token)).text).toBe(exported);
    expect(
      (await api.post(`/v1/games/${invite.id}/join`, undefined, { code: invite.code })).body.status,
    ).toBe("playing");
  },
);

it.each(records)(
  "calls off the open seats and challenges of $file after a week, and no invitation",
  async (record) => {
    const api = await serverOn(record, 8 * 24 * HOUR_MS);
    const waiting = record.games.filter(({ status }) => status === "waiting");
    const isInvitation = ({ players }) =>
      players.some(({ control, player }) => control === "invite" && !player);
    expect(waiting.filter((game) => !isInvitation(game))).not.toEqual([]);
    await expect
      .poll(
        async () => (await api.get("/v1/games?scope=mine&status=waiting", record.token)).body.games,
      )
      .toMatchObject(waiting.filter(isInvitation));
  },
);

it("still shows what 0009_packed_logs made of a rated game without a move", async () => {
  const record = records.find(({ migration }) => migration === "0009_packed_logs");
  const [{ gameId, before, after }] = record.tables.RatingStep;
  const { players } = await (await serverOn(record)).read({ id: gameId });
  expect(players[0]).toMatchObject({ rating: before, ratingChange: Math.round(after) - before });
});
