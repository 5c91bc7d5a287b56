import { describe, expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { pick, seededRandom } from "../../../src/engine/random.ts";
import { ADMIN_TOKEN, expectProblem, ownServer, useServer } from "../../support/api.ts";
import { execute } from "../../support/databases.ts";
import { OTHELLO } from "../../support/engine.ts";
import { DEPTHS, meetingGames, Recount, symmetricLines } from "../../support/recount.ts";

const api = useServer({ ADMIN_TOKEN });
const fileOf = (games) => games.map(({ moves }) => `${moves.join("")}\n`).join("");
const rowsIn = (server, model) =>
  server.server.platform.database.query((client) => client[model].count());

describe.each(["othello", "connect-four"])("the explorer of %s", (kind) => {
  it("equals a recount under every symmetry, after an undo and after a rebuild, and leaves nothing behind", async () => {
    const server = await ownServer({ ADMIN_TOKEN });
    const random = seededRandom(19);
    const client = new Flipdrop(server.url);
    const bring = async (games, options) => {
      const report = await client.importFile(fileOf(games), options);
      return {
        ...report,
        games: games.map((game, index) => ({ ...game, id: report.games[index].id })),
      };
    };
    const first = await bring(meetingGames(kind, 400, random), { visibility: "public" });
    const second = await bring(meetingGames(kind, 150, random), { visibility: "public" });
    const unlisted = await bring(meetingGames(kind, 50, random), {});
    const all = [...first.games, ...second.games, ...unlisted.games];
    const compare = async (scope, games) => {
      const recount = new Recount(kind, games);
      const { transposed } = recount;
      expect(transposed.length).toBeGreaterThan(3);
      for (let sample = 0; sample < 60; sample++) {
        const any = pick(all, random).moves.slice(0, sample % (DEPTHS[kind] + 1));
        const line = pick(
          symmetricLines(kind, sample < 45 ? any : pick(transposed, random)),
          random,
        );
        recount.check(line, await client.explore({ kind, scope, moves: line.join("") }));
      }
    };

    await compare("public", [...first.games, ...second.games]);
    await compare("mine", all);
    expect(await rowsIn(server, "openingStep")).toBeGreaterThan(0);
    await client.undoImport(second.importId);
    await compare("public", first.games);

    const damage = `UPDATE "OpeningStep" SET "draws" = 9; DELETE FROM "IndexedGame" WHERE "outcome" = 0`;
    await server.restart(() => execute(server.database.url, damage));
    await new Flipdrop(server.url, { token: ADMIN_TOKEN }).admin.rebuildIndex();
    await compare("public", first.games);
    await compare("mine", [...first.games, ...unlisted.games]);

    for (const { importId } of [first, unlisted]) await client.undoImport(importId);
    expect((await client.explore({ kind, scope: "mine" })).games).toBe(0);
    for (const model of ["openingStep", "searchText", "indexedGame", "importHold", "import"])
      expect(await rowsIn(server, model), model).toBe(0);
  });
});

describe("which games count", () => {
  const countOf = async (query, token?) =>
    (await api.get(`/v1/explorer?${query}`, token)).body.games;

  it("a game played here, from the moment that it ends until it is deleted, and an unlisted one only for its players", async () => {
    const [first, second, stranger] = [
      await api.player("ada"),
      await api.player(),
      await api.player(),
    ];
    const at = "kind=connect-four&moves=17";
    const counts = () =>
      Promise.all([
        countOf(at, first.token),
        ...[first, second, stranger].map(({ token }) => countOf(`${at}&scope=mine`, token)),
      ]);
    const play = async (visibility) => {
      const [host, guest] = await api.pair(first, second, { visibility });
      await api.play(host, "7");
      await api.play(guest, "1");
      await api.play(host, "6");
      return guest;
    };
    const [hidden, shown] = [await play("unlisted"), await play("public")];
    expect(await counts()).toEqual([0, 0, 0, 0]);
    await api.act(hidden, "resign");
    expect(await counts()).toEqual([0, 1, 1, 0]);
    await api.act(shown, "resign");
    expect((await api.get(`/v1/explorer?${at}`)).body).toEqual({
      games: 1,
      wins: [1, 0],
      draws: 0,
      moves: [{ move: "2", equivalents: [], games: 1, wins: [1, 0], draws: 0 }],
      examples: [
        {
          id: shown.id,
          players: [{ name: "ada", username: "ada" }, { name: "Yellow" }],
          result: { winner: 0, reason: "resignation" },
          date: shown.createdAt.slice(0, 10),
          move: "2",
        },
      ],
    });
    await api.send("DELETE", `/v1/admin/games/${shown.id}`, { token: ADMIN_TOKEN });
    expect(await counts()).toEqual([0, 1, 1, 0]);
  });

  it("with five examples, though newer games were aborted", async () => {
    const { token } = await api.player();
    const ids = [];
    for (const action of ["resign", "abort"])
      for (let count = 0; count < 6; count++) {
        const players = action === "abort" ? [{}, { control: "open" }] : undefined;
        const game = await api.create({ kind: "othello", moves: "f5d6", players }, token);
        expect((await api.act(game, action)).status).toBe(200);
        ids.push(game.id);
      }
    const { body } = await api.get("/v1/explorer?kind=othello&scope=mine", token);
    expect(body.examples.map(({ id }) => id)).toEqual(ids.slice(1, 6).reverse());
  });

  it("not those with other rules or another start, nor aborted ones; passing by itself is no other rule", async () => {
    const { token } = await api.player();
    const end = async (more, action = "resign") =>
      api.act(await api.create({ kind: "othello", moves: "f5", ...more }, token), action);
    await end({ rules: { misere: true } });
    await end({ rules: { size: 10 }, moves: "" });
    await end({
      position: { rows: `${".".repeat(27)}OX......XXX${".".repeat(26)}`, turn: 1 },
      moves: "",
    });
    await end({ players: [{}, { control: "open" }] }, "abort");
    expect(await countOf("kind=othello&scope=mine", token)).toBe(0);
    await end({ rules: { autoPass: true }, moves: `${OTHELLO.blackMustPass}e3` });
    const { body } = await api.get(
      `/v1/explorer?kind=othello&scope=mine&moves=${OTHELLO.blackMustPass}`,
      token,
    );
    expect(body.moves).toMatchObject([{ move: "pass", games: 1 }]);
    for (const moves of ["pass", "e3"])
      expect(
        await countOf(`kind=othello&scope=mine&moves=${OTHELLO.blackMustPass}${moves}`, token),
      ).toBe(1);
  });

  it("not the public games of a player while they are banned", async () => {
    const { token, playerId } = (
      await api.post("/v1/imports?visibility=public", undefined, "2323232\n".repeat(130))
    ).body;
    const count = () => countOf("kind=connect-four&moves=6565");
    expect(await count()).toBe(130);
    await api.post(`/v1/admin/players/${playerId}/ban`, ADMIN_TOKEN);
    await expect.poll(count).toBe(0);
    await api.post(`/v1/admin/players/${playerId}/unban`, ADMIN_TOKEN);
    await expect.poll(count).toBe(130);
    expect(await countOf("kind=connect-four&scope=mine", token)).toBe(130);
  });
});

it("takes moves as they are typed, and names the cause when it cannot", async () => {
  const { token } = (await api.post("/v1/imports", undefined, OTHELLO.shortest)).body;
  const ask = (query, who = token) => api.get(`/v1/explorer?${query}`, who);
  expect((await ask("kind=Othello&scope=mine&moves=E6,+F4+e3")).body.moves).toMatchObject([
    { move: "f6" },
  ]);
  expect((await ask(`kind=othello&scope=mine&moves=${OTHELLO.shortest}`)).body).toMatchObject({
    games: 1,
    moves: [],
  });
  expectProblem(
    await ask("kind=othello&moves=f5f5"),
    422,
    "illegal_move",
    /Move 2: f5 is occupied/,
  );
  expectProblem(
    await ask("kind=connect-four&moves=1234567123456"),
    400,
    "invalid_request",
    /up to ply 12, and this is ply 13/,
  );
  expectProblem(await ask("moves=f5"), 400, "invalid_request", /kind/);
  expectProblem(await ask("kind=othello&scope=mine", null), 401, "token_required");
});
