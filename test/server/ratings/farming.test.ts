// Ways to gain a rating or a record without playing for it.
import { describe, expect, it } from "vitest";
import { expectProblem, ownServer, useServer } from "../../support/api.ts";
import { sized } from "../../support/sizes.ts";
import { openTournament } from "../../support/tournaments.ts";

/** By this ply, a bot has waited for a thread several times as long as its clock lasts. */
const PLIES = sized(6, Infinity);
const api = useServer();
let names = 0;
const named = (server = api) => server.player(`player${++names}`);
const bot = (level) => ({ control: "bot", level });

describe("a server's bot", () => {
  it.each([
    ["rated", true, 10],
    ["unrated", false, 60],
  ])("never loses %s games on time, however many wait for it", async (_, rated, count) => {
    const server = await ownServer();
    const { token } = await named(server);
    const request = { kind: "othello", rated, clock: { initial: 1 }, players: [{}, bot(10)] };
    const games = await Promise.all(
      Array.from({ length: count }, () => server.create(request, token)),
    );
    const ended = await Promise.all(
      games.map(async (created) => {
        let game = created;
        while (!game.result && game.ply < PLIES) {
          const { status, body } = await server.act(created, "moves?wait=50", {
            move: game.legalMoves[0],
          });
          game = status === 200 ? body : await server.read(created);
        }
        return game;
      }),
    );
    expect(
      ended.filter(({ result }) => result?.reason === "timeout" && result.winner === 0),
    ).toEqual([]);
  });

  it("has no deadline, and is charged nothing while it cannot get a thread", async () => {
    const server = await ownServer();
    const game = await server.create({
      kind: "othello",
      clock: { initial: 2 },
      players: [{}, bot(2)],
    });
    const { body: begun } = await server.act(game, "moves?wait=50", { move: "f5" });
    const { threads } = server.server.platform.searchPool;
    const run = threads.run.bind(threads);
    threads.run = async (tasks) =>
      new Promise((done) => setTimeout(done, 2500)).then(() => run(tasks));
    expect((await server.play(game, begun.legalMoves[0])).clock.deadline).toBeNull();
    const { body } = await server.get(`/v1/games/${game.id}?wait=50`, game.token);
    expect(body).toMatchObject({ status: "playing", ply: 4 });
    expect(body.clock.remainingMs[1]).toBeGreaterThan(1500);
  });

  it("plays ten rated games with one player at once, whether they create, join or rematch them", async () => {
    const [player, other] = [await named(), await named()];
    const request = { kind: "connect-four", rated: true, players: [{}, bot(1)] };
    const create = (key?) =>
      api.post("/v1/games", player.token, request, key && { "idempotency-key": key });
    const over = (await create()).body;
    await api.act(over, "resign");
    const replies = await Promise.all(
      Array.from({ length: 14 }, (_, index) => create(`k${index}`)),
    );
    const games = replies.filter(({ status }) => status === 201).map(({ body }) => body);
    expect(games).toHaveLength(10);

    const open = await api.create(
      { ...request, players: [{ control: "open" }, bot(1)] },
      other.token,
    );
    const join = () => api.act({ ...open, ...player }, "join");
    for (const reply of [await create(), await join(), await api.act(over, "rematch")])
      expectProblem(reply, 409, "not_allowed", /10 rated games/);
    expect((await create(`k${replies.findIndex(({ status }) => status === 201)}`)).body.id).toBe(
      games[0].id,
    );
    await api.create({ ...request, rated: false }, player.token);
    await api.pair(player, other, { rated: true });

    await api.act(games[0], "resign");
    expect((await join()).status).toBe(200);
  });
});

describe("a game counts once both sides have made a move of their own", () => {
  /** The rated games, the record and the explorer's count of one player. */
  async function countsOf({ playerId, token }) {
    const { ratings, record } = (await api.get(`/v1/players/${playerId}`)).body;
    const explored = (await api.get("/v1/explorer?kind=connect-four&scope=mine", token)).body;
    return [ratings["connect-four"].games, record.games, explored.games, explored.examples.length];
  }

  it.each([
    [0, 0],
    [1, 0],
    [2, 1],
  ])("after %i plies, as %i", async (plies, counted) => {
    const [first, second] = [await named(), await named()];
    const seats = await api.pair(first, second, { rated: true, visibility: "public" });
    for (const seat of seats.slice(0, plies)) await api.play(seat, "4");
    const { body } = await api.act(seats[1], "resign");
    expect(body.players[0].ratingChange).toBe(counted ? 162 : undefined);
    expect(await countsOf(first)).toEqual([counted, counted, counted, counted]);
  });

  it.each(["4455", "1212121"])("which the moves %s that it begins with are not", async (moves) => {
    const player = await named();
    const game = await api.create(
      { kind: "connect-four", moves, visibility: "public", players: [{}, bot(1)] },
      player.token,
    );
    await api.act(game, "resign");
    expect(await countsOf(player)).toEqual([0, 0, 0, 0]);
  });

  it("which a tournament's forfeit is not", async () => {
    const { id, entrants, start, finished } = await openTournament(api, {
      visibility: "public",
      openings: ["44"],
    });
    await start();
    await entrants[1].tournaments.withdraw(id);
    await finished();
    expect(await countsOf(entrants[0])).toEqual([0, 0, 0, 0]);
  });

  it("in a file too", async () => {
    const player = await named();
    const pgn = (moves) => `[Variant "Connect Four"]\n[Result "1-0"]\n\n${moves} 1-0\n\n`;
    const { body } = await api.post("/v1/imports", player.token, pgn("") + pgn("1. 4 4"));
    expect([body.games.length, await countsOf(player)]).toEqual([2, [0, 0, 1, 1]]);
  });
});
