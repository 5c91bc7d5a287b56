import { pino } from "pino";
import { describe, expect, it } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";

let logged = "";
const log = pino({ level: "trace" }, { write: (line) => (logged += line) });
const api = useServer({}, { log });
const withSeats = (first, second, token?, more = {}) =>
  api.create({ kind: "connect-four", players: [first, second], ...more }, token);
const join = (game, body = {}, token?) => api.post(`/v1/games/${game.id}/join`, token, body);
const newPlayer = async () => (await api.post("/v1/tokens")).body;
const ids = async (query, token?) =>
  (await api.get(`/v1/games?${query}`, token)).body.games.map(({ id }) => id);

describe("an invited seat", () => {
  it("is joined once, with its code, a name and a colour", async () => {
    const host = await withSeats({}, { control: "invite" });
    const [{ seat, code }] = host.invites;
    expect(host).toMatchObject({
      status: "waiting",
      turn: null,
      legalMoves: [],
      you: { seats: [0] },
    });
    expectProblem(await api.act(host, "moves", { move: "4" }), 409, "game_not_started");
    expectProblem(await join(host), 403, "invite_invalid", /code/);
    expectProblem(await join(host, { code: "wrong" }), 403, "invite_invalid");
    expectProblem(await join(host, { code }, host.token), 409, "seat_taken", /yourself/);
    expectProblem(
      await join(host, { code, color: "red" }),
      400,
      "invalid_request",
      /another colour/,
    );

    const { body: guest } = await join(host, {
      code: ` ${code.toUpperCase()} `,
      name: "Guest",
      color: "teal",
    });
    expect(guest).toMatchObject({ status: "playing", version: 2, you: { seats: [seat] } });
    expect(guest.players[1]).toMatchObject({
      name: "Guest",
      color: "teal",
      player: guest.playerId,
    });
    expectProblem(await join(host, { code }), 403, "invite_invalid", /used/);
    expect((await join(host, { code }, guest.token)).body).toMatchObject({
      version: 2,
      token: guest.token,
    });
  });

  it("lets neither player act for the other", async () => {
    const { id, host, guest } = await api.createRemote();
    expectProblem(await api.act(guest, "moves", { move: "4" }), 409, "not_your_turn");
    await api.play(host, "4");
    expectProblem(await api.act(host, "moves", { move: "4" }), 409, "not_your_turn");
    expectProblem(await api.act(host, "resign", { seat: 1 }), 403, "forbidden");
    await api.act(host, "draw", { action: "offer" });
    expectProblem(await api.act(host, "draw", { action: "accept" }), 409, "no_offer");
    expectProblem(await api.act(host, "draw", { action: "accept", seat: 1 }), 403, "forbidden");
    expectProblem(
      await api.send("DELETE", `/v1/games/${id}`, { token: guest.token }),
      403,
      "forbidden",
    );
    expectProblem(
      await api.send("DELETE", `/v1/games/${id}`, { token: host.token }),
      409,
      "game_in_progress",
    );
    expect((await api.act(host, "resign")).body.result).toEqual({
      winner: 1,
      reason: "resignation",
    });
  });

  it("shows no token or code to anybody else, or in the log", async () => {
    const { id, host, guest } = await api.createRemote({ visibility: "public" });
    const { code } = host.invites[0];
    await api.get(`/v1/games/${id}?token=${host.token}&code=${code}`);
    await api.get(`/${guest.token}`);
    const paths = ["", `/${id}`, `/${id}/events`, `/${id}/moves`, `/${id}/board`];
    const replies = await Promise.all(paths.map((path) => api.get(`/v1/games${path}`, host.token)));
    const seen = [
      ...replies.map(({ text }) => text),
      (await api.get("/metrics")).text,
      logged,
    ].join();
    expect(logged).toContain("/v1/games/:id/join");
    for (const secret of [host.token, guest.token, code, "inviteHash", "receipt"])
      expect(seen).not.toContain(secret);
  });
});

