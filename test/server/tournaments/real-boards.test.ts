// Tournaments whose results the organiser types in.
import { describe, expect, it } from "vitest";
import { Flipdrop, readResult } from "../../../src/client/index.ts";
import { ADMIN_TOKEN, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";
import { openEvening } from "../../support/tournaments.ts";

const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });
const FOUR = ["A", "B", "C", "D"];
const refusal = (code, message) => ({ code, message: expect.stringMatching(message) });

async function started(names = FOUR, settings = {}) {
  const evening = await openEvening(api, names, settings);
  await evening.start();
  return evening;
}

it("needs no clock, makes no games, and waits for the organiser between rounds", async () => {
  const evening = await started();
  expect(await evening.get()).toMatchObject({
    pace: "manual",
    gamesPerPairing: 1,
    tiebreaks: ["brightwell", "discs"],
    clock: {},
    playing: [],
    awaitsPairing: false,
  });
  await expect(evening.pair()).rejects.toMatchObject(refusal("game_in_progress", /board 1 lacks/));
  await evening.finishRound(1);
  expect(await evening.get()).toMatchObject({ round: 1, roundsPaired: 1, awaitsPairing: true });
  for (const round of [2, 3]) {
    await evening.pair();
    await evening.finishRound(round);
  }
  expect(await evening.get()).toMatchObject({ status: "finished", gamesPlayed: 6 });
  expect((await evening.games()).games).toEqual([]);
});

