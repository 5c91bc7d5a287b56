import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, it } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";
import { openStream } from "../../support/stream.ts";

const api = useServer();
const openReplies = async () =>
  Number(/^flipdrop_open_replies (\d+)/m.exec((await api.get("/metrics")).text)[1]);
const untilHeld = (count) => expect.poll(openReplies).toBe(count);

describe("a stream", () => {
  it("gives every reader the past and then each event, with the game to redraw", async () => {
    const { id, host, guest } = await api.createRemote();
    const authorization = `Bearer ${host.token}`;
    const streams = await Promise.all(
      [{ authorization }, { authorization }, {}].map((headers) => openStream(api.url, id, headers)),
    );
    await api.play(host, "4");
    const { you: _, ...game } = await api.play(guest, "5");
    for (const stream of streams) {
      await stream.reach(4);
      expect(stream.versions()).toEqual([1, 2, 3, 4]);
      expect(stream.events[3]).toMatchObject({ type: "moved", seat: 1, move: "5", game });
      stream.close();
    }
    await untilHeld(0);
  });

  it("resumes after Last-Event-ID, which outranks ?after=", async () => {
    const game = await api.create({ kind: "connect-four", moves: "1234" });
    const stream = await openStream(api.url, game.id, { "last-event-id": "3" }, "?after=1");
    await api.play(game, "5");
    await stream.reach(6);
    expect(stream.events.map((event) => [event.version, event.game.ply])).toEqual([
      [4, 3],
      [5, 4],
      [6, 5],
    ]);
    stream.close();
  });

  it("opens although it has nothing to say, and ends when the game is deleted", async () => {
    const game = await api.create({ kind: "othello" });
    const stream = await openStream(api.url, game.id, {}, "?after=1");
    expect(stream.response.headers.get("content-type")).toContain("text/event-stream");
    await api.send("DELETE", `/v1/games/${game.id}`, { token: game.token });
    await stream.ended;
    expect(stream.events).toEqual([]);
  });

  it("holds nothing for requests pipelined behind it once the client has left", async () => {
    const { id } = await api.create({ kind: "othello" });
    const socket = connect(Number(new URL(api.url).port), "127.0.0.1");
    socket.write(
      `GET /v1/games/${id}/events HTTP/1.1\r\nHost: x\r\nAccept: text/event-stream\r\n\r\n`.repeat(
        4,
      ),
    );
    await once(socket, "data");
    socket.destroy();
    await untilHeld(0);
  });

  it("is refused with a problem", async () => {
    const accept = "text/event-stream";
    expectProblem(await api.get("/v1/games/nope/events", undefined, { accept }), 404, "not_found");
    const { id } = await api.create({ kind: "othello" });
    expectProblem(
      await api.get(`/v1/games/${id}/events`, undefined, { accept, "last-event-id": "x" }),
      400,
      "invalid_request",
    );
  });
});

describe("a long poll", () => {
  it("holds until there is a later version", async () => {
    const game = await api.create({ kind: "connect-four" });
    const poll = api.get(`/v1/games/${game.id}?after=1&wait=50`);
    await untilHeld(1);
    await api.play(game, "4");
    expect((await poll).body.version).toBe(2);
  });

  it("answers 200 when its time is up", async () => {
    const game = await api.create({ kind: "connect-four" });
    expect((await api.get(`/v1/games/${game.id}?after=1&wait=0.05`)).body.version).toBe(1);
  });

  it("holds a move's reply until the opponent has moved, offered or resigned", async () => {
    const { host, guest } = await api.createRemote();
    const during = async (route, body, answer) => {
      const reply = api.act(host, `${route}?wait=50`, body);
      await untilHeld(1);
      await answer();
      return (await reply).body;
    };
    expect(await during("moves", { move: "1" }, () => api.play(guest, "2"))).toMatchObject({
      ply: 2,
      turn: 0,
    });
    const offered = await during("moves", { move: "1" }, () =>
      api.act(guest, "draw", { action: "offer" }),
    );
    expect(offered).toMatchObject({ turn: 1, offer: { by: 1 } });
    expect(
      (await during("draw", { action: "decline" }, () => api.act(guest, "resign"))).status,
    ).toBe("finished");
  });

  it("waits for my turn in one game, or in any", async () => {
    const { id, host, guest } = await api.createRemote();
    const one = api.get(`/v1/games/${id}?wait=50`, guest.token);
    const any = api.get("/v1/games?scope=mine&turn=mine&wait=50", guest.token);
    await untilHeld(2);
    await api.play(host, "4");
    expect((await one).body.turn).toBe(1);
    expect((await any).body.games).toMatchObject([{ id, turn: 1, you: { seats: [1] } }]);
  });

  it("wakes a player for whom a seat is reserved", async () => {
    const { token, playerId } = (await api.post("/v1/tokens")).body;
    const any = api.get("/v1/games?scope=mine&turn=mine&wait=50", token);
    await untilHeld(1);
    const { id } = await api.create({
      kind: "othello",
      players: [{}, { control: "open", player: playerId }],
    });
    expect((await any).body.games).toMatchObject([{ id }]);
  });

  it("must say what it waits for, and not for too long", async () => {
    const { id } = await api.create({ kind: "othello" });
    expectProblem(await api.get(`/v1/games/${id}?wait=5`), 400, "invalid_request", /after=/);
    expectProblem(await api.get(`/v1/games/${id}?after=1&wait=51`), 400, "invalid_request", /50/);
  });
});

it("ends streams and answers long polls when the server stops", async () => {
  const { id } = await api.create({ kind: "othello" });
  const stream = await openStream(api.url, id);
  const poll = api.get(`/v1/games/${id}?after=1&wait=50`);
  await untilHeld(2);
  await api.restart();
  await stream.ended;
  expect((await poll).status).toBe(200);
});
