import { describe, expect, it } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";

const api = useServer();
const othello = (more = {}) => api.create({ kind: "othello", ...more });
const connectFour = (more = {}) => api.create({ kind: "connect-four", ...more });

describe("creating", () => {
  it("needs only a kind", async () => {
    const { status, body, headers } = await api.post("/v1/games", undefined, { kind: "othello" });
    expect([status, headers.location]).toEqual([201, `/v1/games/${body.id}`]);
    expect(body).toMatchObject({
      rules: { size: 8, misere: false, autoPass: false },
      status: "playing",
      version: 1,
      ply: 0,
      turn: 0,
      players: [
        { seat: 0, name: "Black", color: "black", control: "local" },
        { seat: 1, name: "White", color: "white", control: "local" },
      ],
      legalMoves: ["d3", "c4", "f5", "e6"],
      score: [2, 2],
      lastMove: null,
      clock: null,
      offer: null,
      result: null,
      you: { seats: [0, 1] },
    });
    expect(body.token).toMatch(/^fd_[\w-]{32}$/);
  });

  it("takes names in any script, and colours", async () => {
    const { players } = await connectFour({
      players: [{ name: " 山田 👩‍💻 ", color: "Yellow" }, { name: "نور" }],
    });
    expect(players).toMatchObject([
      { name: "山田 👩‍💻", color: "yellow" },
      { name: "نور", color: "red" },
    ]);
  });

  it("starts from moves or a position", async () => {
    expect(await connectFour({ moves: [4, "4", "e"] })).toMatchObject({
      ply: 3,
      version: 4,
      turn: 1,
    });
    const position = { rows: ["....", "....", "....", "XXX."], turn: 0 };
    const game = await connectFour({ rules: { width: 4, height: 4 }, position });
    expect((await api.play(game, "4")).result.winner).toBe(0);
  });

  const four = { kind: "connect-four" };
  it.each([
    [{}, 400, "invalid_request", /"othello" or "connect-four"/],
    [{ kind: "othello", colour: 1 }, 400, "invalid_request", /colour: There is no such field/],
    [{ kind: "othello", rules: { size: 7 } }, 400, "invalid_request", /rules\.size/],
    [{ kind: "othello", rules: { width: 7 } }, 400, "invalid_request", /rules\.width/],
    [{ kind: "othello", players: [{}] }, 400, "invalid_request", /two players/],
    [{ kind: "othello", players: [{ color: "red" }, {}] }, 400, "invalid_request", /always black/],
    [
      { ...four, players: [{ color: "red" }, { color: "#FF0000" }] },
      400,
      "invalid_request",
      /another colour/,
    ],
    [{ ...four, players: [{ color: 'red"/><x' }, {}] }, 400, "invalid_request", /CSS colour/],
    [{ ...four, players: [{ level: 3 }, {}] }, 400, "invalid_request", /Only a bot/],
    [{ ...four, clock: { initial: 5, perMove: 5 } }, 400, "invalid_request", /either initial/],
    [
      { ...four, rules: { win: [{ type: "line", length: 9 }] } },
      422,
      "invalid_rules",
      /does not fit/,
    ],
    [{ ...four, moves: "3303" }, 422, "illegal_move", /Move 3/],
    [{ ...four, position: { rows: ["X"], turn: 0 } }, 422, "invalid_position", /6 rows/],
  ])("refuses %j", async (body, status, code, detail) => {
    expectProblem(await api.post("/v1/games", undefined, body), status, code, detail);
  });

  it.each([
    "\u001b[31m",
    "a\nb",
    "a\u009bb",
    "\u202eab",
    "a\u0000",
    "\ud800",
    "a\uffff",
    " ",
    "x".repeat(101),
  ])("refuses the name %j", async (name) => {
    const response = await api.post("/v1/games", undefined, { ...four, players: [{ name }, {}] });
    expect(response.body.errors[0].path).toBe("players.0.name");
  });
});