describe("an entrant", () => {
  it.each([
    [{ name: "a" }, "name_taken", /Another entrant/],
    [{ level: 3 }, "invalid_request", /real board/],
    [{}, "invalid_request", /person's name/],
    [{ name: "E", halfPoints: [9] }, "invalid_request", /no round 9/],
  ])("is refused as %j", async (body, code, message) => {
    await expect((await started()).addEntrant(body)).rejects.toMatchObject(refusal(code, message));
  });

  it("who comes late scores only the half points that the organiser gives, and adds no round", async () => {
    const evening = await started();
    await evening.finishRound(1);
    await evening.addEntrant({ name: "E" });
    const { entrants, rounds } = await evening.addEntrant({ name: "F", halfPoints: [1] });
    const [late, given] = entrants.slice(-2).map(({ entrant }) => entrant);
    await evening.changeEntrant(given, { absent: [3] });
    expect([
      rounds,
      (await evening.rowOf(late)).points,
      (await evening.rowOf(given)).points,
    ]).toEqual([3, 0, 0.5]);
    await evening.pair();
    expect((await evening.pairsIn(2)).flat()).toEqual(expect.arrayContaining([late, given]));
    await evening.finishRound(2);
    await evening.pair();
    expect((await evening.round(3)).absent).toEqual([{ round: 3, entrant: given, points: 0 }]);
    await expect(evening.addEntrant({ name: "G" })).rejects.toThrow(/until its last round/);
  });

  it("cannot be absent from a round in which they are paired, or outside a Swiss", async () => {
    await expect((await started()).changeEntrant(1, { absent: [1] })).rejects.toThrow(
      /paired in round 1/,
    );
    const league = await openEvening(api, FOUR, { format: "round-robin" });
    await expect(league.changeEntrant(1, { absent: [1] })).rejects.toThrow(/Only in a Swiss/);
  });

  it("who leaves during a game keeps that board, and can return", async () => {
    const evening = await started();
    await evening.changeEntrant(1, { withdrawn: true });
    expect((await evening.round(1)).pairings[0].finished).toBe(false);
    await evening.finishRound(1);
    await evening.pair();
    expect((await evening.pairsIn(2)).flat()).not.toContain(1);
    await evening.finishRound(2);
    await evening.changeEntrant(1, { withdrawn: false });
    await evening.pair();
    expect((await evening.pairsIn(3)).flat()).toContain(1);
  });

  it("who has left a round robin forfeits each round as it is paired", async () => {
    const evening = await started(FOUR, { format: "round-robin" });
    await evening.finishRound(1);
    await evening.changeEntrant(4, { withdrawn: true });
    await evening.pair();
    expect((await evening.round(2)).pairings).toMatchObject([
      { entrants: [4, 2], points: [0, 1], forfeit: true },
      { finished: false },
    ]);
    expect((await evening.unpair(2)).roundsPaired).toBe(1);
  });

  it("can be renamed, unless they chose their own name", async () => {
    const evening = await openEvening(api, ["A"]);
    await new Flipdrop(api.url).tournaments.join(evening.id, { code: evening.code, name: "Own" });
    expect((await evening.changeEntrant(1, { name: "a" })).entrants[0].name).toBe("a");
    await expect(evening.changeEntrant(1, { name: "own" })).rejects.toThrow(/Another entrant/);
    await expect(evening.changeEntrant(2, { name: "Other" })).rejects.toThrow(/their own name/);
  });
});

describe("a round", () => {
  it("takes fixed pairings, and pairs the rest", async () => {
    const evening = await openEvening(api, [...FOUR, "E"]);
    await evening.pair({
      pairings: [
        [1, null],
        [3, 2],
      ],
    });
    expect(await evening.pairsIn(1)).toEqual([
      [3, 2],
      [4, 5],
      [1, null],
    ]);
  });

  it.each([
    [[[1, 1]], /named twice/],
    [
      [
        [1, 2],
        [2, 3],
      ],
      /named twice/,
    ],
    [[[1, 9]], /9 is not there/],
    [[[1, null]], /a bye too many/],
  ])("refuses the pairings %j, and stays as it was", async (pairings, message) => {
    const evening = await openEvening(api, FOUR);
    await expect(evening.pair({ pairings })).rejects.toThrow(message);
    expect((await evening.get()).status).toBe("open");
  });

  it("swaps two entrants or their sides, on boards that have no result", async () => {
    const evening = await started([...FOUR, "E", "F", "G"]);
    await evening.enterResult(1, 1, { winner: 0 });
    await evening.swap(1, [2, 7]);
    await evening.swap(1, [3, 6]);
    expect(await evening.pairsIn(1)).toEqual([
      [1, 4],
      [5, 7],
      [6, 3],
      [2, null],
    ]);
    await expect(evening.swap(1, [1, 5])).rejects.toThrow(/has a result/);
  });

  it("is taken back once its results are cleared, and stays so through a restart", async () => {
    const evening = await started();
    await evening.finishRound(1);
    await evening.pair();
    await evening.enterResult(2, 1, { winner: 0 });
    await expect(evening.unpair(1)).rejects.toThrow(/Only the last round/);
    await expect(evening.unpair(2)).rejects.toThrow(/has a result/);
    await evening.clearResult(2, 1);
    const before = await evening.unpair(2);
    await api.restart();
    expect(await evening.get()).toEqual(before);
    await expect(evening.round(2)).rejects.toMatchObject(refusal("not_found", /last so far is 1/));
  });

  it("is printed by board and side, with the bye and the absent", async () => {
    const evening = await openEvening(api, ["=A", "B", "C", "D", "E", "F"]);
    await evening.changeEntrant(6, { halfPoints: [1] });
    await evening.start();
    await evening.enterResult(1, 1, { score: [40, 24] });
    expect((await evening.roundAs(1, "text")).split("\n")).toEqual([
      "Evening, round 1",
      "Board  Black  Result  White",
      "1      =A     40-24   C",
      "2      D      *       B",
      "Bye: E, who scores 1",
      "Not paired: F, who scores 0.5",
      "",
    ]);
    expect((await evening.roundAs(1, "csv")).split("\r\n").slice(1, -1)).toEqual([
      "1,1,'=A,C,1,0,40,24,",
      "1,2,D,B,,,,,",
      "1,3,E,,1,,,,bye",
      "1,,F,,0.5,,,,absent",
    ]);
    expect((await evening.standingsAs("text")).split("\n")).toEqual([
      "Row  Rank  Points  W-D-L  Forfeits  Brightwell  Discs          R1  Name",
      "  1     1       1  1-0-0         0          40     40       1 v 4  =A",
      "  2     2       1  0-0-0         0          38     32         bye  E",
      "  3     3     0.5  0-0-0         0          35     32  0.5 absent  F",
      "  4     4       0  0-0-1         0          30     24       0 v 1  C",
      "  5     5       0  0-0-0         0           0      0       * v 6  B",
      "  6     5       0  0-0-0         0           0      0       * v 5  D",
      "* not finished",
      "",
    ]);
  });
});

describe("a Swiss", () => {
  it("ends early, and goes on, when its rounds are changed", async () => {
    const evening = await started();
    await evening.finishRound(1);
    expect(await evening.setRounds(1)).toMatchObject({ status: "finished", rounds: 1 });
    expect(await evening.setRounds(2)).toMatchObject({ status: "running", awaitsPairing: true });
    await evening.pair();
    await expect(evening.setRounds(1)).rejects.toThrow(/2 rounds have been paired/);
  });

  it("gives a second bye only if the organiser fixes it", async () => {
    const evening = await openEvening(api, ["A", "B", "C"], { rounds: 4 });
    expect((await evening.get()).notice).toMatch(/ends after round 3 of 4/);
    for (const round of [1, 2, 3]) await evening.pair().then(() => evening.finishRound(round));
    await expect(evening.pair()).rejects.toThrow(/has had a bye/);
    expect((await evening.pair({ pairings: [[1, null]] })).roundsPaired).toBe(4);
  });

  it("is cancelled when its organiser is deleted, since nobody could go on with it", async () => {
    const evening = await started();
    await evening.organiser.me.delete();
    await expect
      .poll(async () => (await api.get(`/v1/tournaments/${evening.id}`)).body.status)
      .toBe("cancelled");
  });
});

describe("a result", () => {
  it.each([
    ["40-24", [1, 0], [40, 24]],
    [" 20 – 40 ", [0, 1], [20, 44]],
    ["30:30", [0.5, 0.5], [32, 32]],
    ["0-1", [0, 1], undefined],
    ["½-½", [0.5, 0.5], undefined],
    ["Draw", [0.5, 0.5], undefined],
    ["0-0", [0, 0], undefined],
    [OTHELLO.shortest.toUpperCase(), [1, 0], [64, 0]],
    ["f5 d6 c3 24-40", [0, 1], [24, 40]],
  ])("is read from %j", async (text, points, score) => {
    const evening = await started(["A", "B"]);
    await evening.enterResult(1, 1, readResult(text));
    const [pairing] = (await evening.round(1)).pairings;
    expect([pairing.points, pairing.score]).toEqual([points, score]);
  });

  it.each([
    [{}, "invalid_request", /"score", "winner" or "moves"/],
    [{ score: [44, 24] }, "invalid_request", /64 squares/],
    [{ score: [40, 24], winner: 1 }, "result_mismatch", /disagree/],
    [{ moves: "f5d6" }, "result_mismatch", /do not finish/],
    [{ moves: "f5f5", winner: 0 }, "illegal_move", /Move 2/],
    [{ moves: OTHELLO.shortest, score: [24, 40] }, "result_mismatch", /end otherwise/],
    [{ moves: "f5 1-0", winner: 1 }, "result_mismatch", /another result/],
    [{ moves: "", winner: 1 }, "invalid_request", /no move/],
    [{ winner: 0, game: 2 }, "invalid_request", /from 1 to 1/],
  ])("is refused as %j, and changes nothing", async (body, code, message) => {
    const evening = await started(["A", "B"]);
    const before = await evening.get();
    await expect(evening.enterResult(1, 1, body)).rejects.toMatchObject(refusal(code, message));
    expect(await evening.get()).toEqual(before);
  });

  it("names one of a pairing's several games, and is in the order of its entrants", async () => {
    const evening = await started(["A", "B"], { gamesPerPairing: 2 });
    await expect(evening.enterResult(1, 1, { winner: 0 })).rejects.toThrow(/from 1 to 2/);
    await evening.enterResult(1, 1, { game: 2, score: [0, 64], moves: OTHELLO.shortest });
    const [{ results, games }] = (await evening.round(1)).pairings;
    expect(results).toMatchObject([{ points: null }, { points: [0, 1], score: [0, 64] }]);
    expect((await api.read({ id: games[0] })).players.map(({ name }) => name)).toEqual(["B", "A"]);
  });

  it("by forfeit withdraws the absentee, until it is corrected", async () => {
    const evening = await started();
    await evening.enterResult(1, 1, { winner: 0, forfeit: true });
    expect(await evening.rowOf(3)).toMatchObject({ left: "forfeit", forfeits: 1 });
    await evening.enterResult(1, 1, { score: [30, 34] });
    expect(await evening.rowOf(3)).toMatchObject({ withdrawn: false, points: 1, forfeits: 0 });
  });

  it("is corrected after the next round was paired, whose pairings stand", async () => {
    const evening = await started();
    await evening.finishRound(1);
    await evening.pair();
    const pairs = await evening.pairsIn(2);
    await evening.enterResult(1, 1, { score: [24, 40] });
    expect((await evening.round(1)).pairings[0].results).toMatchObject([
      { points: [0, 1], corrected: true },
    ]);
    expect(await evening.pairsIn(2)).toEqual(pairs);
  });
});

describe("a transcript", () => {
  it("becomes a game of the organiser's archive, once for each key", async () => {
    const evening = await started(["North End", "B"]);
    const send = () =>
      api.send("PUT", `/v1/tournaments/${evening.id}/rounds/1/boards/1`, {
        token: evening.organiser.token,
        headers: { "idempotency-key": "transcript" },
        body: { moves: "f5d6c3", score: [40, 24] },
      });
    await Promise.all([send(), send()]);
    const { games } = await evening.organiser.listGames({
      scope: "mine",
      name: "end",
      event: "evening",
    });
    expect(games).toMatchObject([
      { ply: 3, tournament: { id: evening.id, round: 1 }, result: { winner: 0 } },
    ]);
    expect(await evening.export({ format: "pgn" })).toMatch(
      /\[Black "North End"\].*\[Result "40-24"\]/s,
    );
  });

  it("is marked by a correction, replaced by another transcript, and deleted with its result", async () => {
    const evening = await started(["A", "B"]);
    const own = async () => (await evening.organiser.listGames({ scope: "mine" })).games;
    await evening.enterResult(1, 1, { moves: OTHELLO.shortest });
    await evening.enterResult(1, 1, { score: [31, 33] });
    expect(await own()).toMatchObject([
      { result: { winner: 0 }, ruling: { winner: 1, score: [31, 33] } },
    ]);
    await evening.enterResult(1, 1, { moves: "f5", winner: 1 });
    expect(await own()).toMatchObject([{ ply: 1 }]);
    expect((await evening.clearResult(1, 1)).status).toBe("running");
    expect(await own()).toEqual([]);
  });
});

it("plays a knockout's tie-break on real boards, and refuses a correction once the final has a result", async () => {
  const cup = await started(FOUR, { format: "knockout" });
  await cup.enterResult(1, 1, { winner: null });
  for (const game of [2, 3]) await cup.enterResult(1, 1, { winner: null, game });
  await cup.finishRound(1);
  expect((await cup.round(1)).pairings[0]).toMatchObject({ winner: 1, decidedBy: "seed" });
  await cup.pair();
  await cup.enterResult(1, 1, { winner: 1, game: 3 });
  expect((await cup.round(1)).pairings[0]).toMatchObject({ winner: 4, decidedBy: "tie-break" });
  expect(await cup.pairsIn(2)).toEqual([[2, 4]]);
  await cup.finishRound(2);
  await expect(cup.enterResult(1, 2, { winner: 1 })).rejects.toThrow(/has gone on/);
  expect((await cup.enterResult(1, 2, { score: [33, 31] })).status).toBe("finished");
});
