// What an organiser does to a tournament that is played online: its pace, corrections, and who is in it.
import { pino } from "pino";
import { describe, expect, it, vi } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { ADMIN_TOKEN, ownServer, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";
import { boundTo, openTournament } from "../../support/tournaments.ts";

const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });
const SWISS = { format: "swiss", gamesPerPairing: 1 };
const KNOCKOUT = { format: "knockout", gamesPerPairing: 1 };

async function started(settings, count, server = api) {
  const open = await openTournament(server, settings, count);
  const cup = { ...open, ...boundTo(open.organiser.tournaments, open.id) };
  await cup.start();
  const gameAt = async (round, board) =>
    (await cup.round(round)).pairings.find((each) => each.board === board).games.at(-1);
  /** @returns The client of the entrant in each seat. */
  const seatsIn = async (id) =>
    (await server.read({ id })).players.map(({ player }) =>
      open.entrants.find(({ playerId }) => playerId === player),
    );
  const resultOf = async (id) => (await server.read({ id })).result;
  return { ...cup, gameAt, seatsIn, resultOf };
}

describe("at the organiser's pace", () => {
  it("no round begins by itself, in a round robin either", async () => {
    const cup = await started({ gamesPerPairing: 1, pace: "manual" }, 4);
    await cup.finishRound(1);
    expect(await cup.get()).toMatchObject({ playing: [], awaitsPairing: true, roundsPaired: 1 });
    expect((await cup.pair()).playing).toHaveLength(2);
  });

  it("a round that is taken back, or a board that is swapped, has its games aborted", async () => {
    const cup = await started({ ...SWISS, pace: "manual" }, 6);
    const first = (await cup.get()).playing;
    const swapped = (await cup.swap(1, [1, 2])).playing;
    expect(first.filter((id) => swapped.includes(id))).toHaveLength(1);
    expect(await cup.unpair(1)).toMatchObject({ playing: [], awaitsPairing: true });
    for (const id of [...first, ...swapped])
      expect((await cup.resultOf(id)).reason).toBe("aborted");
    expect((await cup.games()).games).toEqual([]);
  });

  it("a round with a move stands", async () => {
    const cup = await started({ ...SWISS, pace: "manual" }, 4);
    await cup.entrants[0].move(await cup.gameAt(1, 1), "4");
    await expect(cup.unpair(1)).rejects.toMatchObject({ code: "game_in_progress" });
  });

  it("games are called off by the next server, if this one fails to", async () => {
    const server = await ownServer({}, { log: pino({ level: "silent" }) });
    const cup = await started({ ...SWISS, pace: "manual" }, 2, server);
    const id = await cup.gameAt(1, 1);
    vi.spyOn(server.server.features.games.play, "stop").mockRejectedValue(new Error("A bug"));
    await cup.unpair(1);
    expect(await cup.resultOf(id)).toBeNull();
    await server.restart();
    await expect
      .poll(() => cup.resultOf(id), { timeout: 10_000 })
      .toMatchObject({ reason: "aborted" });
  });

  it("is not the pace of a tournament that pairs itself", async () => {
    const cup = await started(SWISS, 4);
    for (const act of [cup.pair, () => cup.unpair(1), () => cup.swap(1, [1, 2])])
      await expect(act()).rejects.toThrow(/"pace": "manual"/);
  });
});

