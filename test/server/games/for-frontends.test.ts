import { inflateSync } from "node:zlib";
import { expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { expectProblem, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";

let now = Date.now();
const api = useServer({}, { now: () => now });

it("refuses a move or a pass for a seat that is not on turn", async () => {
  const game = await api.create({ kind: "connect-four" });
  expect((await api.act(game, "moves", { move: "4", seat: 0 })).status).toBe(200);
  expectProblem(await api.act(game, "moves", { move: "4", seat: 0 }), 409, "not_your_turn");
  const stuck = await api.create({ kind: "othello", moves: OTHELLO.blackMustPass });
  expectProblem(await api.act(stuck, "pass", { seat: 1 }), 409, "not_your_turn");
});

it("adds the moves that stand to any game that is asked for with them", async () => {
  const { body: game } = await api.post("/v1/games?include=moves", undefined, {
    kind: "othello",
    moves: "F5 D6",
  });
  expect(game.moves).toEqual(["f5", "d6"]);
  expect((await api.act(game, "takeback?include=moves", { action: "offer" })).body.moves).toEqual([
    "f5",
  ]);
  const plain = await api.get(`/v1/games/${game.id}`);
  expect(plain.body).not.toHaveProperty("moves");
  const full = await api.get(`/v1/games/${game.id}?include=moves`, undefined, {
    "if-none-match": plain.headers.etag,
  });
  expect(full.body.moves).toEqual(["f5"]);
  expect(
    (await api.get("/v1/games?scope=mine&include=moves", game.token)).body.games[0].moves,
  ).toEqual(["f5"]);
});

it("says when a game last changed, and when it ended", async () => {
  const later = () => {
    now += 100;
    return new Date(now).toISOString();
  };
  const game = await api.create({ kind: "connect-four", moves: "121212" });
  expect(game).toMatchObject({ updatedAt: game.createdAt, finishedAt: null });
  const finishedAt = later();
  expect(await api.play(game, "1")).toMatchObject({ updatedAt: finishedAt, finishedAt });
  const updatedAt = later();
  await api.act(game, "rematch");
  await api.restart();
  expect(await api.read(game)).toMatchObject({ updatedAt, finishedAt });
});

it("draws a board in emoji, with two different discs for any colours", async () => {
  const emojiOf = async (body) =>
    (await api.get(`/v1/games/${(await api.create(body)).id}/board?format=emoji`)).text;
  const rules = { width: 4, height: 4 };
  expect((await emojiOf({ kind: "connect-four", rules, moves: "12" })).split("\n")).toEqual([
    "1️⃣2️⃣3️⃣4️⃣",
    "⬜⬜⬜⬜",
    "⬜⬜⬜⬜",
    "⬜⬜⬜⬜",
    "🔴🟡⬜⬜",
    "",
  ]);
  const players = [{ color: "blue" }, { color: "royalblue" }];
  expect(await emojiOf({ kind: "connect-four", rules, moves: "12", players })).toMatch(
    /🔵[^🔵⬜]⬜⬜/u,
  );
  expect(await emojiOf({ kind: "othello", rules: { size: 4 } })).toContain("2️⃣❎⚪⚫🟩\n3️⃣🟩⚫⚪❎");
});

it("draws a board as PNG, by format or by Accept", async () => {
  const game = await api.create({ kind: "connect-four", moves: "1" });
  const png = Buffer.from(await new Flipdrop(api.url).getBoardPng(game.id));
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    384,
    336,
  ]);
  const data = png.indexOf("IDAT");
  expect(inflateSync(png.subarray(data + 4, data + 4 + png.readUInt32BE(data - 4)))).toHaveLength(
    336 * (1 + 4 * 384),
  );
  expect(
    (await api.get(`/v1/games/${game.id}/board`, undefined, { accept: "image/png" })).body,
  ).toEqual(png);
  expect((await api.get(`/v1/games/${game.id}/board?format=png&ply=0`)).body).not.toEqual(png);
});
