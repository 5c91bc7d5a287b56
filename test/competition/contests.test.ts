// Whole round robins and knockouts with random results, in a random order, with withdrawals.
import { describe, expect, it } from "vitest";
import {
  type Contest,
  type Format,
  newMatch,
  PRESENT,
  seatsOf,
} from "../../src/competition/contest.ts";
import { settledBracket, verdictOf } from "../../src/competition/knockout.ts";
import {
  dueGames,
  gameCount,
  gamesInPlay,
  isBetweenRounds,
  nextRounds,
  openingCount,
  openingIndex,
  roundCount,
  withLeg,
} from "../../src/competition/schedule.ts";
import { standingsOf } from "../../src/competition/standings.ts";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { groupBy } from "../support/tournaments.ts";

const winnerOf = (match, gamesPerPairing) => verdictOf(match, gamesPerPairing).winner;
const SIZES = Array.from({ length: 64 }, (_, index) => index + 2);

async function playOut(format: Format, entrants: number, options) {
  const { gamesPerPairing, concurrency = 1, leaving = 0, seed = entrants } = options;
  const random = seededRandom(seed);
  const plan = { format, entrants, gamesPerPairing, swissRounds: 0 };
  const field = Array.from({ length: entrants }, () => ({ ...PRESENT }));
  let contest: Contest = { format, gamesPerPairing, entrants: field, rounds: [] };
  const games = [];
  const record = (slot, gameId, outcome) => {
    contest = { ...contest, rounds: withLeg(contest.rounds, slot, { gameId, outcome }) };
    const seats = seatsOf(contest.rounds[slot.round][slot.board], slot.leg);
    if (outcome) games.push({ ...slot, seats, ...outcome });
  };

  for (let time = 1, ids = 0; ; time++) {
    if (isBetweenRounds(contest)) {
      if (contest.rounds.length === roundCount(plan)) return { plan, contest, games };
      contest = { ...contest, rounds: [...contest.rounds, ...(await nextRounds(contest))] };
    }
    for (const due of dueGames(contest, concurrency))
      record(
        due,
        `${++ids}`,
        due.withdrawn === null ? null : { winner: 1 - due.withdrawn, forfeit: "withdrawal" },
      );
    const playing = gamesInPlay(contest);
    const busy = groupBy(
      playing.flatMap(({ match }) => match.entrants),
      (entrant) => entrant,
    );
    if ([...busy.values()].some(({ length }) => length > concurrency))
      expect.fail("Too many games at once");
    for (const { slot, gameId } of playing)
      if (random() < 0.8) record(slot, gameId, { winner: pick([0, 0, 1, 1, null], random) });
    if (random() < leaving) pick(field, random).leftAt ??= time;
  }
}

/** The standings' figures, from a flat list of games. */
function recount({ contest, games }) {
  const scoreIn = ({ seats, winner }, entrant) =>
    winner === null ? 0.5 : Number(seats[winner] === entrant);
  const own = contest.entrants.map((_, entrant) =>
    games.filter(({ seats }) => seats.includes(entrant)),
  );
  const points = own.map((list, entrant) =>
    list.reduce((sum, game) => sum + scoreIn(game, entrant), 0),
  );
  return own.map((list, entrant) => {
    const opponentsPoints = ({ seats }) => points[seats[0] + seats[1] - entrant];
    const scoring = (score) => list.filter((game) => scoreIn(game, entrant) === score);
    return {
      entrant,
      points: points[entrant],
      games: list.length,
      wins: scoring(1).length,
      draws: scoring(0.5).length,
      losses: scoring(0).length,
      forfeits: scoring(0).filter(({ forfeit }) => forfeit).length,
      tiebreaks: {
        buchholz: list.reduce((sum, game) => sum + (game.leg === 0 ? opponentsPoints(game) : 0), 0),
        sonnebornBerger: list.reduce(
          (sum, game) => sum + scoreIn(game, entrant) * opponentsPoints(game),
          0,
        ),
      },
    };
  });
}

function expectStandings(played, criteriaOf) {
  const rows = standingsOf(played.contest);
  expect(rows.toSorted((a, b) => a.entrant - b.entrant)).toMatchObject(recount(played));
  const keys = rows.map((row) =>
    criteriaOf(row)
      .map((value) => String(4 * value).padStart(9, "0"))
      .join(),
  );
  expect(keys).toEqual(keys.toSorted().reverse());
  expect(rows.map(({ rank }) => rank)).toEqual(keys.map((key) => keys.indexOf(key) + 1));
}

const pairOf = (entrants) => entrants.toSorted().join();

