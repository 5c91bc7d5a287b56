import { pino } from "pino";
import { describe, expect, it, vi } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { ADMIN_TOKEN, expectProblem, ownServer, useServer } from "../../support/api.ts";
import { CONTEST, openTournament, runBot } from "../../support/tournaments.ts";

const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });
const operator = () => new Flipdrop(api.url, { token: ADMIN_TOKEN });
const rowOf = ({ standings }, number) => standings.find(({ name }) => name === `Entrant ${number}`);
const create = (more, token?, headers?) =>
  api.post("/v1/tournaments", token, { ...CONTEST, ...more }, headers);

describe("creating", () => {
  it.each([
    [{ rounds: 3 }, /Only a Swiss/],
    [{ clock: undefined }, /clock/],
    [{ openings: ["44", "48"] }, /openings\.1/],
    [{ openings: ["1212121"] }, /over in that position/],
    [{ rated: true, openings: ["44"] }, /draws the openings/],
    [{ gamesPerPairing: 201 }, /200/],
    [{ tiebreaks: ["brightwell"] }, /the most discs win/],
    [{ kind: "othello", rules: { misere: true }, tiebreaks: ["discs"] }, /the most discs win/],
    [{ venue: "board", pace: "auto" }, /starts each round/],
    [{ venue: "board", rated: true }, /no rating/],
    [{ venue: "board", openings: { plies: 4 } }, /usual start/],
  ])("refuses %j", async (more, detail) => {
    const { status, body } = await create(more);
    expect([status, body.detail]).toEqual([400, expect.stringMatching(detail)]);
  });

  it("refuses openings that no game outlasts", async () => {
    const refused = await create({ kind: "othello", rules: { size: 4 }, openings: { plies: 20 } });
    expectProblem(refused, 422, "invalid_rules", /over within 20 plies/);
  });

  it("makes one tournament for one Idempotency-Key", async () => {
    const { token } = await api.player();
    const send = () => create({}, token, { "idempotency-key": "once" });
    const replies = await Promise.all([send(), send()]);
    expect(replies[1].body).toEqual(replies[0].body);
    expect((await api.get("/v1/tournaments?scope=mine", token)).body.tournaments).toHaveLength(1);
  });

  it("stops at 20 that a player organises, until one ends", async () => {
    const { token, id } = (await create({})).body;
    for (let count = 1; count < 20; count++) await create({}, token);
    expectProblem(await create({}, token), 409, "not_allowed", /20 tournaments/);
    await api.post(`/v1/tournaments/${id}/cancel`, token);
    expect((await create({}, token)).status).toBe(201);
  });

  it("lists only public ones to strangers, and shows the code to the organiser alone", async () => {
    const [open, hidden] = [
      await openTournament(api, { visibility: "public" }),
      await openTournament(api),
    ];
    const { body, text } = await api.get("/v1/tournaments");
    expect(body.tournaments.map(({ id }) => id)).toEqual([open.id]);
    expect(
      text + (await api.get(`/v1/tournaments/${open.id}`, open.entrants[0].token)).text,
    ).not.toContain(open.code);
    expect((await hidden.read()).code).toBe(hidden.code);
    const { tournaments } = await hidden.entrants[0].tournaments.list({ scope: "mine" });
    expect(tournaments).toMatchObject([{ id: hidden.id, entrantCount: 2 }]);
  });
});

