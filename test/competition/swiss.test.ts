// Whole Swisses with random results. The rules are checked by code of this file's own.
import { describe, expect, it } from "vitest";
import { PRESENT } from "../../src/competition/contest.ts";
import { swissRounds } from "../../src/competition/schedule.ts";
import { standingsOf } from "../../src/competition/standings.ts";
import { outlookOf } from "../../src/competition/swiss/outlook.ts";
import { nextSwissRound } from "../../src/competition/swiss/pairing.ts";
import { pick, seededRandom } from "../../src/engine/random.ts";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const BYE = null;

const newSwiss = (size, gamesPerPairing = 1) => ({
  format: "swiss",
  gamesPerPairing,
  entrants: Array.from({ length: size }, () => ({ ...PRESENT })),
  rounds: [],
});

const withResult = (match, outcome) =>
  match.entrants[1] === BYE ? match : { ...match, legs: [{ gameId: null, outcome }] };

const pairsOf = (matches) => matches.map(({ entrants }) => entrants);

const presentIn = ({ entrants }, round) =>
  entrants.flatMap(({ leftAt, absent }, number) =>
    leftAt === null && !absent.includes(round) ? number : [],
  );

/**
 * @param churn - The chance in each round of a late entry, of a withdrawal, of a return and of an absence.
 * @returns For each round, the pairs before it, who was known to be there from then on, and its own pairs.
 */
function playOut(size, rounds, seed, churn = 0) {
  const random = seededRandom(seed);
  const contest = newSwiss(size);
  const steps = [];
  for (let round = 1; round <= rounds; round++) {
    const somebody = () => pick(contest.entrants, random);
    if (round > 1 && random() < churn) contest.entrants.push({ ...PRESENT });
    if (random() < churn) somebody().leftAt = round;
    if (random() < churn) somebody().leftAt = null;
    if (random() < churn) somebody().absent = [round + Math.floor(3 * random())];
    const past = pairsOf(contest.rounds.flat());
    const ahead = range(round, rounds).map((each) => presentIn(contest, each));
    const matches = nextSwissRound({ contest, rounds });
    steps.push({ past, ahead, pairs: matches && pairsOf(matches) });
    if (!matches) break;
    const winners = [0, 0, 1, 1, null];
    contest.rounds.push(
      matches.map((match) => withResult(match, { winner: pick(winners, random) })),
    );
  }
  return steps;
}

const haveMet = (past, [one, other]) =>
  past.some((pair) => pair.includes(one) && pair.includes(other));

/** Whether an entrant's next side would be their third in a row, or put them three ahead with it. */
function isDenied(past, entrant, seat) {
  const seats = past.flatMap((pair) =>
    pair[1] !== BYE && pair.includes(entrant) ? pair.indexOf(entrant) : [],
  );
  const same = seats.filter((each) => each === seat).length;
  return (seats.at(-1) === seat && seats.at(-2) === seat) || 2 * same - seats.length >= 2;
}

/** A second bye counts as meeting the bye again. */
const RULES = {
  opponents: (past, pair) => !haveMet(past, pair),
  "opponents and sides": (past, pair) =>
    !haveMet(past, pair) &&
    (pair[1] === BYE || pair.every((entrant, seat) => !isDenied(past, entrant, seat))),
};

/** Whether those rounds can all be paired within the rule, by trying every way. */
function isPossible(rule, past, [present, ...later]) {
  if (!present) return true;
  const pairOn = (made, [first, ...others]) => {
    if (first === undefined) return isPossible(rule, [...past, ...made], later);
    return others.some((other) => {
      const mindsSides = other !== BYE && rule !== RULES.opponents;
      const ways = mindsSides
        ? [
            [first, other],
            [other, first],
          ]
        : [[first, other]];
      const rest = others.filter((each) => each !== other);
      return ways.some((pair) => rule(past, pair) && pairOn([...made, pair], rest));
    });
  };
  return pairOn([], present.length % 2 === 1 ? [...present, BYE] : present);
}

const keeps = (rule, { past, pairs }) => pairs.every((pair) => rule(past, pair));

function expectAllPairedOnce({ past, ahead, pairs }) {
  expect(
    pairs
      .flat()
      .filter((entrant) => entrant !== BYE)
      .sort((a, b) => a - b),
  ).toEqual(ahead[0]);
  const byes = pairs.filter((pair) => pair[1] === BYE);
  expect(byes).toHaveLength(ahead[0].length % 2);
  expect(byes.filter((bye) => haveMet(past, bye))).toEqual([]);
}