describe("an open seat", () => {
  it("is in the lobby until one of those who race for it has it", async () => {
    const host = await withSeats({}, { control: "open" }, undefined, {
      visibility: "public",
      tag: "lobby",
    });
    await withSeats({}, { control: "invite" }, undefined, { visibility: "public", tag: "lobby" });
    await withSeats({}, { control: "open" }, undefined, { tag: "lobby" });
    expect(await ids("open=true&tag=lobby")).toEqual([host.id]);
    expectProblem(await join(host, {}, host.token), 409, "seat_taken", /yourself/);
    const replies = await Promise.all([join(host), join(host), join(host)]);
    expect(replies.map(({ body }) => body.code ?? "joined").sort()).toEqual([
      "joined",
      "seat_taken",
      "seat_taken",
    ]);
    expect(await ids("open=true&tag=lobby")).toEqual([]);
  });

  it("can be reserved, and its player finds it among their games", async () => {
    const [teacher, first, second] = await Promise.all([newPlayer(), newPlayer(), newPlayer()]);
    const reserve = ({ playerId }) => ({ control: "open", player: playerId });
    const game = await withSeats(reserve(first), reserve(second), teacher.token);
    expect(game.you.seats).toEqual([]);
    expectProblem(await join(game), 409, "seat_taken");
    expect(await ids("scope=mine&turn=mine", second.token)).toEqual([game.id]);
    expect((await join(game, {}, second.token)).body.you.seats).toEqual([1]);
    expect(await ids("scope=mine&turn=mine", second.token)).toEqual([]);
    await join(game, {}, first.token);
    expect(await ids("scope=mine&turn=mine", first.token)).toEqual([game.id]);
    expect(await ids("scope=mine&status=playing", teacher.token)).toEqual([game.id]);
    expectProblem(await api.act(game, "resign"), 403, "forbidden");
  });

  it("can be given up on by anybody with a part in the game, until it is joined", async () => {
    const [present, absent, stranger] = await Promise.all([newPlayer(), newPlayer(), newPlayer()]);
    const game = await withSeats(
      { control: "open", player: present.playerId },
      { control: "open", player: absent.playerId },
    );
    await join(game, {}, present.token);
    expectProblem(
      await api.act({ ...game, ...absent }, "moves", { move: "4" }),
      409,
      "game_not_started",
    );
    expectProblem(await api.act({ ...game, ...stranger }, "abort"), 403, "forbidden");
    expect((await api.act(game, "abort")).body.result).toEqual({ winner: null, reason: "aborted" });
    expectProblem(await join(game, {}, absent.token), 409, "game_over");
    expect(await ids("scope=mine&turn=mine", absent.token)).toEqual([]);
    expectProblem(await api.act((await api.createRemote()).host, "abort"), 409, "game_in_progress");
  });

  it("cannot be reserved for nobody", async () => {
    const players = [{}, { control: "open", player: "x".repeat(22) }];
    expectProblem(
      await api.post("/v1/games", undefined, { kind: "othello", players }),
      400,
      "invalid_request",
      /No player/,
    );
  });
});

describe("lists", () => {
  it("pages through a token's games, newest first, under any filter", async () => {
    const { token } = await newPlayer();
    const games = [];
    for (let index = 0; index < 7; index++) {
      const kind = index % 2 ? "othello" : "connect-four";
      games.unshift(await api.create({ kind, tag: index < 3 ? "a'b" : undefined }, token));
    }
    await api.act(games[1], "resign");
    const seen = [];
    for (let cursor = ""; cursor !== null; ) {
      const { body } = await api.get(
        `/v1/games?scope=mine&limit=3${cursor && `&cursor=${cursor}`}`,
        token,
      );
      seen.push(body.games.map(({ id }) => id));
      cursor = body.next;
    }
    const at = (...places) => places.map((place) => games[place].id);
    expect(seen).toEqual([at(0, 1, 2), at(3, 4, 5), at(6)]);
    expect(await ids("scope=mine&kind=othello", token)).toEqual(at(1, 3, 5));
    expect(await ids("scope=mine&status=finished", token)).toEqual(at(1));
    expect(await ids("scope=mine&kind=othello&turn=mine", token)).toEqual(at(3, 5));
    expect(await ids("scope=mine&tag=a'b", token)).toEqual(at(4, 5, 6));
    expect(await ids("limit=100")).not.toContain(games[0].id);
  });

  it("says what a filter lacks", async () => {
    expectProblem(await api.get("/v1/games?scope=mine"), 401, "token_required");
    expectProblem(await api.get("/v1/games?scope=mine", "made-up"), 403, "token_invalid");
    expectProblem(await api.get("/v1/games?turn=mine"), 400, "invalid_request", /scope=mine/);
  });
});

describe("colours that cannot be told apart", () => {
  const players = (first, second) => [{ color: first }, { color: second }];

  it.each([
    ["red", "#fe0101", 400],
    ["navy", "darkblue", 400],
    ["white", "snow", 400],
    ["red", "orange", 201],
    ["blue", "teal", 201],
  ])("%s with %s gets %d", async (first, second, status) => {
    const reply = await api.post("/v1/games", undefined, {
      kind: "connect-four",
      players: players(first, second),
    });
    expect(reply.status).toBe(status);
  });

  it("still arrive in a game that was played already", async () => {
    const { id } = await api.create({ kind: "connect-four", players: players("red", "blue") });
    const exported = (await api.get(`/v1/games/${id}/export`)).text.replace("blue", "#fe0101");
    expect((await api.post("/v1/imports", undefined, exported)).body.rejected).toEqual([]);
  });
});