describe("joining", () => {
  const join = ({ id }, body, token?) => api.post(`/v1/tournaments/${id}/join`, token, body);

  it("needs the code, in any case and with any spacing, and happens once", async () => {
    const cup = await openTournament(api);
    expectProblem(await join(cup, { code: "wrong" }), 403, "invite_invalid");
    const { body } = await join(cup, {
      code: ` ${cup.code.toUpperCase().replace(/.{5}/, "$&-")}`,
      name: "entrant 1",
    });
    expect(body.entrants.at(-1)).toMatchObject({ player: body.playerId, name: "entrant 1 (3)" });
    await cup.start();
    expect((await join(cup, {}, body.token)).body.entrantCount).toBe(3);
    expect((await join(cup, { code: cup.code })).body.detail).toMatch(/started/);
  });

  it("gives no two entrants one name, and lets none pass for a username", async () => {
    const cup = await openTournament(api, { entry: "open" }, 0);
    for (const name of ["Sam", "Sam (3)", "Sam", "Entrant 5", undefined, 'x" @north "y'])
      await join(cup, { name });
    expect(new Set((await cup.read()).entrants.map(({ name }) => name)).size).toBe(6);
    expect(await cup.organiser.tournaments.standingsAs(cup.id, "text")).toContain(
      String.raw`"x\" @north \"y"`,
    );
  });

  it("takes all of thirty who come at once", async () => {
    const cup = await openTournament(api, { entry: "open" }, 0);
    await Promise.all(Array.from({ length: 30 }, () => join(cup, { name: "Same" })));
    expect(new Set((await cup.read()).entrants.map(({ name }) => name)).size).toBe(30);
  });

  it("is refused, with the numbers, where it would make too many games", async () => {
    const cup = await openTournament(api, { gamesPerPairing: 200 }, 10);
    expectProblem(
      await join(cup, { code: cup.code }),
      409,
      "not_allowed",
      /11 entrants.*11000 games.*10000/,
    );
  });

  it("is open again to one who withdrew, and not to one who was removed", async () => {
    const { organiser, entrants, ...cup } = await openTournament(api);
    await entrants[0].tournaments.withdraw(cup.id);
    expect((await organiser.tournaments.removeEntrant(cup.id, 2)).entrants).toEqual([]);
    await expect(cup.start()).rejects.toThrow(/two entrants/);
    expect((await join(cup, { code: cup.code }, entrants[0].token)).status).toBe(200);
    expectProblem(
      await join(cup, { code: cup.code }, entrants[1].token),
      409,
      "not_allowed",
      /removed/,
    );
  });

  it("needs a username in a rated tournament, whose games then move ratings", async () => {
    const cup = await openTournament(api, { rated: true, entry: "open", gamesPerPairing: 1 }, 0);
    expectProblem(await join(cup, {}), 409, "not_allowed", /username/);
    for (const username of ["east", "west"]) {
      const { token } = await api.player(username);
      await join(cup, {}, token);
      runBot(new Flipdrop(api.url, { token }));
    }
    await cup.start();
    await cup.finished();
    const [{ players, result }] = await cup.games();
    expect(players[result.winner].ratingChange).toBeGreaterThan(0);
  });
});

describe("an entrant who leaves half way", () => {
  it.each(
    Object.entries({
      withdraws: (cup) => cup.entrants[0].tournaments.withdraw(cup.id),
      "is removed": (cup) => cup.organiser.tournaments.removeEntrant(cup.id, 1),
      "is banned": (cup) => operator().admin.ban(cup.entrants[0].playerId),
    }),
  )("and %s keeps their results and forfeits the rest", async (_, leave) => {
    const cup = await openTournament(api, {}, 4);
    await cup.start();
    const [{ id }] = (await cup.entrants[0].listGames({ scope: "mine" })).games;
    await cup.entrants[3].resign(id);
    await leave(cup);
    await expect
      .poll(async () => rowOf(await cup.read(), 1))
      .toMatchObject({
        withdrawn: true,
        points: 1,
        games: 6,
        forfeits: 5,
      });
    for (const bot of cup.entrants.slice(1)) runBot(bot);
    expect((await cup.finished()).standings.map(({ games }) => games)).toEqual([6, 6, 6, 6]);
  });

  it("and is banned leaves every tournament, however many they are in", async () => {
    const [regular, other] = [new Flipdrop(api.url), new Flipdrop(api.url)];
    const cups = [];
    while (cups.length < 10) {
      const cup = await openTournament(api, {}, 0);
      for (const each of [regular, other]) await each.tournaments.join(cup.id, { code: cup.code });
      await cup.start();
      cups.push(cup);
    }
    await operator().admin.ban(regular.playerId);
    for (const cup of cups)
      expect((await cup.finished()).standings).toMatchObject([{ points: 2 }, { withdrawn: true }]);
  });
});

describe("a ruling", () => {
  it("ends a game in play, and changes what the standings count for one that is over", async () => {
    const cup = await openTournament(api, { gamesPerPairing: 1 });
    const [game] = (await cup.start()).playing;
    const ruled = await cup.organiser.tournaments.rule(cup.id, game, 1);
    expect([ruled.status, rowOf(ruled, 2).points]).toEqual(["finished", 1]);
    expect((await api.read({ id: game })).result).toMatchObject({
      winner: 1,
      reason: "adjudication",
    });
    const { standings } = await operator().tournaments.rule(cup.id, game, null);
    expect(standings).toMatchObject([
      { rank: 1, points: 0.5 },
      { rank: 1, points: 0.5 },
    ]);
  });

  it("happens once for each key, and ends no game under a key that was used before", async () => {
    const cup = await openTournament(api, { concurrency: 2 });
    const [first, second] = (await cup.start()).playing;
    const rule = (game, winner, key) =>
      api.post(
        `/v1/tournaments/${cup.id}/games/${game}/end`,
        cup.organiser.token,
        { winner },
        { "idempotency-key": key },
      );
    await rule(first, 0, "a");
    const { standings } = (await rule(first, 1, "b")).body;
    expect((await rule(first, 0, "a")).body.standings).toEqual(standings);
    expectProblem(await rule(second, 0, "b"), 422, "idempotency_mismatch");
    expect((await api.read({ id: second })).result).toBeNull();
  });

  it("is refused for another tournament's game", async () => {
    const [cup, other] = [await openTournament(api), await openTournament(api)];
    await cup.start();
    const [foreign] = (await other.start()).playing;
    await expect(cup.organiser.tournaments.rule(cup.id, foreign, 0)).rejects.toThrow(
      /no game with that id/,
    );
  });
});

