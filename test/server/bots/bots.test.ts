import Sqlite from "better-sqlite3";
import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { LINE, SHUFFLE, SQUARE } from "../../search/support.ts";
import { ownServer, TestServer, useServer } from "../../support/api.ts";
import { onPostgresql } from "../../support/databases.ts";
import { OTHELLO } from "../../support/engine.ts";

const bot = (level) => ({ control: "bot", level });
/** Level 10 uses all its time on this board, which leaves room to act while it thinks. */
const SLOW_GAME = { kind: "othello", rules: { size: 10 }, players: [{}, bot(10)] };

const api = useServer();

async function until(server, { id }, isDone) {
  let game = await server.read({ id });
  while (!isDone(game))
    game = (await server.get(`/v1/games/${id}?after=${game.version}&wait=50`)).body;
  return game;
}

/** A second server on the first one's database. */
async function peerOf({ database }) {
  const server = Object.assign(new TestServer(), { database });
  await server.start();
  onTestFinished(() => server.server.close());
  return server;
}

const thinking = (server = api) => server.server.features.bots.thinking;

it("answers a move, within the reply to it", async () => {
  const game = await api.create({ kind: "othello", players: [{}, bot(3)] });
  const { body } = await api.act(game, "moves?wait=50", { move: "d3" });
  expect(body).toMatchObject({ ply: 2, turn: 0, lastMove: { seat: 1 } });
});

it("opens the game, also once a guest has joined and in a rematch", async () => {
  const game = await api.create({ kind: "connect-four", players: [bot(1), { control: "open" }] });
  const { body: guest } = await api.post(`/v1/games/${game.id}/join?wait=50`);
  expect(guest.ply).toBe(1);

  const first = await api.create({ kind: "connect-four", players: [{}, bot(1)] });
  await api.act(first, "resign");
  expect((await api.act(first, "rematch?wait=50")).body).toMatchObject({ ply: 1, turn: 1 });
});

it("passes when it must", async () => {
  const game = await api.create({
    kind: "othello",
    moves: OTHELLO.blackMustPass,
    players: [bot(5), {}],
  });
  expect((await until(api, game, ({ turn }) => turn === 1)).lastMove.move).toBe("pass");
});

it.each([2, 10])("wins and blocks at level %i", async (level) => {
  const reply = async (moves) => {
    const game = await api.create({ kind: "connect-four", moves, players: [bot(level), {}] });
    return until(api, game, ({ ply }) => ply > moves.length);
  };
  expect((await reply("14131125")).lastMove.move).toBe("6");
  expect((await reply("445566")).result.winner).toBe(0);
});

it.each([
  ["othello", {}],
  ["othello", { size: 6, misere: true, autoPass: true }],
  ["connect-four", {}],
  ["connect-four", { width: 12, height: 12, win: [LINE, SQUARE], events: [SHUFFLE] }],
])("plays %s %j against itself, differently each time", async (kind, rules) => {
  const transcripts = await Promise.all(
    [1, 2, 3].map(async () => {
      const game = await api.create({ kind, rules, players: [bot(1), bot(3)] });
      const { result } = await until(api, game, ({ status }) => status === "finished");
      expect(["discs", "connection", "board-full"]).toContain(result.reason);
      const { moves } = (await api.get(`/v1/games/${game.id}/moves`)).body;
      return moves.map(({ move }) => move).join();
    }),
  );
  expect(new Set(transcripts).size).toBeGreaterThan(1);
});

