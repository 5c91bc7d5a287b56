import { describe, expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { SHUFFLE } from "../../search/support.ts";
import { expectProblem, ownServer, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";

/** Enough for a proof on any machine. The search ends as soon as it has one. */
const AMPLE_MS = 30_000;
/** Nothing can be proven here, so a search uses all its time. */
const ENDLESS = { kind: "othello", rules: { size: 10 }, timeMs: AMPLE_MS };

const api = useServer();
const analyse = (body, server = api) => server.post("/v1/analysis", undefined, body);
const underWay = (server = api) => server.server.features.analysis.underWay;

/** Starts analyses that run until the returned function is called. */
async function occupy(server, count) {
  const leaving = new AbortController();
  const client = new Flipdrop(server.url, { retryForMs: 0 });
  for (let started = 0; started < count; started++) {
    client.analyse(ENDLESS, { signal: leaving.signal }).catch(() => {});
  }
  await expect.poll(() => underWay(server)).toBe(count);
  return () => leaving.abort();
}

describe("POST /v1/analysis", () => {
  it("scores every column exactly", async () => {
    const { body } = await analyse({
      kind: "connect-four",
      moves: "55466554422442623",
      all: true,
      timeMs: AMPLE_MS,
    });
    expect(body).toMatchObject({ best: body.moves[0].move, score: 0, exact: true, advantage: 0 });
    expect(body.moves.toSorted((a, b) => a.move - b.move)).toEqual(
      [-4, 0, -4, -4, 0, -7, -12].map((score, index) => ({
        move: `${index + 1}`,
        score,
        exact: true,
      })),
    );
  });

  it("solves an Othello position", async () => {
    const rows = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX";
    const { body } = await analyse({
      kind: "othello",
      position: { rows, turn: 0 },
      timeMs: AMPLE_MS,
    });
    expect(body).toMatchObject({ best: "g7", score: 32, exact: true });
    expect(body.line[0]).toBe("g7");
    expect(body).not.toHaveProperty("moves");
  });

  it("gives the score for the mover, and the advantage for seat 0", async () => {
    const { body } = await analyse({ kind: "connect-four", moves: "1717276", timeMs: AMPLE_MS });
    expect(body).toMatchObject({ best: "7", score: 18, advantage: -1 });
  });

  it("answers a forced pass", async () => {
    const { body } = await analyse({
      kind: "othello",
      moves: OTHELLO.blackMustPass,
      timeMs: 1,
      all: true,
    });
    expect(body).toMatchObject({ best: "pass", moves: [{ move: "pass" }] });
  });

  it.each([{ kind: "othello" }, { kind: "connect-four", rules: { width: 8, height: 7 } }, ENDLESS])(
    "guesses, and says so, with no time for %j",
    async (request) => {
      const { body } = await analyse({ ...request, timeMs: 1 });
      expect(body).toMatchObject({ exact: false, best: body.line[0] });
      expect(Math.abs(body.advantage)).toBeLessThan(1);
    },
  );

  it("takes a form", async () => {
    const { body } = await analyse("kind=connect-four&moves=445566&all=true&timeMs=1");
    expect(body.moves).toHaveLength(7);
  });

  it.each([
    [{ moves: OTHELLO.shortest }, 409, "game_over"],
    [{ moves: "a1" }, 422, "illegal_move"],
    [{ position: { rows: "XO", turn: 0 } }, 422, "invalid_position"],
    [{ timeMs: 0 }, 400, "invalid_request"],
    [{ timeMs: 30_001 }, 400, "invalid_request"],
    [{ depth: 3 }, 400, "invalid_request"],
  ])("refuses %j", async (fields, status, code) => {
    expectProblem(await analyse({ kind: "othello", ...fields }), status, code);
  });
});

describe("GET /v1/games/{id}/analysis", () => {
  const analyseGame = ({ id }, query = "timeMs=1") => api.get(`/v1/games/${id}/analysis?${query}`);

  it("analyses the position, or an earlier one", async () => {
    const game = await api.create({ kind: "connect-four", moves: "1717171" });
    expectProblem(await analyseGame(game), 409, "game_over");
    expect((await analyseGame(game, `ply=6&timeMs=${AMPLE_MS}`)).body).toMatchObject({
      best: "1",
      score: 18,
      exact: true,
    });
    expectProblem(await analyseGame(game, "ply=8"), 400, "invalid_request", /ply 7/);
    expectProblem(await analyseGame({ id: "nothing" }), 404, "not_found");
  });

  it("helps one who plays alone or against a bot", async () => {
    for (const opponent of [{}, { control: "bot" }]) {
      const game = await api.create({ kind: "othello", players: [{}, opponent] });
      expect(game.legalMoves).toContain((await analyseGame(game)).body.best);
    }
  });

  it("is refused while two tokens play, at any ply, and allowed afterwards", async () => {
    const { host } = await api.createRemote();
    await api.play(host, "4");
    expectProblem(await analyseGame(host), 409, "game_in_progress");
    expectProblem(await analyseGame(host, "ply=0"), 409, "game_in_progress");
    await api.act(host, "resign");
    expect((await analyseGame(host)).status).toBe(200);
  });

  it("ends when the game is deleted", async () => {
    const game = await api.create({ kind: ENDLESS.kind, rules: ENDLESS.rules });
    const analysis = analyseGame(game, `timeMs=${AMPLE_MS}`);
    await expect.poll(underWay).toBe(1);
    await api.send("DELETE", `/v1/games/${game.id}`, { token: game.token });
    expectProblem(await analysis, 404, "not_found", /deleted/);
  });
});

describe("GET /v1/games/{id}/review", () => {
  const review = ({ id }, timeMs) => api.get(`/v1/games/${id}/review?timeMs=${timeMs}`);

  it("marks the move that lost a drawn game, and shows it in the graph", async () => {
    const game = await api.create({
      kind: "connect-four",
      rules: { width: 4, height: 4 },
      moves: "1212131",
    });
    const { body } = await review(game, AMPLE_MS);
    expect(body.moves.filter(({ mistake }) => mistake)).toEqual([
      {
        ply: 6,
        seat: 1,
        move: "3",
        grade: "blunder",
        line: expect.arrayContaining(["1"]),
        cost: { amount: 1, unit: "advantage" },
        score: -5,
        best: "1",
        bestScore: 0,
        loss: 5,
        exact: true,
        mistake: true,
        changedResult: true,
        oversight: "missed-block",
      },
    ]);
    expect(body).toMatchObject({ turningPoint: 6, sides: [{ perfect: true }, { costliest: [6] }] });
    expect(body.advantage).toEqual([0, 0, 0, 0, 0, 0, 1, 1]);
  });

  it("covers every move and pass, however short the time", async () => {
    const game = await api.create({ kind: "othello", moves: OTHELLO.fourteenPasses });
    const { body } = await review(game, 1);
    const { moves } = (await api.get(`/v1/games/${game.id}/moves`)).body;
    expect(body.moves).toMatchObject(moves.map(({ ply, seat, move }) => ({ ply, seat, move })));
    expect(body.advantage).toHaveLength(game.ply + 1);
    expect(body.advantage.at(-1)).toBeLessThan(-0.8);
  });

  it("covers a game with shuffles that was resigned", async () => {
    const game = await api.create({
      kind: "connect-four",
      rules: { events: [{ ...SHUFFLE, chance: 1 }] },
    });
    await api.play(game, "1", "2", "3", "4");
    await api.act(game, "resign");
    const { body } = await review(game, 200);
    expect(body.moves.map(({ move, exact }) => [move, exact])).toEqual(
      ["1", "2", "3", "4"].map((move) => [move, false]),
    );
  });

  it("is refused until the game is over, even if that is before the first move", async () => {
    const game = await api.create({ kind: "othello" });
    expectProblem(await review(game, 1), 409, "game_in_progress");
    await api.act(game, "resign");
    expect((await review(game, 1)).body).toMatchObject({
      moves: [],
      advantage: [expect.any(Number)],
    });
  });
});

describe("limits", () => {
  it("an address gets 429 beyond 8 searches at once, and room again when they are left", async () => {
    const leave = await occupy(api, 8);
    expectProblem(await analyse(ENDLESS), 429, "rate_limited", /8 analyses/);
    leave();
    await expect.poll(underWay).toBe(0);
    expect((await analyse({ ...ENDLESS, timeMs: 1 })).status).toBe(200);
  });

  it("a full queue gives 503, and bots still play", async () => {
    const server = await ownServer({ RATE_LIMIT: "0" });
    const leave = await occupy(server, 16 * server.server.platform.searchPool.threads.count);
    const refused = await analyse(ENDLESS, server);
    expectProblem(refused, 503, "busy");
    expect(refused.headers["retry-after"]).toBe("1");
    const game = await server.create({ kind: "connect-four", players: [{}, { control: "bot" }] });
    expect((await server.act(game, "moves?wait=20", { move: "4" })).body.ply).toBe(2);
    leave();
  });

  it("a server that stops tells its searches to try again", async () => {
    const server = await ownServer();
    const analysis = analyse(ENDLESS, server);
    await expect.poll(() => underWay(server)).toBe(1);
    await server.restart(async () => expectProblem(await analysis, 503, "busy", /stopping/));
  });

  it("ANALYSIS=off refuses all three routes and new games with bots, while games under way finish", async () => {
    const server = await ownServer();
    const { token } = (await server.post("/v1/tokens")).body;
    const body = { kind: "connect-four", players: [{}, { control: "bot" }] };
    const create = (key) => server.post("/v1/games", token, body, { "idempotency-key": key });
    const { body: game } = await create("before");
    server.environment = { ANALYSIS: "off" };
    await server.restart();

    expectProblem(await create("after"), 409, "not_allowed", /ANALYSIS=off/);
    expect((await create("before")).body.id).toBe(game.id);
    expect((await server.act(game, "moves?wait=50", { move: "4" })).body.ply).toBe(2);
    await server.act(game, "resign");
    expectProblem(await server.act(game, "rematch"), 409, "not_allowed", /ANALYSIS=off/);
    expectProblem(await analyse({ kind: "othello" }, server), 409, "not_allowed", /ANALYSIS=off/);
    for (const route of ["analysis", "review"]) {
      expectProblem(await server.get(`/v1/games/${game.id}/${route}`), 409, "not_allowed");
    }
  });
});

it("the client reaches all three routes", async () => {
  const client = new Flipdrop(api.url);
  const request = {
    kind: "connect-four",
    rules: { width: 4, height: 4 },
    moves: "121213",
  } as const;
  expect((await client.analyse({ ...request, timeMs: AMPLE_MS })).best).toBe("1");
  const { id } = await client.createGame(request);
  expect((await client.analyseGame(id, { all: true, timeMs: 1 })).moves).toHaveLength(4);
  await client.move(id, "1");
  expect((await client.review(id, { timeMs: 1 })).moves).toHaveLength(7);
});

describe("nodes", () => {
  const withoutTime = ({ body: { timeMs: _, ...answer } }) => answer;

  it.each([
    ["othello", "f5d6c3"],
    ["connect-four", "117722661"],
  ])("gives the same answer in %s after other searches, by either route", async (kind, moves) => {
    const request = { kind, moves, nodes: 200_000, all: true };
    const first = withoutTime(await analyse(request));
    expect(first).toMatchObject({ repeatable: true, exact: false });
    await analyse({ kind, moves, timeMs: 200 });
    const { id } = await api.create({ kind, moves });
    const answers = await Promise.all([
      analyse(request),
      api.get(`/v1/games/${id}/analysis?nodes=200000&all=true`),
    ]);
    expect(answers.map(withoutTime)).toEqual([first, first]);
  });

  it("keeps to timeMs all the same, and says that the answer may differ", async () => {
    const { body } = await analyse({ kind: "othello", nodes: 1e10, timeMs: 100 });
    expect(body.repeatable).toBe(false);
  });

  it.each([0, 1.5, 1e11])("refuses %d", async (nodes) => {
    expectProblem(await analyse({ kind: "othello", nodes }), 400, "invalid_request", /nodes/);
  });
});
