import { describe, expect, it } from "vitest";
import { MAX_VERSION_FOR_OFFERS } from "../../src/engine/game/game.ts";
import { expectProblem, useServer } from "../support/api.ts";
import { OTHELLO } from "../support/engine.ts";

const api = useServer();
const [OFFER, ACCEPT, DECLINE] = ["offer", "accept", "decline"].map((action) => ({ action }));

describe("a draw", () => {
  it("is offered, declined, offered again and accepted", async () => {
    const { host, guest } = await api.createRemote();
    expect((await api.act(host, "draw", OFFER)).body.offer).toEqual({
      type: "draw",
      by: 0,
      version: 3,
    });
    expectProblem(await api.act(guest, "takeback", ACCEPT), 409, "no_offer");
    expect((await api.act(guest, "draw", DECLINE)).body.offer).toBeNull();
    await api.act(guest, "draw", OFFER);
    expect((await api.act(host, "draw", ACCEPT)).body.result).toEqual({
      winner: null,
      reason: "agreement",
    });
  });

  it("is agreed when two offers cross", async () => {
    const { host, guest } = await api.createRemote();
    await Promise.all([api.act(host, "draw", OFFER), api.act(guest, "draw", OFFER)]);
    expect((await api.read(host)).result.reason).toBe("agreement");
  });

  it("lapses with the next move, which the offer did not make stale", async () => {
    const { host, guest } = await api.createRemote();
    await api.act(guest, "draw", OFFER);
    expect((await api.act(host, "moves", { move: "4", version: 2 })).body).toMatchObject({
      ply: 1,
      offer: null,
    });
    expectProblem(await api.act(host, "draw", ACCEPT), 409, "no_offer");
  });
});

describe("a takeback", () => {
  it("returns to before the asker's last move, and stays in the log", async () => {
    const { id, host, guest } = await api.createRemote({ moves: "12" });
    const before = await api.read(host);
    await api.play(host, "4");
    const { version } = await api.play(guest, "5");
    expect((await api.act(host, "takeback", OFFER)).body.ply).toBe(4);
    await api.act(guest, "takeback", ACCEPT);
    await api.restart();
    expect(await api.read(host)).toEqual({ ...before, version: version + 2 });
    expectProblem(await api.act(host, "moves", { move: "1", version }), 409, "stale_version");
    expect((await api.get(`/v1/games/${id}/moves`)).body.moves).toHaveLength(2);
    const { events } = (await api.get(`/v1/games/${id}/events?after=${version}`)).body;
    expect(events.map(({ type }) => type)).toEqual(["offered", "taken-back"]);
  });

  it("goes back at once for the holder of both seats, across passes, to the very start", async () => {
    const game = await api.create({ kind: "othello", moves: OTHELLO.fourteenPasses.slice(0, -2) });
    const { events } = (await api.get(`/v1/games/${game.id}/events`)).body;
    for (const placed of events.filter(({ move }) => move && move !== "pass").reverse()) {
      const { ply, board, turn, lastMove } = events[placed.version - 2].game;
      expect((await api.act(game, "takeback", OFFER)).body).toMatchObject({
        ply,
        board,
        turn,
        lastMove,
      });
    }
    expectProblem(await api.act(game, "takeback", OFFER), 409, "not_allowed", /no move/);
  });

  it("is refused across a shuffle and after the end", async () => {
    const shuffled = await api.create({
      kind: "connect-four",
      rules: { events: [{ type: "shuffle", chance: 1 }] },
    });
    await api.play(shuffled, "4");
    expectProblem(await api.act(shuffled, "takeback", OFFER), 409, "not_allowed", /random event/);
    const over = await api.create({ kind: "connect-four", moves: "1212121" });
    expectProblem(await api.act(over, "takeback", OFFER), 409, "game_over");
  });

  it("stops at the limit of a log, while moves go on", async () => {
    const game = await api.create({ kind: "connect-four" });
    while ((await api.play(game, "4")).version < MAX_VERSION_FOR_OFFERS) {
      expect((await api.act(game, "takeback", OFFER)).status).toBe(200);
    }
    expectProblem(await api.act(game, "takeback", OFFER), 409, "not_allowed", /1000 events/);
    await api.play(game, "4");

    await api.act(game, "resign");
    const { body: next } = await api.act(game, "rematch");
    await api.send("DELETE", `/v1/games/${next.id}`, { token: game.token });
    expectProblem(await api.act(game, "rematch"), 409, "not_allowed", /deleted/);
  });
});

it("leads both players' rematch requests to one game, which starts when both have asked", async () => {
  const { host, guest } = await api.createRemote();
  await api.act(host, "resign");
  const first = await api.act(guest, "rematch");
  expect([first.status, first.body.status, first.body.you.seats]).toEqual([201, "waiting", [0]]);
  expect(first.body.players.map(({ color }) => color)).toEqual(["yellow", "red"]);
  expectProblem(await api.post(`/v1/games/${first.body.id}/join`), 409, "seat_taken");
  const second = await api.act(host, "rematch");
  expect([second.status, second.body.id, second.body.status]).toEqual([
    200,
    first.body.id,
    "playing",
  ]);
  await api.play({ id: first.body.id, token: guest.token }, "4");
});