describe("moving", () => {
  it.each([[{ move: "d3" }], [{ move: " D3 " }], [{ move: "4,3" }], [{ x: 4, y: 3 }]])(
    "takes the square %j",
    async (body) => {
      const { body: game } = await api.act(await othello(), "moves", body);
      expect(game).toMatchObject({ version: 2, ply: 1, turn: 1, score: [4, 1] });
      expect(game.lastMove).toEqual({
        seat: 0,
        move: "d3",
        cell: { x: 4, y: 3 },
        flipped: [{ x: 4, y: 4 }],
        announcements: [],
      });
    },
  );

  it.each([[{ move: "4" }], [{ move: 4 }], [{ move: "d" }], [{ column: 4 }]])(
    "takes the column %j",
    async (body) => {
      const { body: game } = await api.act(await connectFour(), "moves", body);
      expect(game.lastMove).toEqual({
        seat: 0,
        move: "4",
        cell: { x: 4, y: 6 },
        announcements: [],
      });
      expect(game.board.cells[5][3]).toBe(0);
    },
  );

  it.each([
    [{ move: "d4" }, /occupied/],
    [{ move: "a1" }, /flips nothing/],
    [{ x: 9, y: 1 }, /off the board/],
    [{ x: 0, y: 0 }, /count from 1/],
    [{ move: "pass" }, /only when you have no move/],
    [{ column: 4 }, /not a square/],
  ])("refuses %j with the legal moves, and changes nothing", async (body, cause) => {
    const game = await othello();
    const response = await api.act(game, "moves", body);
    expectProblem(response, 422, "illegal_move", cause);
    expect(response.body.legalMoves).toEqual(game.legalMoves);
    expect((await api.read(game)).version).toBe(1);
  });

  it.each([[{}], [{ x: 4 }], [{ move: "d3", column: 4 }]])("refuses the body %j", async (body) => {
    expectProblem(
      await api.act(await othello(), "moves", body),
      400,
      "invalid_request",
      /exactly one/,
    );
  });

  it("refuses a full column", async () => {
    const response = await api.act(await connectFour({ moves: "777777" }), "moves", { column: 7 });
    expectProblem(response, 422, "illegal_move", /Column 7 is full/);
  });

  it("passes when it must, by hand or by itself", async () => {
    const game = await othello({ moves: OTHELLO.blackMustPass });
    expect(game.legalMoves).toEqual(["pass"]);
    expect((await api.act(game, "pass")).body).toMatchObject({
      turn: 1,
      ply: 9,
      lastMove: { move: "pass", cell: null },
    });
    const automatic = await othello({
      rules: { autoPass: true },
      moves: OTHELLO.blackMustPass.slice(0, -2),
    });
    expect(await api.play(automatic, "c1")).toMatchObject({ turn: 1, ply: 9, version: 10 });
  });

  it("plays to the end, and no further", async () => {
    const game = await othello();
    const end = await api.play(game, ...OTHELLO.shortest.match(/../g));
    expect(end).toMatchObject({ status: "finished", turn: null, legalMoves: [], score: [13, 0] });
    expect(end.result).toEqual({ winner: 0, reason: "discs", score: [64, 0] });
    expectProblem(await api.act(game, "moves", { move: "a1" }), 409, "game_over");
    expectProblem(await api.act(game, "resign"), 409, "game_over");
  });

  it("records a shuffle, so that it is the same after a restart", async () => {
    const game = await connectFour({ rules: { events: [{ type: "shuffle", chance: 1 }] } });
    const { you: _, ...before } = await api.play(game, ..."123456");
    expect(before.lastMove.announcements).toEqual([expect.stringContaining("Shuffle")]);
    await api.restart();
    expect(await api.read(game)).toEqual(before);
    const { moves } = (await api.get(`/v1/games/${game.id}/moves`)).body;
    expect(moves[5].happenings[0].rows[5]).toBe(
      before.board.cells[5].map((seat) => "XO"[seat] ?? ".").join(""),
    );
  });

  it("needs the game's own token", async () => {
    const [game, other] = [await othello(), await othello()];
    expectProblem(await api.act({ id: game.id }, "moves", { move: "d3" }), 401, "token_required");
    expectProblem(
      await api.act({ ...game, token: other.token }, "moves", { move: "d3" }),
      403,
      "forbidden",
    );
    expectProblem(
      await api.act({ ...game, token: game.playerId }, "moves", { move: "d3" }),
      403,
      "token_invalid",
    );
    expectProblem(
      await api.post("/v1/games", "made-up", { kind: "othello" }),
      403,
      "token_invalid",
    );
  });
});

