import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { pick, seededRandom } from "../../../src/engine/random.ts";
import { ADMIN_TOKEN, expectProblem, ownServer, useServer } from "../../support/api.ts";
import { expectRecount, groupBy, openTournament, runBot } from "../../support/tournaments.ts";

const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });
const rowOf = ({ standings }, number) => standings.find(({ name }) => name === `Entrant ${number}`);

it("gives all 56 games of eight bots a result, though four of the bots are broken", async () => {
  const rules = { width: 5, height: 4 };
  const cup = await openTournament(api, { rules, clock: { perMove: 2 }, concurrency: 14 }, 8);
  const [, crashing, slow, illegal, ...sound] = cup.entrants;
  const random = seededRandom(17);
  let movesLeft = 20;
  runBot(crashing, async ({ legalMoves }) => (movesLeft-- > 0 ? legalMoves[0] : null));
  runBot(slow, ({ legalMoves, id }) =>
    setTimeout(3000)
      .then(() => slow.move(id, legalMoves[0]))
      .then(
        () => null,
        () => null,
      ),
  );
  runBot(illegal, async () => "9");
  for (const bot of sound) runBot(bot, async ({ legalMoves }) => pick(legalMoves, random));
  await cup.start();

  const [tournament, games] = [await cup.finished(), await cup.games()];
  expect(games).toHaveLength(56);
  expectRecount(tournament, games);
  for (const broken of [1, 3, 4]) {
    const { losses, forfeits } = rowOf(tournament, broken);
    expect(forfeits).toBe(losses);
    expect(losses).toBeGreaterThanOrEqual(11);
  }
  expect(rowOf(tournament, 2).losses).toBeGreaterThan(rowOf(tournament, 2).forfeits);
});

describe("a tournament's game", () => {
  it("begins with both seated and the mover's clock running", async () => {
    const cup = await openTournament(api);
    const started = await cup.start();
    const { games } = await cup.entrants[0].listGames({ scope: "mine", turn: "mine" });
    expect(games).toMatchObject([
      {
        id: started.playing[0],
        status: "playing",
        tournament: { id: cup.id, round: 1 },
        clock: { deadline: expect.any(String), started: [true, true] },
      },
    ]);
    const { events } = await cup.entrants[0].me.listEvents();
    expect(events.map(({ type }) => type)).toEqual(["game-started"]);
  });

  it("cannot be aborted, deleted, taken back or analysed while it lasts", async () => {
    const cup = await openTournament(api);
    const [id] = (await cup.start()).playing;
    const [first, second] = cup.entrants.map(({ token }) => ({ id, token }));
    expectProblem(await api.act(first, "abort"), 409, "game_in_progress");
    await api.play(first, "4");
    expectProblem(await api.act(first, "takeback", { action: "offer" }), 409, "not_allowed");
    expectProblem(
      await api.get(`/v1/games/${id}/analysis?timeMs=1`, second.token),
      409,
      "game_in_progress",
    );
    for (const { token } of [first, cup.organiser])
      expectProblem(await api.send("DELETE", `/v1/games/${id}`, { token }), 409, "not_allowed");
    await api.act(second, "resign");
    expect((await api.get(`/v1/games/${id}/analysis?timeMs=1&ply=0`)).status).toBe(200);
  });

  it("keeps its result in the standings when the operator removes it, or is played again if it had none", async () => {
    const cup = await openTournament(api);
    const operator = new Flipdrop(api.url, { token: ADMIN_TOKEN });
    const [first] = (await cup.start()).playing;
    await cup.entrants[0].resign(first);
    const [second] = (await cup.read()).playing;
    await operator.admin.removeGame(first);
    await operator.admin.removeGame(second);
    const tournament = await cup.read();
    expect(rowOf(tournament, 2)).toMatchObject({ points: 1, games: 1 });
    expect(tournament.playing).toHaveLength(1);
    expect((await cup.games()).map(({ id }) => id)).toEqual(tournament.playing);
    expect(tournament.playing).not.toContain(second);
  });
});