describe("a Swiss", () => {
  it("says at its start that it will end early, and does", async () => {
    const cup = await started({ ...SWISS, rounds: 5 }, 3);
    expect(await cup.get()).toMatchObject({
      rounds: 3,
      notice: expect.stringMatching(/round 3 of 5/),
    });
    for (const round of [1, 2, 3]) await cup.finishRound(round);
    expect((await cup.get()).status).toBe("finished");
  });

  it("withdraws one who forfeits a whole round, and takes them back when they join again", async () => {
    const cup = await started({ format: "swiss", concurrency: 2 }, 4);
    const [first, second] = (await cup.round(1)).pairings[0].games;
    await cup.entrants[2].resign(first);
    expect((await cup.rowOf(3)).withdrawn).toBe(false);
    await cup.entrants[2].resign(second);
    expect((await cup.rowOf(3)).left).toBe("forfeit");
    for (const game of [1, 2]) await cup.enterResult(1, 2, { winner: 0, game });
    const { pairings } = await cup.round(2);
    expect(pairings.flatMap(({ entrants }) => entrants)).not.toContain(3);
    await cup.entrants[2].tournaments.join(cup.id);
    for (const game of [1, 2]) await cup.enterResult(2, 1, { winner: 0, game });
    expect((await cup.pairsIn(3)).flat()).toContain(3);
  });

  it("takes a late entrant, and passes over a round that everybody sits out", async () => {
    const cup = await started({ ...SWISS, rounds: 3 }, 2);
    const { you } = await new Flipdrop(api.url).tournaments.join(cup.id, { code: cup.code });
    for (const entrant of [1, 2, you.entrant]) await cup.changeEntrant(entrant, { absent: [2] });
    await cup.finishRound(1);
    await expect.poll(async () => (await cup.get()).roundsPaired).toBe(3);
    expect([await cup.pairsIn(2), (await cup.pairsIn(3)).flat()]).toEqual([
      [],
      expect.arrayContaining([you.entrant]),
    ]);
  });

  it("lets no organiser bring back a player who has chosen to leave, even by way of a removal", async () => {
    const cup = await started(SWISS, 4);
    await cup.entrants[0].tournaments.withdraw(cup.id);
    await expect(cup.changeEntrant(1, { withdrawn: false })).rejects.toThrow(/joining again/);
    await cup.removeEntrant(1);
    await cup.changeEntrant(1, { withdrawn: false });
    expect((await cup.rowOf(1)).left).toBe("self");
  });

  it("counts discs: a game's own, and all of them for a resignation", async () => {
    const cup = await started(
      { ...SWISS, kind: "othello", pace: "manual", tiebreaks: ["discs"] },
      4,
    );
    const [played, resigned] = [await cup.gameAt(1, 1), await cup.gameAt(1, 2)];
    const seats = await cup.seatsIn(played);
    for (const [ply, move] of OTHELLO.shortest.match(/../g).entries())
      await seats[ply % 2].move(played, move);
    await (await cup.seatsIn(resigned))[0].resign(resigned);
    expect((await cup.round(1)).pairings.map(({ score }) => score)).toEqual([[64, 0], undefined]);
    expect((await cup.get()).standings.map(({ tiebreaks }) => tiebreaks.discs)).toEqual([
      64, 64, 0, 0,
    ]);
  });
});

describe("a removal", () => {
  it("ranks a leader last, even after the end, unless it says otherwise or is lifted", async () => {
    const cup = await started({ gamesPerPairing: 1 }, 2);
    await cup.finishRound(1);
    const winnerAfter = async (change) => (await change).standings[0].entrant;
    expect(await winnerAfter(cup.removeEntrant(1))).toBe(2);
    expect(await cup.standingsAs("text")).toContain("Entrant 1 (disqualified)");
    expect(await winnerAfter(cup.removeEntrant(1, { disqualify: false }))).toBe(1);
    await cup.removeEntrant(1);
    expect(await winnerAfter(cup.changeEntrant(1, { withdrawn: false }))).toBe(1);
  });
});

it("takes no join while its organiser is banned", async () => {
  const { id, code, organiser } = await openTournament(api, {}, 0);
  await new Flipdrop(api.url, { token: ADMIN_TOKEN }).admin.ban(organiser.playerId);
  await expect(new Flipdrop(api.url).tournaments.join(id, { code })).rejects.toThrow(
    /takes no entrants/,
  );
});

