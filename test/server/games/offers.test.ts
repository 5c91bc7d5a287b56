import { describe, expect, it } from "vitest";
import { MAX_VERSION_FOR_OFFERS, OFFER_EVENTS_PER_SEAT } from "../../../src/engine/game/game.ts";
import { expectProblem, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";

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

  it("is not accepted by an answer that was meant for an earlier offer", async () => {
    const { host, guest } = await api.createRemote();
    const { version } = (await api.act(guest, "draw", OFFER)).body;
    await api.act(host, "draw", DECLINE);
    const { body: later } = await api.act(guest, "draw", OFFER);
    for (const answer of [ACCEPT, DECLINE])
      expectProblem(
        await api.act(host, "draw", { ...answer, version }),
        409,
        "stale_version",
        /later one/,
      );
    const accepted = await api.act(host, "draw", { ...ACCEPT, version: later.version });
    expect(accepted.body.result.reason).toBe("agreement");
  });

  it("is not offered, nor a takeback asked for, in a position that the player did not see", async () => {
    const { host, guest } = await api.createRemote();
    const { version } = await api.play(host, "4");
    await api.play(guest, "4");
    for (const offer of ["draw", "takeback"])
      expectProblem(await api.act(host, offer, { ...OFFER, version }), 409, "stale_version");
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
    expect(await api.read(host)).toEqual({
      ...before,
      version: version + 2,
      updatedAt: expect.any(String),
    });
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

describe("an offer that stands", () => {
  it.each([
    ["draw", "takeback"],
    ["takeback", "draw"],
    ["takeback", "takeback"],
  ])("of a %s must be answered before the other side asks for a %s", async (first, second) => {
    const { host, guest } = await api.createRemote({ moves: "12" });
    const { offer } = (await api.act(host, first, OFFER)).body;
    expectProblem(await api.act(guest, second, OFFER), 409, "not_allowed", /Accept or decline/);
    expect((await api.read(host)).offer).toEqual(offer);
    await api.act(guest, first, DECLINE);
    expect((await api.act(guest, second, OFFER)).body.offer).toMatchObject({ type: second, by: 1 });
  });

  it("is replaced by its own side's next", async () => {
    const { host } = await api.createRemote({ moves: "12" });
    await api.act(host, "draw", OFFER);
    expect((await api.act(host, "takeback", OFFER)).body.offer.type).toBe("takeback");
  });
});

it("leaves a side its share of offers when the other has used up the game's, and the game still exports", async () => {
  const { id, host, guest } = await api.createRemote({ moves: "12" });
  const offerUntilRefused = async (player) => {
    for (let count = 0; ; count++) {
      const reply = await api.act(player, count % 2 ? "draw" : "takeback", OFFER);
      if (reply.status === 200) continue;
      expectProblem(reply, 409, "not_allowed", /your side has used up/);
      return count;
    }
  };
  expect(await offerUntilRefused(host)).toBe(MAX_VERSION_FOR_OFFERS - 4);
  await api.play(host, "3");
  expect(await offerUntilRefused(guest)).toBe(OFFER_EVENTS_PER_SEAT);

  const { text } = await api.get(`/v1/games/${id}/export`);
  expect((await api.post("/v1/imports", undefined, text)).body.games).toMatchObject([{ ply: 3 }]);
});