describe.each(range(2, 65))("a Swiss of %i", (size) => {
  it("keeps every rule over its usual rounds, and over as many as fit a small field", () => {
    const most = size - 1 + (size % 2);
    for (const rounds of size <= 16 ? range(swissRounds(size), most) : [swissRounds(size)]) {
      for (const step of playOut(size, rounds, size + rounds)) {
        expectAllPairedOnce(step);
        expect(keeps(RULES["opponents and sides"], step)).toBe(true);
      }
    }
  });

  it("keeps them with absences, late entries, withdrawals and returns, wherever a round can", () => {
    for (const step of playOut(size, swissRounds(size) + 1, size, 0.6)) {
      const { past, ahead, pairs } = step;
      if (!pairs) {
        const canSitOut = ahead[0].filter((entrant) => !haveMet(past, [entrant, BYE]));
        expect(ahead[0].length < 2 || canSitOut.length === 0).toBe(true);
        continue;
      }
      expectAllPairedOnce(step);
      for (const rule of Object.values(RULES))
        if (!keeps(rule, step)) expect(isPossible(rule, past, ahead.slice(0, 1))).toBe(false);
    }
  });
});

it.each(range(3, 7))(
  "leaves a field of %i a way to keep the rules to the end, whenever it had one",
  (size) => {
    let hadAWay = 0;
    for (const seed of range(1, Number(process.env.SWISS_SEEDS ?? 12))) {
      for (const step of playOut(size, Math.min(size - (seed % 2), 5), seed, 0.3)) {
        const { past, ahead, pairs } = step;
        if (!pairs) continue;
        for (const [name, rule] of Object.entries(RULES)) {
          if (!isPossible(rule, past, ahead)) continue;
          hadAWay++;
          const hasAWay =
            keeps(rule, step) && isPossible(rule, [...past, ...pairs], ahead.slice(1));
          expect(hasAWay, `${name}, seed ${seed}`).toBe(true);
        }
      }
    }
    expect(hadAWay).toBeGreaterThan(12);
  },
);

it("repeats no pairing in a Swiss of 30 over all its 29 rounds", () => {
  expect(playOut(30, 29, 1).every((step) => keeps(RULES["opponents and sides"], step))).toBe(true);
});

it("has everybody meet once before any two meet again", () => {
  const steps = playOut(6, 8, 1);
  expect(steps.map((step) => keeps(RULES.opponents, step))).toEqual(
    range(1, 8).map((round) => round <= 5),
  );
});

it("begins with the top half against the bottom half, and the last seed's bye", () => {
  expect(pairsOf(nextSwissRound({ contest: newSwiss(9), rounds: 5 }))).toEqual([
    [0, 4],
    [5, 1],
    [2, 6],
    [7, 3],
    [8, BYE],
  ]);
});

it.each(range(1, 32).map((half) => 2 * half + 1))(
  "gives a leader of %i no bye in the usual rounds, when the favourites win",
  (size) => {
    const [contest, rounds] = [newSwiss(size), swissRounds(size)];
    for (let round = 1; round <= rounds; round++) {
      const matches = nextSwissRound({ contest, rounds });
      expect(matches.at(-1).entrants).toEqual([expect.toSatisfy((entrant) => entrant !== 0), BYE]);
      contest.rounds.push(
        matches.map((match) =>
          withResult(match, { winner: Number(match.entrants[0] > match.entrants[1]) }),
        ),
      );
    }
    expect(standingsOf(contest).filter(({ rank }) => rank === 1)).toMatchObject([{ entrant: 0 }]);
  },
);

it("gives no bye to one who has won by forfeit, however low they stand", () => {
  const contest = newSwiss(7);
  const game = (entrants, outcome) => withResult({ entrants, legs: [] }, outcome);
  const first = [
    game([0, 3], { winner: 0 }),
    game([1, 4], { winner: 0 }),
    game([2, 5], { winner: 1, forfeit: "absence" }),
  ];
  contest.rounds.push([...first, game([6, BYE])]);
  for (const loser of [2, 3]) contest.entrants[loser].leftAt = 1;
  contest.entrants[4].absent = [2];
  contest.entrants[6].absent = [2];
  expect(nextSwissRound({ contest, rounds: 2 }).at(-1).entrants).toEqual([1, BYE]);
});

it("pairs the rest around the pairs that are fixed", () => {
  const fixed = [
    [0, BYE],
    [2, 1],
  ];
  expect(pairsOf(nextSwissRound({ contest: newSwiss(5), rounds: 3, fixed }))).toEqual([
    [2, 1],
    [3, 4],
    [0, BYE],
  ]);
});

it.each([
  [5, 7, { lastRound: 5, mustRepeat: false }],
  [5, 5, { lastRound: 5, mustRepeat: false }],
  [6, 5, { lastRound: 5, mustRepeat: false }],
  [6, 6, { lastRound: 6, mustRepeat: true }],
])("foresees how far %i entrants get in %i rounds", (size, rounds, outlook) => {
  expect(outlookOf(newSwiss(size), rounds)).toMatchObject(outlook);
  expect(playOut(size, rounds, 1).filter(({ pairs }) => pairs)).toHaveLength(outlook.lastRound);
});