/** @returns For each entrant, the games that they began less those that they answered. */
function leadsIn({ contest, games }) {
  const leads = contest.entrants.map(() => 0);
  for (const { seats } of games)
    [leads[seats[0]], leads[seats[1]]] = [leads[seats[0]] + 1, leads[seats[1]] - 1];
  return leads;
}

describe.each(SIZES)("with %i entrants", (entrants) => {
  const gamesPerPairing = 1 + (entrants % 3);

  it("plays each pairing of a round robin once, with sides as even as can be", async () => {
    const played = await playOut("round-robin", entrants, {
      gamesPerPairing,
      concurrency: 1 + (entrants % 4),
      leaving: 0.05,
    });
    const pairs = played.games.filter(({ leg }) => leg === 0).map(({ seats }) => pairOf(seats));
    expect(new Set(pairs).size).toBe((entrants * (entrants - 1)) / 2);
    expect(played.games.length).toBe(new Set(pairs).size * gamesPerPairing);
    expect(played.games.length).toBe(gameCount(played.plan));
    expect(played.contest.rounds.length).toBe(roundCount(played.plan));
    expect(Math.max(...leadsIn(played).map(Math.abs))).toBeLessThanOrEqual(gamesPerPairing % 2);
    expectStandings(played, ({ points, tiebreaks, wins }) => [
      points,
      tiebreaks.sonnebornBerger,
      wins,
    ]);
  });

  it("leaves one winner of a knockout, and gives its byes to the best seeds", async () => {
    const played = await playOut("knockout", entrants, { gamesPerPairing, leaving: 0.3 });
    const { rounds } = played.contest;
    const byes = rounds.flat().filter((match) => match.entrants[1] === null);
    expect(byes.map((match) => match.entrants[0]).sort((a, b) => a - b)).toEqual([
      ...Array(2 ** rounds.length - entrants).keys(),
    ]);
    expect(rounds.length).toBe(roundCount(played.plan));
    expect(played.games.length).toBeLessThanOrEqual(gameCount(played.plan));
    for (const [index, round] of rounds.slice(1).entries())
      expect(round.flatMap((match) => match.entrants).sort()).toEqual(
        rounds[index].map((match) => winnerOf(match, gamesPerPairing)).sort(),
      );
    const [first, second] = standingsOf(played.contest);
    expect([first.entrant, second.rank]).toEqual([winnerOf(rounds.at(-1)[0], gamesPerPairing), 2]);
    expect(Math.max(...played.games.map((game) => openingIndex(played.plan, game)))).toBeLessThan(
      openingCount(played.plan),
    );
    expectStandings(played, ({ points, tiebreaks }) => [tiebreaks.roundsWon, points]);
    expect(standingsOf(played.contest).filter(({ eliminated }) => !eliminated)).toEqual([first]);
    expect(settledBracket(played.contest)).toEqual(rounds);
  });
});

it("ranks one who is out of a knockout below those who are still playing that round", () => {
  const draws = [0, 1, 2].map(() => ({ gameId: null, outcome: { winner: null } }));
  const rounds = [[{ ...newMatch(0, 3), legs: draws }, newMatch(1, 2)]];
  const rows = standingsOf({
    format: "knockout",
    gamesPerPairing: 1,
    entrants: Array(4).fill(PRESENT),
    rounds,
  });
  expect(rows.map(({ entrant }) => entrant)).toEqual([0, 1, 2, 3]);
});

describe("a knockout match of two games", () => {
  const after = (...winners) => ({
    ...newMatch(0, 1),
    legs: winners.map((winner, leg) => ({ gameId: `${leg}`, outcome: { winner } })),
  });
  const dueAfter = (match) =>
    dueGames(
      { format: "knockout", gamesPerPairing: 2, entrants: [PRESENT, PRESENT], rounds: [[match]] },
      2,
    ).map(({ leg }) => leg);

  it("gets two more if it is level, and then goes to the better seed", () => {
    expect([dueAfter(after(1, 0)), winnerOf(after(1, 0), 2)]).toEqual([[], 1]);
    expect(dueAfter(after(0, 0))).toEqual([2, 3]);
    expect([dueAfter(after(0, 0, null, 0)), winnerOf(after(0, 0, null, 0), 2)]).toEqual([[], 1]);
    expect([dueAfter(after(0, 0, 1, 1)), winnerOf(after(0, 0, 1, 1), 2)]).toEqual([[], 0]);
  });

  it("goes by its first two if a ruling has decided those since the tie-break began", () => {
    expect(winnerOf(after(1, null, 0, 1), 2)).toBe(1);
  });
});
