import { setTimeout } from "node:timers/promises";
import { pino } from "pino";
import { describe, expect, it } from "vitest";
import { pick, seededRandom } from "../../../src/engine/random.ts";
import { GAME_ENTRY_TYPES } from "../../../src/server/games/feed-entries.ts";
import { FeedRepository, feedRow } from "../../../src/server/platform/feed/repository.ts";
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

  it("that were imported and then finished here count the same with a backfill as without", async () => {
    const { api, consume } = await serverWithTable();
    await consume(recorder("early"));
    const { games, token } = (await api.post("/v1/imports", undefined, "f5d6")).body;
    await api.act({ ...games[0], token }, "resign");
    await consume(recorder("late", { backfill: api.server.features.games.backfill }));
    const results = async (name) =>
      (await seenBy(api.server, name))
        .filter(({ game }) => game.result)
        .map(({ position, ...entry }) => entry);
    await expect.poll(() => results("early")).toMatchObject([{ type: "game-imported" }]);
    await expect.poll(() => results("late")).toEqual(await results("early"));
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

  it("with a backfill counts every finished game once, while games finish and are deleted around it", async () => {
    const { api, consume, append } = await serverWithTable();
    const random = seededRandom(13);
    const { token } = (await api.post("/v1/tokens")).body;
    const create = () =>
      api.create({ kind: "connect-four", moves: random() < 0.5 ? "1212121" : "44" }, token);
    const games = [];
    for (let count = 0; count < 600; count += 20)
      games.push(...(await Promise.all(Array.from({ length: 20 }, create))));
    const changeOne = async (among = games) => {
      const [game] = games.splice(games.indexOf(pick(among, random)), 1);
      const isDeleted = game.result !== null || random() < 0.3;
      if (isDeleted) await api.send("DELETE", `/v1/games/${game.id}`, { token });
      games.push(isDeleted ? await create() : { ...(await api.act(game, "resign")).body, token });
    };

    // Games change both just before and just after each page is read.
    const { backfill } = api.server.features.games;
    let pages = 0;
    const read = async (range) => {
      await changeOne();
      const page = await backfill.read(range, 40);
      const isOnPage = ({ id }) => id > page.covered.after && id <= page.covered.through;
      if (++pages % 2 === 0 && games.some(isOnPage)) await changeOne(games.filter(isOnPage));
      for (let count = 0; count < 3; count++) await changeOne();
      return page;
    };
    await consume(recorder("late", { backfill: { ...backfill, read } }));
    const feed = new FeedRepository(api.server.platform.database);
    await expect.poll(async () => (await feed.standingOf("late")).cursor.unread).toBeNull();
    await append("last");
    await expect.poll(async () => (await seenBy(api.server, "late")).at(-1).subject).toBe("last");

    const counts = new Map();
    for (const { type, subject, game } of await seenBy(api.server, "late")) {
      const change = type === "game-finished" ? 1 : type === "game-deleted" && game.result ? -1 : 0;
      counts.set(subject, (counts.get(subject) ?? 0) + change);
    }
    const counted = [...counts].filter(([, count]) => count !== 0).sort();
    expect(counted).toEqual(games.flatMap(({ id, result }) => (result ? [[id, 1]] : [])).sort());
    expect(pages).toBeGreaterThan(20);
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
  await execute(api.database.url, `INSERT INTO "FeedCursor" VALUES ('slow', 2500, NULL, NULL)`);
  await append("a", "b", "c");
  await api.restart();
  await expect.poll(positions).toEqual([2501, 2502, 2503]);
  await api.restart(() => execute(api.database.url, 'DELETE FROM "FeedCursor"'));
  await expect.poll(positions).toEqual([2503]);
  await append("d");
  expect((await positions()).at(-1)).toBe(2504);
});
