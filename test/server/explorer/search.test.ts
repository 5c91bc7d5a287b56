import { beforeAll, describe, expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { pick, seededRandom } from "../../../src/engine/random.ts";
import { Game } from "../../../src/library/engine.ts";
import { wthorGames, wthorNames } from "../../formats/support.ts";
import { expectProblem, ownServer, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";
import { keyOf, meetingGames } from "../../support/recount.ts";

const api = useServer();
const pgn = ({ names = ["A", "B"], event = "?", date = "?", moves = ["f5"] }) =>
  `[Event "${event}"]\n[Date "${date}"]\n[Black "${names[0]}"]\n[White "${names[1]}"]\n${moves.join(" ")} *\n\n`;
const idsOf = async (query, token?) => {
  const reply = await api.get(`/v1/games?${new URLSearchParams(query)}`, token);
  expect(reply.status, reply.text).toBe(200);
  return reply.body.games.map(({ id }) => id);
};

describe("filters in any combination", () => {
  const random = seededRandom(7);
  const games = [];
  let client: Flipdrop;
  beforeAll(async () => {
    client = new Flipdrop(api.url);
    for (const [tag, visibility, count] of [
      ["old", "public", 300],
      ["rare", "public", 6],
      ["new", "unlisted", 200],
    ]) {
      const records = meetingGames("othello", count, random).map(({ moves }) => ({
        moves: moves.slice(0, 2 + random() * 20),
        names: [
          `Player Player Player ${Math.floor(random() * 2000)}`,
          pick(["Tastet", "Shaman", "Tamenori"], random),
        ],
        event: pick(["Paris Open", "Cambridge Open", "Worlds"], random),
        date: `${pick([1999, 2023, 2024], random)}-${pick(["01", "06", "12"], random)}-${10 + Math.floor(random() * 19)}`,
      }));
      const report = await client.importFile(records.map(pgn).join(""), { tag, visibility });
      games.push(
        ...records.map((record, index) => ({
          ...record,
          tag,
          visibility,
          id: report.games[index].id,
        })),
      );
    }
  });

  const positionAfter = (moves) => keyOf(Game.create("othello", { moves }));
  const has = (text, part) => part.split(" ").every((word) => text.toLowerCase().includes(word));
  const FILTERS = {
    name: [
      () => pick(["a", "tas", "player player player 1", "r 77", "13", "nobody"], random),
      (game, part) => game.names.some((name) => has(name, part)),
    ],
    event: [
      () => pick(["open", "open paris", "ld", "rare"], random),
      (game, part) => has(game.event, part) || has(game.tag, part),
    ],
    since: [
      () => pick(["1999-06", "2023", "2023-06-20", "1999"], random),
      (game, day) => game.date >= day,
    ],
    until: [
      () => pick(["2023", "2023-06", "2024-01-15", "2023-12-31"], random),
      (game, day) => game.date <= `${day}~`,
    ],
    tag: [() => pick(["old", "rare", "new"], random), (game, tag) => game.tag === tag],
    moves: [
      () => pick(games, random).moves.slice(0, 1 + random() * 8),
      (game, moves) => positionAfter(game.moves.slice(0, moves.length)) === positionAfter(moves),
    ],
  };

  it("give the same games as a walk through all, page by page and in an export", async () => {
    let hits = 0;
    for (let round = 0; round < 80; round++) {
      const names = Object.keys(FILTERS).filter(
        (_, index) => index === round % 6 || random() < 0.25,
      );
      const values = names.map((name) => [name, FILTERS[name][0]()]);
      const scope = pick(["public", "mine"], random);
      const expected = games.filter(
        (game) =>
          (scope === "mine" || game.visibility === "public") &&
          values.every(([name, value]) => FILTERS[name][1](game, value)),
      );
      const filters = Object.fromEntries(values.map(([name, value]) => [name, String(value)]));
      const limit = expected.length > 40 ? 100 : pick([1, 7, 20], random);
      const found = [];
      for (let cursor: string | null | undefined; cursor !== null; ) {
        const page = await client.listGames({ ...filters, scope, limit, cursor });
        found.push(...page.games.map(({ id }) => id));
        if (names.some((name) => name !== "tag")) expect(page.total).toBe(expected.length);
        else expect(page).not.toHaveProperty("total");
        cursor = page.next;
      }
      expect(found, JSON.stringify(filters)).toEqual(expected.map(({ id }) => id).reverse());
      hits += found.length;
      if (scope === "public") continue;
      const exported = JSON.parse(await client.exportGames(filters));
      expect(exported.map(({ players, date }) => players[0].name + date)).toEqual(
        expected.map(({ names, date }) => names[0] + date),
      );
    }
    expect(hits).toBeGreaterThan(2000);
  });
});

it("finds a text that many names share on both sides of a long run of games without it", async () => {
  const client = new Flipdrop(api.url);
  const bring = async (count, nameOf) => {
    const records = Array.from({ length: count }, (_, index) => ({ names: [nameOf(index), "B"] }));
    const file = records.map(pgn).join("");
    return (await client.importFile(file)).games.map(({ id }) => id);
  };
  const early = await bring(100, (index) => `Jo \\"Ace\\" ${index}`);
  await bring(1700, (index) => `Other ${index}`);
  const late = await bring(3, (index) => `Al \\"Ace\\" ${index}`);
  const filters = { name: '"ace"' };
  expect(await idsOf({ ...filters, scope: "mine", limit: 7 }, client.token)).toEqual(
    [...early, ...late].reverse().slice(0, 7),
  );
  expect(JSON.parse(await client.exportGames(filters))).toHaveLength(103);
});

it.each([
  ["Zoé Müller", ["zoe mu", "ZOÉ", "mu\u0308ller", "oe  Mül"]],
  ["Łukasz Søren Weiß", ["lukasz soren weiss", "WEIẞ", "sør"]],
  ["İlkay Işık", ["ilkay isik"]],
  ["ΟΔΥΣΣΕΥΣ", ["οδυσσεύς", "δυς"]],
  ["村上 健", ["村上", "健"]],
  ["ＦＵＬＬ 김철수", ["full", "철수"]],
  ["O’Neil_100%~ 🦊", ["o'neil", "oneil", "l_1", "0%~", "🦊"]],
  ["Tastet Marc", ["Marc Tastet", "tastet, marc", "M. Tastet", "marc_tastet"]],
  ["Dupont,Jean-Pierre", ["jean pierre dupont", "Jean-Pierre", "jeanpierre"]],
])(
  "finds %s whatever the case, accents, punctuation or order, and nobody else",
  async (name, parts) => {
    const { token, id } = await api.create({ kind: "othello", players: [{ name }, { name: "x" }] });
    await api.create({ kind: "othello", players: [{ name: "Somebody 00 Else" }, {}] }, token);
    for (const part of parts)
      expect(await idsOf({ scope: "mine", name: part }, token), part).toEqual([id]);
    expect(await idsOf({ name })).toEqual([]);
  },
);

it("needs all the words in one name, and takes no sign as a wildcard", async () => {
  const players = [{ name: "Marc Smith" }, { name: "Ann Tastet" }];
  const { token } = await api.create({ kind: "othello", players });
  for (const name of ["marc tastet", "%", "_", "\\"])
    expect(await idsOf({ scope: "mine", name }, token), name).toEqual([]);
});

it("finds a game by its event and by its tag, and forgets a name with its last game", async () => {
  const server = await ownServer();
  const client = new Flipdrop(server.url);
  const first = await client.importFile(pgn({ event: "Paris Open" }), { tag: "Homework" });
  const second = await client.importFile(pgn({ event: "Worlds" }));
  const totalOf = async (filters) => (await client.listGames({ scope: "mine", ...filters })).total;
  for (const event of ["paris", "homework"]) expect(await totalOf({ event }), event).toBe(1);
  await client.undoImport(first.importId);
  expect([await totalOf({ name: "a" }), await totalOf({ event: "paris" })]).toEqual([1, 0]);
  await client.undoImport(second.importId);
  expect(await totalOf({ name: "a" })).toBe(0);
  expect(await server.server.platform.database.query((db) => db.searchText.count())).toBe(0);
});

it("follows a game through its life: waiting, joined, finished and deleted", async () => {
  const host = await api.create({
    kind: "connect-four",
    tag: "Ladder Night",
    visibility: "public",
    players: [{ name: "Waiter" }, { control: "open" }],
  });
  const today = host.createdAt.slice(0, 10);
  expect(
    await idsOf({
      name: "waiter",
      event: "night",
      since: today,
      until: today,
      imported: false,
      open: true,
    }),
  ).toEqual([host.id]);
  const { body: guest } = await api.post(`/v1/games/${host.id}/join`, undefined, {
    name: "Joiner",
  });
  expect(await idsOf({ name: "joiner", status: "playing" })).toEqual([host.id]);
  await api.play(host, "2");
  expect(await idsOf({ scope: "mine", name: "waiter", turn: "mine" }, guest.token)).toEqual([
    host.id,
  ]);
  expect(await idsOf({ scope: "mine", name: "waiter", turn: "mine" }, host.token)).toEqual([]);
  await api.act(guest, "resign");
  expect(await idsOf({ moves: "6", player: guest.playerId })).toEqual([host.id]);
  expect(await idsOf({ name: "joiner", imported: true })).toEqual([]);

  const own = await api.create(
    { kind: "othello", players: [{}, { control: "bot", level: 2 }] },
    host.token,
  );
  expect(await idsOf({ scope: "mine", name: "level 2" }, host.token)).toEqual([own.id]);
  await api.send("DELETE", `/v1/games/${own.id}`, host);
  expect(await idsOf({ scope: "mine", name: "level 2" }, host.token)).toEqual([]);
});

it("finds a WTHOR game by the names that came later, and takes its year as that year's first day", async () => {
  const games = wthorGames([{ moves: OTHELLO.shortest, score: 64, black: 1 }]);
  const client = new Flipdrop(api.url);
  const [{ id, imported }] = (await client.importFile(games)).games;
  const find = (query) => idsOf({ scope: "mine", ...query }, client.token);
  expect(await find({ name: "zoe" })).toEqual([]);
  await client.importFile(
    Buffer.concat([games, wthorNames(["Yan", "Zoé"], 20), wthorNames(["Open"], 26)]),
  );
  expect(
    await find({ name: "zoe", event: "open", since: imported.date, until: `${imported.date}/1/1` }),
  ).toEqual([id]);
  expect(await find({ since: `${imported.date}-02` })).toEqual([]);
});

it("names the cause of a filter that makes no sense", async () => {
  const ask = (query) => api.get(`/v1/games?${query}`);
  expectProblem(await ask("since=17/05/2024"), 400, "invalid_request", /since.*2024-05-17/);
  expectProblem(
    await ask("since=2024&until=2023-12"),
    400,
    "invalid_request",
    /earlier than since/,
  );
  expectProblem(await ask("moves=a1"), 400, "invalid_request", /Add kind/);
  expectProblem(await ask("moves=a1&kind=othello"), 422, "illegal_move", /a1 flips nothing/);
  expectProblem(
    await ask(`moves=${OTHELLO.drawWithEmpties}`),
    400,
    "invalid_request",
    /up to ply 20/,
  );
  expect((await ask(`name=x&cursor=${"z".repeat(32)}`)).status).toBe(200);
  expect((await ask(`name=x&cursor=y${"z".repeat(31)}`)).status).toBe(200);
});