describe("openings", () => {
  const played = async (settings) => {
    const cup = await openTournament(api, settings);
    for (const bot of cup.entrants) runBot(bot);
    await cup.start();
    await cup.finished();
    return cup.games();
  };

  it("give two deterministic bots five even starts in ten games, each from both sides", async () => {
    const games = await played({ kind: "othello", rules: { size: 6 }, gamesPerPairing: 10 });
    const starts = groupBy(games, ({ moves }) =>
      JSON.stringify(moves.slice(0, 6).map((each) => each.move ?? each)),
    );
    expect([...starts.values()].map((pair) => pair.map(({ players }) => players[0].name))).toEqual(
      Array(5).fill(["Entrant 1", "Entrant 2"]),
    );
  });

  it("are taken from a list in turn, however they are typed", async () => {
    const games = await played({
      kind: "othello",
      openings: ["F5 D6", "f5,f6"],
      gamesPerPairing: 6,
    });
    expect(games.map(({ moves }) => moves[1].move ?? moves[1])).toEqual([
      "d6",
      "d6",
      "f6",
      "f6",
      "d6",
      "d6",
    ]);
  });

  it("are positions under rules with random events", async () => {
    const rules = { events: [{ type: "shuffle", chance: 1 }] };
    const cup = await openTournament(api, { rules, openings: { plies: 4 }, concurrency: 2 });
    await cup.start();
    const [first, second] = await cup.games();
    expect(first.ply).toBe(0);
    expect(first.board.cells.flat().filter((cell) => cell !== null)).toHaveLength(4);
    expect(second.board).toEqual(first.board);
  });
});

describe("the server's bots", () => {
  it.each(["round-robin", "swiss", "knockout"])("play a %s to its end", async (format) => {
    const cup = await openTournament(api, { format, rules: { width: 5, height: 4 } }, 0);
    for (const level of [1, 1, 2, 3, 4]) await cup.organiser.tournaments.addBot(cup.id, level);
    const { entrants } = await cup.start();
    expect(entrants.map(({ name }) => name)).toEqual([
      "Bot level 4",
      "Bot level 3",
      "Bot level 2",
      "Bot level 1",
      "Bot level 1 (2)",
    ]);
    expectRecount(await cup.finished(), await cup.games());
  });

  it("lose no time while they wait for a thread", async () => {
    const server = await ownServer({ SEARCH_THREADS: "1", RATE_LIMIT: "0" });
    const cup = await openTournament(
      server,
      { kind: "othello", rules: { size: 6 }, clock: { perMove: 1 }, gamesPerPairing: 1 },
      0,
    );
    for (const level of [4, 4]) await cup.organiser.tournaments.addBot(cup.id, level);
    await cup.start();
    await cup.organiser.analyse({ kind: "othello", timeMs: 2500 });
    await cup.finished();
    expect((await cup.games()).map(({ result }) => result.reason)).not.toContain("timeout");
  });
});

it("costs nobody a game when the server is down for longer than a move may take", async () => {
  const server = await ownServer();
  const cup = await openTournament(server, {
    clock: { perMove: 2 },
    rules: { width: 4, height: 4 },
  });
  await cup.start();
  await server.restart(() => setTimeout(3000));
  await setTimeout(2500);
  for (const bot of cup.entrants) runBot(bot);
  await cup.finished();
  expect((await cup.games()).map(({ result }) => result.reason)).not.toContain("timeout");
});

it("pairs a large Swiss in a thread, and begins all of its games", async () => {
  const cup = await openTournament(api, { format: "swiss" }, 101);
  await cup.start();
  await expect.poll(async () => new Set((await cup.read()).playing).size).toBe(50);
  expect(rowOf(await cup.read(), 101)).toMatchObject({ byes: 1, points: 2 });
});

it("charges nobody for the first five seconds after an outage", async () => {
  let time = Date.now();
  const server = await ownServer({}, { now: () => time });
  const cup = await openTournament(server, { clock: { initial: 2, increment: 0 } });
  const [id] = (await cup.start()).playing;
  await server.restart(() => {
    time += 60_000;
  });
  await server.server.features.games.clock.checkHeartbeat();
  // In steps, since a leap would be another outage.
  for (let second = 0; second < 6; second++) {
    time += 1000;
    expect((await server.read({ id })).status).toBe("playing");
  }
  expect((await cup.entrants[0].move(id, "4")).clock.remainingMs).toEqual([1000, 2000]);
});