describe("reading", () => {
  it("has an ETag that allows for the version and the token", async () => {
    const game = await othello();
    const path = `/v1/games/${game.id}`;
    const [spectator, player] = [await api.get(path), await api.get(path, game.token)];
    expect([spectator.body.you, player.body.you]).toEqual([undefined, { seats: [0, 1] }]);
    expect(spectator.headers.vary).toContain("Authorization");
    const condition = { "if-none-match": `"other", W/${spectator.headers.etag}` };
    expect((await api.get(path, undefined, condition)).status).toBe(304);
    expect((await api.get(path, game.token, condition)).status).toBe(200);
    await api.play(game, "d3");
    expect((await api.get(path, undefined, condition)).body.version).toBe(2);
  });

  it.each(["nope", "0".repeat(32), "%00", "x".repeat(500)])(
    "says that there is no game %s",
    async (id) => {
      expectProblem(await api.get(`/v1/games/${id}`), 404, "not_found");
    },
  );

  it("lists moves and events", async () => {
    const game = await connectFour();
    await api.play(game, "4", "5");
    await api.act(game, "resign");
    const { moves } = (await api.get(`/v1/games/${game.id}/moves`)).body;
    expect(moves).toMatchObject([
      { ply: 1, seat: 0, move: "4" },
      { ply: 2, seat: 1, move: "5" },
    ]);
    const { events } = (await api.get(`/v1/games/${game.id}/events?after=2`)).body;
    expect(events).toMatchObject([
      { version: 3, type: "moved", move: "5", game: { ply: 2, result: null } },
      {
        version: 4,
        type: "resigned",
        seat: 0,
        game: { result: { winner: 1, reason: "resignation" } },
      },
    ]);
  });
});

describe("afterwards", () => {
  it("resigns for the seat named", async () => {
    expect((await api.act(await othello(), "resign", { seat: 1 })).body.result.winner).toBe(0);
  });

  it("plays again once, with the sides swapped and the settings kept", async () => {
    const game = await othello({
      rules: { size: 6 },
      tag: "cup",
      players: [{ name: "First" }, {}],
    });
    expectProblem(await api.act(game, "rematch"), 409, "game_in_progress");
    await api.act(game, "resign");
    const replies = await Promise.all([api.act(game, "rematch"), api.act(game, "rematch")]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 201]);
    const { body: next } = replies[0];
    expect(next).toMatchObject({
      id: replies[1].body.id,
      rules: { size: 6 },
      tag: "cup",
      rematchOf: game.id,
    });
    expect(next.players).toMatchObject([
      { name: "Black", color: "black" },
      { name: "First", color: "white" },
    ]);
    expect((await api.read(game)).rematchId).toBe(next.id);
    await api.play({ ...next, token: game.token }, "c2");

    await api.send("DELETE", `/v1/games/${next.id}`, { token: game.token });
    expect((await api.act(game, "rematch")).status).toBe(201);
  });

  it("deletes a game for good", async () => {
    const game = await othello();
    expect((await api.send("DELETE", `/v1/games/${game.id}`, { token: game.token })).status).toBe(
      204,
    );
    expectProblem(await api.get(`/v1/games/${game.id}`), 404, "not_found");
    await api.restart();
    expectProblem(await api.get(`/v1/games/${game.id}`), 404, "not_found");
    expect((await api.get("/v1/games?scope=mine", game.token)).body.games).toEqual([]);
  });
});