it("cancels: the games in play are aborted, the results stand and nothing more begins", async () => {
  const cup = await openTournament(api);
  await cup.entrants[0].resign((await cup.start()).playing[0]);
  await cup.read();
  const cancelled = await cup.organiser.tournaments.cancel(cup.id);
  expect(cancelled).toMatchObject({ status: "cancelled", gamesPlayed: 1, playing: [] });
  expect(
    (await cup.entrants[0].listGames({ scope: "mine" })).games.map(({ result }) => result.reason),
  ).toEqual(["aborted", "resignation"]);
  expect((await cup.games()).map(({ result }) => result.reason)).toEqual([
    "resignation",
    "aborted",
  ]);
  expect((await cup.organiser.tournaments.games(cup.id, { status: "playing" })).games).toEqual([]);
});

it("lets only the operator enter the server's bots with ANALYSIS=off", async () => {
  const server = await ownServer({ ANALYSIS: "off", ADMIN_TOKEN });
  const { id, organiser } = await openTournament(server);
  const add = (token) => server.post(`/v1/tournaments/${id}/entrants`, token, { level: 9 });
  expectProblem(await add(organiser.token), 409, "not_allowed", /ANALYSIS=off/);
  expect((await add(ADMIN_TOKEN)).body.entrants.at(-1)).toMatchObject({ level: 9, player: null });
});

