import { setTimeout } from "node:timers/promises";
import { pino } from "pino";
import { describe, expect, it } from "vitest";
import { GAME_ENTRY_TYPES } from "../../../src/server/games/feed-entries.ts";
import { bulkInsert } from "../../../src/server/platform/database/bulk-rows.ts";
import { feedRow } from "../../../src/server/platform/feed/repository.ts";
import { ownServer } from "../../support/api.ts";
import { execute } from "../../support/databases.ts";
import { SEEN_TABLE, seenBy } from "../../support/feed.ts";
import { recorder as recorderOf } from "../../support/recorder.mjs";

const recorder = (name, options = {}) =>
  recorderOf(name, { types: [...GAME_ENTRY_TYPES, "test"], ...options });

async function serverWithTable(surroundings = {}) {
  const api = await ownServer({}, surroundings);
  await execute(api.database.url, SEEN_TABLE);
  const consume = (...consumers) => {
    for (const consumer of consumers) api.server.platform.feed.consume(consumer);
    return api.server.platform.feed.ready();
  };
  const append = (...subjects) =>
    api.server.platform.database.groupCommit({
      rows: subjects.map((subject) => feedRow({ type: "test", subject })),
    });
  const subjects = async (name) => (await seenBy(api.server, name)).map(({ subject }) => subject);
  return { api, consume, append, subjects };
}

const numerals = (count) => Array.from({ length: count }, (_, index) => String(index + 1));

describe("games", () => {
  it("add a row for a challenge, a start, a finish, an import and a deletion, and none for a move", async () => {
    const { api, consume } = await serverWithTable();
    await consume(recorder("all"));
    const guest = (await api.post("/v1/tokens")).body;
    const game = await api.create({
      kind: "connect-four",
      players: [{}, { control: "open", player: guest.playerId }],
    });
    await api.act({ ...game, ...guest }, "join");
    await api.play(game, "4");
    await api.act(game, "draw", { action: "offer" });
    await api.act(game, "resign");
    const own = await api.create({ kind: "connect-four", moves: "1212121", visibility: "public" });
    await api.send("DELETE", `/v1/games/${own.id}`, { token: own.token });
    const [imported] = (await api.post("/v1/imports", undefined, "f5d6 1-0")).body.games;

    await expect
      .poll(() => seenBy(api.server, "all"))
      .toMatchObject([
        {
          type: "game-challenged",
          subject: game.id,
          game: { players: [{ joined: true }, { playerId: guest.playerId, joined: false }] },
        },
        { type: "game-started", subject: game.id },
        {
          type: "game-finished",
          subject: game.id,
          at: expect.any(Number),
          game: { moves: [3], result: { winner: 1, reason: "resignation" } },
        },
        { type: "game-started", subject: own.id },
        { type: "game-finished", subject: own.id },
        {
          type: "game-deleted",
          subject: own.id,
          game: {
            kind: "connect-four",
            visibility: "public",
            creator: own.playerId,
            moves: [0, 1, 0, 1, 0, 1, 0],
            result: { winner: 0 },
          },
        },
        {
          type: "game-imported",
          subject: imported.id,
          game: { isImported: true, result: { winner: 0 } },
        },
      ]);
  });

  it("that were imported and then finished here have one entry with their result", async () => {
    const { api, consume, append } = await serverWithTable();
    await consume(recorder("all"));
    const { games, token } = (await api.post("/v1/imports", undefined, "f5d6")).body;
    await api.act({ ...games[0], token }, "resign");
    await append("last");
    await expect
      .poll(() => seenBy(api.server, "all"))
      .toMatchObject([
        { type: "game-imported", game: { result: null } },
        { type: "game-imported", game: { result: { reason: "resignation" } } },
        { subject: "last" },
      ]);
  });

  it("add none for a change that is refused", async () => {
    const { api, consume, append, subjects } = await serverWithTable();
    const { host } = await api.createRemote();
    await consume(recorder("all"));
    await Promise.all([api.act(host, "resign"), api.act(host, "resign"), api.act(host, "abort")]);
    await append("last");
    await expect.poll(() => subjects("all")).toEqual([host.id, "last"]);
  });
});

