import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { lightFetch } from "./light-http.ts";

export const CONTEST = {
  name: "Cup",
  kind: "connect-four",
  format: "round-robin",
  clock: { perMove: 600 },
};

/** Creates a tournament with so many entrants, each a client with a token of its own. */
export async function openTournament(
  server,
  settings = {},
  count = 2,
  newClient = () => new Flipdrop(server.url, { fetch: lightFetch }),
) {
  const organiser = newClient();
  const { id, code } = await organiser.tournaments.create({ ...CONTEST, ...settings });
  const entrants = Array.from({ length: count }, newClient);
  for (const [index, entrant] of entrants.entries())
    await entrant.tournaments.join(id, { code, name: `Entrant ${index + 1}` });
  return {
    id,
    code,
    organiser,
    entrants,
    start: () => organiser.tournaments.start(id),
    read: () => organiser.tournaments.get(id),
    games: async () => (await organiser.tournaments.games(id, { include: "moves" })).games,
    async finished() {
      for (;;) {
        const tournament = await organiser.tournaments.get(id, { wait: 30 });
        if (tournament.finishedAt) return tournament;
      }
    },
  };
}

/**
 * A bot that knows nothing of tournaments. It plays until the test ends.
 * @param choose - Gives a move, or null to stop for good.
 */
export function runBot(client: Flipdrop, choose = async (game) => game.legalMoves[0]) {
  const stop = new AbortController();
  const playing = (async () => {
    while (!stop.signal.aborted) {
      const { games } = await client.listGames({
        scope: "mine",
        turn: "mine",
        wait: 30,
        signal: stop.signal,
      });
      for (const game of games) {
        const move = await choose(game);
        if (move === null) return;
        await client.move(game.id, { move, version: game.version }).catch((error) => {
          if (!(error.status < 500)) throw error;
          return setTimeout(50);
        });
      }
    }
  })().catch((error) => {
    if (!stop.signal.aborted) throw error;
  });
  onTestFinished(() => {
    stop.abort();
    return playing;
  });
}

/** Holds the standings to a count of the tournament's games, none of which may lack a result. */
export function expectRecount({ standings, format, gamesPerPairing }, games) {
  expect(games.filter(({ result }) => !result || result.reason === "aborted")).toEqual([]);
  for (const row of standings) {
    const own = games.filter(({ players }) => players.some(({ name }) => name === row.name));
    const draws = own.filter(({ result }) => result.winner === null).length;
    const wins = own.filter(
      ({ result, players }) => players[result.winner]?.name === row.name,
    ).length;
    const points = wins + draws / 2 + (format === "swiss" ? row.byes * gamesPerPairing : 0);
    expect(row).toMatchObject({
      games: own.length,
      wins,
      draws,
      losses: own.length - wins - draws,
      points,
    });
  }
}

/** @returns The items by their keys. */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Creates a Swiss of Othello on real boards, with those people entered by name. Their numbers are 1, 2 and so on. */
export async function openEvening(server, names, settings = {}) {
  const organiser = new Flipdrop(server.url, { fetch: lightFetch });
  const { tournaments } = organiser;
  const evening = { name: "Evening", kind: "othello", format: "swiss", venue: "board" };
  const { id, code } = await tournaments.create({ ...evening, ...settings });
  for (const name of names) await tournaments.addEntrant(id, { name });
  return { id, code, organiser, ...boundTo(tournaments, id) };
}

/** @returns The organiser's calls with the tournament's id filled in, and a few made of them. */
export function boundTo(tournaments, id) {
  const calls = Object.fromEntries(
    Object.getOwnPropertyNames(Object.getPrototypeOf(tournaments)).map((name) => [
      name,
      (...more) => tournaments[name](id, ...more),
    ]),
  );
  return {
    ...calls,
    pairsIn: async (round) => (await calls.round(round)).pairings.map(({ entrants }) => entrants),
    rowOf: async (entrant) => (await calls.get()).standings.find((row) => row.entrant === entrant),
    /** Has the first entrant win on each board that lacks a result. */
    async finishRound(round) {
      for (const { board, finished } of (await calls.round(round)).pairings)
        if (!finished) await calls.enterResult(round, board, { winner: 0 });
    },
  };
}