describe("results", () => {
  it("download as CSV in which no name is a formula", async () => {
    const cup = await openTournament(api, { entry: "open" }, 0);
    for (const name of ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1", 'b",=1', "＝1"])
      await api.post(`/v1/tournaments/${cup.id}/join`, undefined, { name });
    const { text, headers } = await api.get(`/v1/tournaments/${cup.id}/standings?format=csv`);
    expect(headers["content-disposition"]).toMatch(/^attachment/);
    expect(
      text
        .trim()
        .split("\r\n")
        .slice(1)
        .map((line) => /^1,(.*?),,0,/.exec(line)?.[1]),
    ).toEqual(["'=1+1", "'+1", "'-1", "'@SUM(A1)", '"a;=1"', '"b"",=1"', "'＝1"]);
  });

  it("come as a stream, in pages and as one file that imports again", async () => {
    const cup = await openTournament(api, { kind: "othello", rules: { size: 4 } }, 3);
    const { tournaments } = cup.organiser;
    const statuses = new Set();
    for (const bot of cup.entrants) runBot(bot);
    for await (const { status } of tournaments.events(cup.id)) {
      if (status === "open") await cup.start();
      if (statuses.add(status).has("finished")) break;
    }
    expect([...statuses].at(0)).toBe("open");

    const first = await tournaments.games(cup.id, { limit: 4 });
    const second = await tournaments.games(cup.id, { cursor: first.next });
    expect([...first.games, ...second.games].map(({ tournament }) => tournament.round)).toEqual([
      1, 1, 2, 2, 3, 3,
    ]);
    expect((await tournaments.games(cup.id, { round: 2 })).games).toHaveLength(2);
    for (const format of ["json", "ggf"]) {
      const file = new Blob([await tournaments.export(cup.id, { format })]);
      expect((await new Flipdrop(api.url).importFile(file)).games).toHaveLength(6);
    }
  });
});

it("exports a draw by ruling as a draw, not as a resignation", async () => {
  const cup = await openTournament(api, { kind: "othello", gamesPerPairing: 1 });
  const { tournaments } = cup.organiser;
  await tournaments.rule(cup.id, (await cup.start()).playing[0], null);
  expect(await tournaments.export(cup.id, { format: "ggf" })).toContain("RE[+0.00]");
});

it("exports a game as it is exported alone, with the tournament's name and the round added", async () => {
  const cup = await openTournament(api, { name: "Spring cup" });
  const [id] = (await cup.start()).playing;
  const alone = await fetch(`${api.url}/v1/games/${id}/export?format=json`);
  const file = await cup.organiser.tournaments.export(cup.id, { format: "json" });
  expect(JSON.parse(file)).toEqual([{ ...(await alone.json()), event: "Spring cup", round: "1" }]);
});

it("exports no games as an empty file, and refuses a format that cannot hold its games", async () => {
  const cup = await openTournament(api);
  const exporting = () => cup.organiser.tournaments.export(cup.id, { format: "ggf" });
  expect(await exporting()).toBe("");
  await cup.start();
  await expect(exporting()).rejects.toThrow(/Othello/);
});

it("exports the moves of a tournament whose first game was a forfeit, and says so if all were", async () => {
  const cup = await openTournament(api, { kind: "othello" });
  const exporting = () => cup.organiser.tournaments.export(cup.id, { format: "transcript" });
  await cup.entrants[0].resign((await cup.start()).playing[0]);
  await expect(exporting()).rejects.toThrow(/no moves/);
  await cup.entrants[1].move((await cup.read()).playing[0], "f5");
  expect(await exporting()).toMatch(/^# Game \w+ is left out.*\nf5\n/);
});

it("cancels more games than it stops in one step", async () => {
  const cup = await openTournament(api, { concurrency: 16 }, 8);
  await cup.start();
  await expect.poll(async () => (await cup.read()).playing.length).toBe(56);
  await cup.organiser.tournaments.cancel(cup.id);
  await expect.poll(async () => (await cup.read()).playing).toEqual([]);
});

describe("a stop that fails after its batch is committed", () => {
  async function cancelledWithoutStopping() {
    const errors = [];
    const log = pino({ level: "error" }, { write: (line) => errors.push(JSON.parse(line).msg) });
    const server = await ownServer({}, { log });
    const cup = await openTournament(server);
    const [id] = (await cup.start()).playing;
    const { play } = server.server.features.games;
    const broken = vi.spyOn(play, "stop").mockRejectedValue(new Error("A bug"));
    const cancelled = await cup.organiser.tournaments.cancel(cup.id);
    expect(cancelled).toMatchObject({ status: "cancelled", playing: [id] });
    const reason = async () => (await server.read({ id })).result?.reason;
    return { server, broken, errors, reason };
  }

  it("is logged once, and tried again with no request to prompt it", async () => {
    const { broken, errors, reason } = await cancelledWithoutStopping();
    broken.mockRestore();
    await expect.poll(reason, { timeout: 10_000 }).toBe("aborted");
    expect(errors).toEqual([expect.stringMatching(/cannot be stopped/)]);
  });

  it("is made by the next server, which has only the database to go by", async () => {
    const { server, reason } = await cancelledWithoutStopping();
    await server.restart();
    await expect.poll(reason, { timeout: 10_000 }).toBe("aborted");
  });
});

it("stops no game for a batch that is not committed", async () => {
  const server = await ownServer({}, { log: pino({ level: "silent" }) });
  const cup = await openTournament(server);
  const [id] = (await cup.start()).playing;
  const { creator } = server.server.features.games;
  const broken = vi.spyOn(creator, "addArranged").mockRejectedValue(new Error("A bug"));
  await cup.organiser.tournaments.cancel(cup.id);
  expect((await server.read({ id })).result).toBeNull();
  broken.mockRestore();
  expect((await cup.read()).playing).toEqual([]);
});

describe("the organiser of a rated tournament", () => {
  let usernames = 0;
  async function underWay(moves = ["4", "4"]) {
    const cup = await openTournament(api, { rated: true, entry: "open" }, 0);
    const players = [
      await api.player(`rated${++usernames}`),
      await api.player(`rated${++usernames}`),
    ];
    for (const { token } of players) await api.post(`/v1/tournaments/${cup.id}/join`, token);
    const [game] = (await cup.start()).playing;
    const seats = players.map(({ token }) => ({ id: game, token }));
    for (const [ply, move] of moves.entries()) await api.play(seats[ply % 2], move);
    const changeOfFirst = async () => (await api.read({ id: game })).players[0].ratingChange;
    return { id: cup.id, game, seats, changeOfFirst, organiser: cup.organiser };
  }

  it.each([
    [
      "ruling",
      ({ tournaments }, { id, game }) =>
        expect(tournaments.rule(id, game, 0)).rejects.toThrow(/played to its end/),
    ],
    ["removal", ({ tournaments }, { id }) => tournaments.removeEntrant(id, 2)],
    ["cancelling", ({ tournaments }, { id }) => tournaments.cancel(id)],
  ])("cannot end a game by %s", async (_, act) => {
    const cup = await underWay();
    await act(cup.organiser, cup);
    expect((await api.act(cup.seats[0], "resign")).status).toBe(200);
    expect(await cup.changeOfFirst()).toBeLessThan(0);
  });

  it("cannot cost a rating to one who was not there, or ask for a rematch", async () => {
    const cup = await underWay([]);
    await api.act(cup.seats[0], "resign");
    expect(await cup.changeOfFirst()).toBeUndefined();
    await expect(cup.organiser.rematch(cup.game)).rejects.toMatchObject({ status: 403 });
  });

  it("does not keep one who withdraws from losing their game", async () => {
    const cup = await underWay();
    await api.post(`/v1/tournaments/${cup.id}/withdraw`, cup.seats[0].token);
    expect(await cup.changeOfFirst()).toBeLessThan(0);
  });
});