describe("a consumer", () => {
  it("starts at the head, is given only its types, and goes on after a restart from where it was", async () => {
    const { api, consume, append, subjects } = await serverWithTable();
    await append("before");
    await consume(recorder("tests", { types: ["test"] }));
    await api.post("/v1/imports", undefined, "44\n".repeat(300));
    await append("1", "2");
    await expect.poll(() => subjects("tests")).toEqual(["1", "2"]);
    await api.restart();
    await append("3");
    await consume(recorder("tests", { types: ["test"] }));
    await expect.poll(() => subjects("tests")).toEqual(["1", "2", "3"]);
  });

  it("counts each row once when two run it at the same time", async () => {
    const { consume, append, subjects } = await serverWithTable();
    // Neither goes on until both have been given the first row.
    let arrivals = 0;
    const check = async ({ subject }) => {
      if (subject !== "1") return;
      arrivals++;
      while (arrivals < 2) await setTimeout(5);
    };
    await consume(recorder("twice", { check }), recorder("twice", { check }));
    await append(...numerals(500));
    await expect.poll(() => subjects("twice")).toEqual(numerals(500));
  });

  it("that is stuck on a row says so, holds up no other, and skips nothing", async () => {
    const lines = [];
    const log = pino({ level: "error" }, { write: (line) => lines.push(JSON.parse(line)) });
    const { api, consume, append, subjects } = await serverWithTable({ log });
    let isBroken = true;
    const check = ({ subject }) => {
      if (isBroken && subject === "7") throw new Error("Cannot count seven");
    };
    await consume(recorder("broken", { check }), recorder("sound"));
    await append(...numerals(10));

    const health = async () => (await api.get("/health")).body;
    await expect
      .poll(health)
      .toEqual({ status: "ok", stuck: [{ consumer: "broken", position: 7 }] });
    expect([await subjects("broken"), await subjects("sound")]).toEqual([
      numerals(6),
      numerals(10),
    ]);
    expect(lines.filter(({ msg }) => /stuck/.test(msg))).toMatchObject([
      { consumer: "broken", position: 7, err: { message: "Cannot count seven" } },
    ]);
    const { text } = await api.get("/metrics");
    expect(text).toContain('flipdrop_feed_lag_rows{consumer="broken"} 4');
    expect(text).toContain('flipdrop_feed_lag_rows{consumer="sound"} 0');

    isBroken = false;
    await expect.poll(() => subjects("broken")).toEqual(numerals(10));
    expect(await health()).toEqual({ status: "ok" });
  });

  it("stores its backfill once, though two start it together, and not again after a restart", async () => {
    const { api, consume, append, subjects } = await serverWithTable();
    const seen = bulkInsert(0, "Seen", { consumer: "text", place: "integer", body: "text" });
    // Neither goes on until both have begun.
    let backfills = 0;
    const backfill = async () => {
      const place = -++backfills;
      while (backfills < 2) await setTimeout(5);
      return [seen({ consumer: "late", place, body: '{"subject":"backfill"}' })];
    };
    await append("before");
    await consume(recorder("late", { backfill }), recorder("late", { backfill }));
    await api.restart();
    await consume(recorder("late", { backfill }));
    await append("after");
    await expect.poll(() => subjects("late")).toEqual(["backfill", "after"]);
  });
});

it("prunes the rows that every consumer has passed, and goes on numbering", async () => {
  const { api, append } = await serverWithTable();
  const positions = async () =>
    (
      await api.server.platform.database.query((client) =>
        client.feedRow.findMany({ orderBy: { position: "asc" } }),
      )
    ).map(({ position }) => Number(position));
  await append(...numerals(2500));
  await execute(api.database.url, `INSERT INTO "FeedCursor" VALUES ('slow', 2500)`);
  await append("a", "b", "c");
  await api.restart();
  await expect.poll(positions).toEqual([2501, 2502, 2503]);
  await api.restart(() => execute(api.database.url, 'DELETE FROM "FeedCursor"'));
  await expect.poll(positions).toEqual([2503]);
  await append("d");
  expect((await positions()).at(-1)).toBe(2504);
});