describe("a corrected result", () => {
  async function corrected(verdict) {
    const cup = await started({ kind: "othello", gamesPerPairing: 1 }, 2);
    const id = await cup.gameAt(1, 1);
    for (const [ply, move] of OTHELLO.shortest.match(/../g).entries())
      await cup.entrants[ply % 2].move(id, move);
    await cup.enterResult(1, 1, verdict);
    return { cup, id };
  }

  it("is noted on its game, until it is corrected back", async () => {
    const { cup, id } = await corrected({ winner: 1 });
    expect(await api.read({ id })).toMatchObject({ result: { winner: 0 }, ruling: { winner: 1 } });
    expect((await api.get(`/v1/games/${id}/board`)).text).toContain(
      "it counts as a win for Entrant 2",
    );
    await cup.rule(id, 0);
    expect((await api.read({ id })).ruling).toBeUndefined();
    expect((await cup.round(1)).pairings[0].score).toEqual([64, 0]);
  });

  it.each([
    ["json", { winner: 1 }, /"result":\{"winner":1,"reason":"adjudication"\}.*"overruled"/],
    ["pgn", { score: [31, 33] }, /\[Result "31-33"\].*\[Termination "adjudication"\]/s],
    ["ggf", { winner: 1 }, /RE\[-64.00:r\]CO\[Result by a ruling\]/],
    ["sgf", { winner: null }, /RE\[0\]GC\[Result by a ruling\]/],
  ])("is in an export as %s, with a mark, and is imported again", async (format, verdict, mark) => {
    const { cup, id } = await corrected(verdict);
    const file = await cup.export({ format });
    expect(file).toMatch(mark);
    const { games } = await new Flipdrop(api.url).importFile(new Blob([file]));
    const { result, ruling } = await api.read({ id });
    expect(await api.read(games[0])).toMatchObject({ result, ruling });
  });

  it("is not exported as a transcript, which would give the other result", async () => {
    const { id } = await corrected({ winner: 1 });
    const { status, body } = await api.get(`/v1/games/${id}/export?format=transcript`);
    expect([status, body.code]).toEqual([422, "unsupported_format"]);
  });

  it("can be corrected 20 times", async () => {
    const { cup, id } = await corrected({ winner: 1 });
    for (let count = 2; count <= 20; count++) await cup.rule(id, count % 2);
    await expect(cup.rule(id, 1)).rejects.toThrow(/20 times/);
  });

  it("is no forfeit, unless the organiser calls it one", async () => {
    const cup = await started({ gamesPerPairing: 2 }, 2);
    await cup.rule(await cup.gameAt(1, 1), 0);
    expect(await cup.rowOf(2)).toMatchObject({ losses: 1, forfeits: 0 });
    await cup.enterResult(1, 1, { game: 2, winner: 0, forfeit: true });
    expect(await cup.rowOf(2)).toMatchObject({ losses: 2, forfeits: 1 });
    expect(await cup.resultOf(await cup.gameAt(1, 1))).toEqual({
      winner: 1,
      reason: "adjudication",
    });
  });
});

describe("a knockout's correction", () => {
  const whoIsIn = async (cup) =>
    (await cup.get()).standings
      .flatMap(({ entrant, eliminated }) => (eliminated ? [] : entrant))
      .sort();

  it("replaces the game that depends on it, and leaves the others, until that game has a move", async () => {
    const cup = await started(KNOCKOUT, 5);
    await cup.finishRound(1);
    const [pointless, other] = [await cup.gameAt(2, 1), await cup.gameAt(2, 2)];
    await cup.entrants[1].move(other, "4");
    await cup.enterResult(1, 2, { winner: 1 });
    expect([await cup.pairsIn(2), await whoIsIn(cup)]).toEqual([
      [
        [1, 5],
        [2, 3],
      ],
      [1, 2, 3, 5],
    ]);
    expect([await cup.resultOf(pointless), await cup.gameAt(2, 2)]).toEqual([
      { winner: null, reason: "aborted" },
      other,
    ]);
    await cup.entrants[0].move(await cup.gameAt(2, 1), "4");
    await expect(cup.enterResult(1, 2, { winner: 0 })).rejects.toThrow(/has gone on/);
  });

  it("that makes a match level holds the next one back for the tie-break", async () => {
    const cup = await started(KNOCKOUT, 5);
    await cup.finishRound(1);
    await cup.enterResult(1, 2, { winner: null });
    expect([await cup.pairsIn(2), await whoIsIn(cup)]).toEqual([[[2, 3]], [1, 2, 3, 4, 5]]);
    for (const game of [2, 3]) await cup.enterResult(1, 2, { winner: 1, game });
    expect(await cup.pairsIn(2)).toEqual([
      [1, 5],
      [2, 3],
    ]);
    expect((await cup.get()).playing).toHaveLength(2);
  });

  it("changes the winner of the final, or opens it again, and calls off a needless tie-break", async () => {
    const cup = await started(KNOCKOUT, 2);
    const final = await cup.gameAt(1, 1);
    await cup.rule(final, 0);
    expect((await cup.rule(final, 1)).standings[0].entrant).toBe(2);
    const { status, playing } = await cup.rule(final, null);
    expect([status, playing.length]).toEqual(["running", 1]);
    await cup.entrants[1].move(playing[0], "4");
    expect(await cup.rule(final, 0)).toMatchObject({ status: "finished", playing: [] });
    expect((await cup.resultOf(playing[0])).reason).toBe("aborted");
  });

  it("reaches through a match that was forfeited", async () => {
    const cup = await started(KNOCKOUT, 5);
    await cup.finishRound(1);
    await cup.entrants[0].resign(await cup.gameAt(2, 1));
    await cup.finishRound(2);
    expect(await cup.pairsIn(3)).toEqual([[2, 4]]);
    await cup.enterResult(1, 2, { winner: 1 });
    expect([await cup.pairsIn(3), await whoIsIn(cup)]).toEqual([[], [1, 2, 5]]);
    await cup.finishRound(2);
    expect(await cup.pairsIn(3)).toEqual([[1, 2]]);
  });
});
