import { expect, it } from "vitest";
import { wthorGames, wthorNames } from "../../formats/support.ts";
import { expectProblem, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";

const api = useServer();
const pgn = (name, moves = "f5 d6") => `[Black "${name}"]\n[White "Other"]\n${moves} *\n\n`;

async function importer() {
  const { token } = await api.player();
  return {
    token,
    async bring(file, query = "", headers = {}) {
      const reply = await api.post(`/v1/imports?${query}`, token, file, headers);
      expect(reply.status, reply.text).toBe(201);
      return reply.body;
    },
    undo: ({ importId }, headers = {}) =>
      api.send("DELETE", `/v1/imports/${importId}`, { token, headers }),
    names: async (query = "") =>
      (await api.get(`/v1/games?scope=mine&limit=100&${query}`, token)).body.games
        .map(({ players }) => players[0].name)
        .sort(),
  };
}

it("tags the games that it stores and makes them public, and leaves known ones as they are", async () => {
  const user = await importer();
  await user.bring(pgn("Private"));
  const { games } = await user.bring(pgn("Private") + pgn("Shown"), "tag=Club&visibility=public");
  expect(await api.read(games[0])).toMatchObject({ visibility: "unlisted" });
  expect(await api.read(games[1])).toMatchObject({ visibility: "public", tag: "Club" });
  expect((await api.get("/v1/games?tag=Club")).body.games).toMatchObject([{ id: games[1].id }]);
});

it("knows a tagged game again under another tag, under none, and in its own exports", async () => {
  const user = await importer();
  const file = pgn("Undated", OTHELLO.shortest);
  await user.bring(file, "tag=one");
  const exports = await Promise.all(
    ["pgn", "json"].map(
      async (format) => (await api.get(`/v1/exports?format=${format}`, user.token)).text,
    ),
  );
  for (const [again, query] of [[file, "tag=two"], [file], ...exports.map((text) => [text])])
    expect((await user.bring(again, query)).games).toMatchObject([{ known: true }]);
});

it.each([
  [0, 1],
  [1, 0],
])("deletes a game with the last import that holds it (%i, then %i)", async (first, last) => {
  const user = await importer();
  const imports = [
    await user.bring(pgn("0") + pgn("both")),
    await user.bring(pgn("both") + pgn("1")),
  ];
  expect((await user.undo(imports[first])).status).toBe(204);
  expect(await user.names()).toEqual([String(last), "both"]);
  await user.undo(imports[last]);
  expect(await user.names()).toEqual([]);
  expect((await user.bring(pgn("both"))).games[0].known).toBeUndefined();
});

it("keeps for good a game that was played on, or played here", async () => {
  const user = await importer();
  await api.create({ kind: "othello", moves: "f5", players: [{ name: "Here" }, {}] }, user.token);
  const report = await user.bring(pgn("Played on") + pgn("Untouched"));
  await api.play({ ...report.games[0], token: user.token }, "c3");
  const again = await user.bring((await api.get("/v1/exports", user.token)).text);
  expect(again.games.map(({ known }) => known)).toEqual([true, true, true]);
  for (const each of [report, again]) await user.undo(each);
  expect(await user.names()).toEqual(["Here", "Played on"]);
  await user.undo(await user.bring((await api.get("/v1/exports", user.token)).text));
  expect(await user.names()).toEqual(["Here", "Played on"]);
});

it("does not take names that came later for play", async () => {
  const user = await importer();
  const games = wthorGames([{ moves: OTHELLO.shortest, score: 64, black: 1 }]);
  const bare = await user.bring(games);
  await user.undo(await user.bring(Buffer.concat([games, wthorNames(["Yan", "Zoé"], 20)])));
  expect(await user.names()).toEqual(["Zoé"]);
  await user.undo(bare);
  expect(await user.names()).toEqual([]);
});

it("is one import however often it is retried, and can be undone only by its owner, once", async () => {
  const [user, other] = [await importer(), await importer()];
  const key = { "idempotency-key": "import" };
  const report = await user.bring("44\n".repeat(60), "tag=a", key);
  expect((await user.bring("44\n".repeat(60), "tag=a", key)).importId).toBe(report.importId);
  expectProblem(
    await api.post("/v1/imports?tag=b", user.token, "44\n".repeat(60), key),
    422,
    "idempotency_mismatch",
  );
  await api.send("DELETE", `/v1/games/${report.games[3].id}`, user);
  expectProblem(await other.undo(report), 404, "not_found");
  for (const _ of [1, 2])
    expect((await user.undo(report, { "idempotency-key": "undo" })).status).toBe(204);
  expect(await user.names()).toEqual([]);
  expectProblem(await user.undo(report), 404, "not_found", /undone/);
});

it("loses no game of an import that runs beside the undo of another", async () => {
  const user = await importer();
  const file = Array.from({ length: 90 }, (_, index) => pgn(`Name ${index}`)).join("");
  const first = await user.bring(file);
  const [second] = await Promise.all([user.bring(file), user.undo(first)]);
  const { games } = (await api.get("/v1/games?scope=mine&limit=100", user.token)).body;
  expect(games.map(({ id }) => id).sort()).toEqual(second.games.map(({ id }) => id).sort());
});

it("lists a player's imports, newest first", async () => {
  const user = await importer();
  const first = await user.bring("f5d6\nf5f6\n", "tag=a&visibility=public");
  const second = await user.bring(pgn("B"));
  const { body: page } = await api.get("/v1/me/imports?limit=1", user.token);
  expect(page.imports).toMatchObject([
    { importId: second.importId, format: "pgn", visibility: "unlisted" },
  ]);
  expect((await api.get(`/v1/me/imports?cursor=${page.next}`, user.token)).body).toMatchObject({
    imports: [{ importId: first.importId, records: 2, tag: "a", visibility: "public" }],
    next: null,
  });
});

it("keeps a game public only while a public import holds it", async () => {
  const user = await importer();
  const file = pgn("Held twice").replace("*", "1-0");
  const first = await user.bring(file, "visibility=public");
  const second = await user.bring(file, "visibility=public");
  const unlisted = await user.bring(file);
  const [{ id }] = first.games;
  const shown = async () => [
    (await api.read({ id })).visibility,
    (await api.get("/v1/games?limit=100")).text.includes(id),
    (await api.get("/v1/games?name=held twice")).body.games.length,
    (await api.get("/v1/explorer?kind=othello&moves=f5d6")).text.includes(id),
  ];
  await user.undo(first);
  expect(await shown()).toEqual(["public", true, 1, true]);
  await user.undo(second);
  await api.restart();
  expect(await shown()).toEqual(["unlisted", false, 0, false]);
  expect(await user.names("name=held")).toEqual(["Held twice"]);
  const exported = (await api.get(`/v1/games/${id}/export`)).text;
  expect((await (await importer()).bring(exported)).rejected).toEqual([]);
  await user.undo(unlisted);
  expect(await user.names()).toEqual([]);
});

it("unlists a game that stays because it has been played on", async () => {
  const user = await importer();
  const report = await user.bring(pgn("Played on"), "visibility=public");
  const game = { id: report.games[0].id, token: user.token };
  await api.play(game, "c3");
  await user.undo(report);
  expect(await api.play(game, "d3")).toMatchObject({ visibility: "unlisted", ply: 4 });
  expect((await api.get("/v1/games?limit=100")).text).not.toContain(game.id);
});

it("makes nothing again for the retry of an import that was undone, or whose game was deleted", async () => {
  const user = await importer();
  const [file, key] = [pgn("First") + pgn("Second"), { "idempotency-key": "once" }];
  const report = await user.bring(file, "", key);
  await api.send("DELETE", `/v1/games/${report.games[1].id}`, user);
  expect((await user.bring(file, "", key)).games).toEqual(report.games);
  expect(await user.names()).toEqual(["First"]);
  await user.undo(report);
  expectProblem(
    await api.post("/v1/imports", user.token, file, key),
    409,
    "not_allowed",
    /deleted/,
  );
  expect([await user.names(), (await api.get("/v1/me/imports", user.token)).body.imports]).toEqual([
    [],
    [],
  ]);
});
