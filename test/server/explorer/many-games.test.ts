// Searches among more games than the index reads at once, which it answers by walking through them.
import { setTimeout } from "node:timers/promises";
import { beforeAll, expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { ADMIN_TOKEN, useServer } from "../../support/api.ts";

const MAX_TOTAL = 1000;
const api = useServer({ ADMIN_TOKEN });
const games = [];
let client: Flipdrop;

const pgn = ({ name, date, moves }) =>
  `[Date "${date}"]\n[Black "${name}"]\n[White "Guest"]\n${moves} *\n\n`;

async function bring(owner, count, tag, recordOf) {
  const records = Array.from({ length: count }, (_, index) => recordOf(index));
  const report = await owner.importFile(records.map(pgn).join(""), { tag, visibility: "public" });
  return records.map((record, index) => ({ ...record, tag, id: report.games[index].id }));
}

beforeAll(async () => {
  client = new Flipdrop(api.url);
  const early = (index) => ({ name: `Early ${index}`, date: "1960-05-05", moves: "f5 d6" });
  const late = (index) => ({
    name: index % 100 === 0 ? "Early Bird" : "Late Owl",
    date: index % 2 ? "2023-02-01" : "2024-03-01",
    moves: index % 200 === 0 ? "e6 f4" : "f5 f6",
  });
  games.push(
    ...(await bring(client, 30, "few", (index) => ({ ...early(index), date: "1961" }))),
    ...(await bring(client, 4100, "first", early)),
    ...(await bring(client, 4200, "second", late)),
  );
}, 120_000);

const isEarly = ({ name }) => name.startsWith("Early");
const isPerpendicular = ({ moves }) => moves !== "f5 f6";

it.each([
  [{ name: "guest" }, () => true],
  [{ name: "early" }, isEarly],
  [{ until: "1960" }, ({ date }) => date < "1961"],
  [{ moves: "f5d6" }, isPerpendicular],
  [{ name: "early", since: "2023" }, (game) => isEarly(game) && game.date > "2023"],
  [{ name: "owl", moves: "f5d6" }, () => false],
  [{ event: "second", moves: "c4e3" }, (game) => game.tag === "second" && isPerpendicular(game)],
  [{ name: "guest", tag: "few" }, ({ tag }) => tag === "few"],
  [{ name: "early", tag: "second" }, (game) => isEarly(game) && game.tag === "second"],
  [{ imported: true, status: "finished" }, () => false],
  [{ name: "guest", kind: "connect-four" }, () => false],
])("finds and counts the games with %j", async (filters, passes) => {
  const expected = games.filter(passes);
  const found = [];
  for (let cursor: string | null | undefined; cursor !== null && found.length < 120; ) {
    const page = await client.listGames({ ...filters, limit: 30, cursor });
    expect(page.total).toBe(Math.min(expected.length, MAX_TOTAL));
    found.push(...page.games.map(({ id }) => id));
    cursor = page.next;
  }
  const newest = expected.slice(-120).reverse();
  expect(found).toEqual(newest.map(({ id }) => id));
});

it("exports the oldest first, across a long run of games that do not pass", async () => {
  const exported = JSON.parse(await client.exportGames({ name: "early", since: "1961" }));
  expect(exported.map(({ players }) => players[0].name)).toEqual(
    games.filter((game) => isEarly(game) && game.date >= "1961").map(({ name }) => name),
  );
});

it("keeps the index close behind an import and an undo, so that no search has a backlog to wait for", async () => {
  const backlog = () =>
    api.server.platform.database.query(async ({ feedCursor, feedRow }) => {
      const head = await feedRow.findFirst({ orderBy: { position: "desc" } });
      const cursor = await feedCursor.findUnique({ where: { consumer: "search-index" } });
      return Number(head.position - cursor.position);
    });
  async function longestBacklogDuring(work) {
    let [isDone, longest] = [false, 0];
    const done = work.finally(() => {
      isDone = true;
    });
    for (; !isDone; await setTimeout(5)) longest = Math.max(longest, await backlog());
    await done;
    return longest;
  }
  const other = new Flipdrop(api.url);
  const importing = other.importFile("f5d6c3\n".repeat(1500), { visibility: "public" });
  expect(await longestBacklogDuring(importing)).toBeLessThan(200);
  const undoing = other.undoImport((await importing).importId);
  expect(await longestBacklogDuring(undoing)).toBeLessThan(200);
});

it("counts each game once though games come during a rebuild, which is asked for twice and meets a restart", async () => {
  const { admin } = new Flipdrop(api.url, { token: ADMIN_TOKEN });
  const bird = () => ({ name: "Early Bird", date: "2000", moves: "f5" });
  await admin.rebuildIndex();
  await bring(client, 5, "during", bird);
  await admin.rebuildIndex();
  await api.restart();
  await bring(client, 150, "later", () => ({ ...bird(), date: "2001" }));
  const before = games.filter(({ name }) => name === "Early Bird").length;
  for (const scope of ["public", "mine"])
    expect((await client.listGames({ scope, name: "bird" })).total).toBe(before + 155);
}, 120_000);