describe("while it thinks", () => {
  async function botOnTurn(server = api) {
    const game = await server.create(SLOW_GAME);
    await server.play(game, game.legalMoves[0]);
    return game;
  }
  const repliedOnce = async (server, game) =>
    expect(await until(server, game, ({ turn }) => turn === 0)).toMatchObject({
      ply: 2,
      lastMove: { seat: 1 },
    });

  it.each([
    ["a takeback", (game) => api.act(game, "takeback", { action: "offer" })],
    ["a resignation", (game) => api.act(game, "resign")],
    ["a deletion", (game) => api.send("DELETE", `/v1/games/${game.id}`, { token: game.token })],
  ])("%s ends its search", async (_, act) => {
    expect((await act(await botOnTurn())).ok).toBe(true);
    expect(thinking()).toBe(0);
  });

  it("its flag does not fall, however late its move is", async () => {
    let aheadMs = 0;
    const server = await ownServer({}, { now: () => Date.now() + aheadMs });
    const game = await server.create({ ...SLOW_GAME, clock: { perMove: 60 } });
    await server.play(game, game.legalMoves[0]);
    // Time passes in steps too short to count as an outage.
    for (; aheadMs < 90_000; aheadMs += 1000) await server.get("/health");
    const { result } = await until(server, game, ({ ply, result }) => ply === 2 || result);
    expect(result?.winner).not.toBe(0);
  });

  it("a takeback and another move get the answer to that move alone", async () => {
    const game = await botOnTurn();
    await api.act(game, "takeback", { action: "offer" });
    await api.play(game, game.legalMoves[3]);
    await repliedOnce(api, game);
  });

  it("an offer of a draw does not put it off", async () => {
    const game = await botOnTurn();
    await api.act(game, "draw", { action: "offer" });
    await repliedOnce(api, game);
  });

  it("a thread that crashes loses no game", async () => {
    const game = await botOnTurn();
    const { threads } = api.server.platform.searchPool;
    await expect.poll(() => threads.alive()).not.toEqual([]);
    for (const thread of await threads.alive()) await thread.terminate();
    await repliedOnce(api, game);
  });

  it("a restart ends its threads, and it carries on afterwards", async () => {
    const server = await ownServer();
    const game = await botOnTurn(server);
    const { threads } = server.server.platform.searchPool;
    await server.restart(async () => expect(await threads.alive()).toEqual([]));
    await repliedOnce(server, game);
  });

  it.skipIf(onPostgresql)("it keeps its move until a locked database is free again", async () => {
    const server = await ownServer();
    const game = await botOnTurn(server);
    const updates = vi.spyOn(server.server.features.games.play, "moveForBot");
    const intruder = new Sqlite(server.database.path);
    intruder.exec("BEGIN IMMEDIATE");
    await expect
      .poll(() => updates.mock.settledResults.map(({ type }) => type))
      .toContain("rejected");
    intruder.close();
    await repliedOnce(server, game);
  });

  it.runIf(onPostgresql)("another server takes over from one that is gone", async () => {
    const staying = await ownServer();
    const leaving = await peerOf(staying);
    const game = await botOnTurn(leaving);
    await leaving.server.features.bots.close();
    await repliedOnce(staying, game);
  });

  it.runIf(onPostgresql)("two servers that both think store one move", async () => {
    const first = await ownServer();
    const game = await botOnTurn(first);
    const second = await peerOf(first);
    await repliedOnce(second, game);
    await expect.poll(() => thinking(first) + thinking(second)).toBe(0);
    expect((await first.read(game)).version).toBe(3);
  });
});

it("still blocks when no thread can be had, and logs that", async () => {
  const lines: string[] = [];
  const log = pino({ level: "error" }, { write: (line) => void lines.push(line) });
  const server = await ownServer({}, { log });
  vi.spyOn(server.server.platform.searchPool.threads, "run").mockRejectedValue(
    new Error("Out of memory"),
  );
  const game = await server.create({
    kind: "connect-four",
    moves: "14131125",
    players: [bot(9), {}],
  });
  expect((await until(server, game, ({ turn }) => turn === 1)).lastMove.move).toBe("6");
  expect(lines).toEqual([expect.stringContaining("Out of memory")]);
});

it("starts no thread until somebody asks it to think", async () => {
  const server = await ownServer();
  await server.play(await server.create({ kind: "othello" }), "d3");
  expect((await server.get("/metrics")).text).toContain("flipdrop_search_threads 0");
});
