import { readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, it, vi } from "vitest";
import { ADMIN_TOKEN, useServer } from "../../../support/api.ts";
import { OTHELLO } from "../../../support/engine.ts";
import { erased } from "../../../support/erasure.ts";
import { queueOn } from "../../../support/seeks.ts";
import { CONTEST } from "../../../support/tournaments.ts";

/** The feed's two tables are kept short. Heartbeat has one row, and Delivery one for each webhook. */
const TABLES = readFileSync("prisma/schema.prisma", "utf8")
  .match(/(?<=^model )(?!Feed|Heartbeat|Delivery)\w+/gm)
  .join("|");

const api = useServer({ ADMIN_TOKEN });

it("scans no table in any query that the server makes", async () => {
  const prepare = vi.spyOn(Sqlite.prototype, "prepare");
  const { token } = (await api.post("/v1/tokens")).body;
  await api.restart();
  const create = () =>
    api.post("/v1/games", token, { kind: "othello" }, { "idempotency-key": "k" });
  const [{ body: own }] = [await create(), await create()];
  const { host } = await api.createRemote({ clock: { perMove: 600 }, visibility: "public" });
  await api.play(host, "4");
  await api.act(host, "resign");
  for (const filter of [
    "",
    "&kind=othello",
    "&status=waiting&open=true",
    "&tag=a",
    "&turn=mine",
    `&cursor=${own.id}`,
  ]) {
    expect((await api.get(`/v1/games?scope=mine${filter}`, token)).status).toBe(200);
  }
  await api.get("/v1/exports?format=json", token);
  for (const file of ["f5", "f5", "f5 \n"]) await api.post("/v1/imports", token, file);
  const named = Array.from(
    { length: 150 },
    (_, index) => `[Black "n${index}"]\n${OTHELLO.shortest} *\n\n`,
  );
  const { importId } = (await api.post("/v1/imports?visibility=public", token, named.join("")))
    .body;
  for (const path of [
    "explorer?kind=othello&moves=f5",
    "explorer?kind=othello&moves=f5f6&scope=mine",
    "games?name=n&since=1999&imported=true&moves=f5",
    "exports?name=n&tag=a",
    "me/imports?cursor=1~a",
  ]) {
    expect((await api.get(`/v1/${path}`, token)).status).toBe(200);
  }
  await api.send("DELETE", `/v1/imports/${importId}`, { token });
  await api.get("/v1/explorer?kind=othello");
  await api.send("DELETE", `/v1/games/${own.id}`, { token, headers: { "idempotency-key": "k" } });
  const [first, second] = [await api.player("first"), await api.player("second")];
  const [rated] = await api.pair(first, second, { rated: true, visibility: "public" });
  await api.act(rated, "resign");
  for (const _ of [1, 2]) await queueOn(api, {}).pair(first, second);
  await api.get("/v1/seeks");
  const { code } = (await api.post("/v1/me/sign-in-codes", first.token)).body;
  const device = (await api.post("/v1/sign-in", undefined, { code })).body;
  await api.send("DELETE", `/v1/me/tokens/${device.id}`, first);
  const cup = (await api.post("/v1/tournaments", first.token, { ...CONTEST, entry: "open" })).body;
  for (const player of [first, second])
    await api.post(`/v1/tournaments/${cup.id}/join`, player.token);
  await api.post(`/v1/tournaments/${cup.id}/start`, first.token);
  await api.post("/v1/admin/players/second/ban", ADMIN_TOKEN);
  await api.restart();
  for (const path of [
    "tournaments",
    `tournaments?scope=mine&status=running&cursor=${cup.id}`,
    `tournaments/${cup.id}/games`,
    "me/events",
    "me/events?after=now",
    "players/FIRST",
    "games?player=first",
    "games",
    `games/${rated.id}/review?timeMs=1`,
    "leaderboard?kind=othello",
    `leaderboard?kind=othello&cursor=1~1500~${first.playerId}`,
  ]) {
    expect((await api.get(`/v1/${path}`, first.token)).status).toBe(200);
  }
  for (const path of [
    "games?scope=all&tag=a",
    "games?scope=all&player=second",
    "tournaments?scope=all",
    "tournaments?scope=all&status=open,running",
    "admin/stats",
    "admin/players",
    "admin/players?banned=true",
    "admin/players?name=s&banned=true",
    "admin/players/second",
  ]) {
    expect((await api.get(`/v1/${path}`, ADMIN_TOKEN)).status).toBe(200);
  }
  await api.post("/v1/admin/players/second/reset", ADMIN_TOKEN, { username: true, ratings: true });
  await api.post("/v1/tournaments", undefined, CONTEST);
  await api.create({ kind: "othello" });
  for (const dryRun of [true, false])
    await api.post("/v1/admin/prune", ADMIN_TOKEN, { idleDays: 0, dryRun });
  await api.send("DELETE", "/v1/me", first);
  await erased(api, first);
  const queries = new Set(
    prepare.mock.calls
      .map(([query]) => query)
      .filter((query) => new RegExp(`["\`](${TABLES})["\`]`).test(query))
      // The totals count the queue of deleted players, which is short.
      .filter((query) => !/COUNT.*`Erasure`/.test(query)),
  );
  prepare.mockRestore();

  const file = new Sqlite(api.database.url.slice("file:".length), { readonly: true });
  const steps = [...queries].flatMap((query) =>
    file
      .prepare(`EXPLAIN QUERY PLAN ${query}`)
      .all(Array.from(query.matchAll(/\?/g), () => "1"))
      .map(({ detail }) => detail),
  );
  file.close();
  expect(queries.size).toBeGreaterThanOrEqual(15);
  expect(
    steps.filter((step) => new RegExp(`^SCAN .*\\b(${TABLES}|own)\\b|AUTOMATIC`).test(step)),
  ).toEqual([]);
  expect(steps).toContainEqual(
    expect.stringContaining("audience=? AND tag=? AND stage=? AND kind=?"),
  );
});
