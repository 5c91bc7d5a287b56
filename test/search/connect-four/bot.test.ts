import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../src/engine/random.ts";
import { playGame, positionAfter, quietPosition, setUpGame, UNLIMITED } from "./support.ts";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const { rules, searcher } = setUpGame();

/** The columns, counted from 1, that a level picks over many tries. */
function choices(moves, level, tries = 20) {
  const random = seededRandom(level);
  const position = positionAfter(rules, moves);
  const columns = Array.from(
    { length: tries },
    () => searcher.choose(position, level, UNLIMITED, random) + 1,
  );
  return [...new Set(columns)].sort();
}

describe.each(LEVELS.slice(1))("level %i", (level) => {
  it("wins at once", () => expect(choices("445566", level)).toEqual([3, 7]));
  it("blocks", () => expect(choices("14131125", level)).toEqual([6]));
  it("blocks even when that is not enough", () => expect(choices("44556", level)).toEqual([3, 7]));
  it("wins rather than blocks", () => expect(choices("121212", level)).toEqual([1]));
});

describe.each(LEVELS)("level %i", (level) => {
  it.each([
    [7, 6],
    [8, 7],
  ])("plays a legal game of %i×%i with no time at all", (width, height) => {
    const { rules, searcher } = setUpGame(width, height);
    const random = seededRandom(level);
    for (let position = rules.start; !position.result; ) {
      const move = searcher.choose(position, level, { timeMs: 0, interrupted: () => true }, random);
      expect(rules.legalMoves(position)).toContain(move);
      position = rules.play(position, move).position;
    }
  });
});

it.each([2, 3, 4, 5, 6, 7])(
  "level %i takes three fifths of the points from the one below",
  (level) => {
    const random = seededRandom(level);
    const games = 120;
    let points = 0;
    for (let game = 0; game < games; game++) {
      const seat = game % 2;
      const { winner } = playGame(
        seat === 0 ? [level, level - 1] : [level - 1, level],
        random,
      ).result;
      points += winner === null ? 0.5 : Number(winner === seat);
    }
    expect(points / games).toBeGreaterThanOrEqual(0.6);
  },
);

it.each(LEVELS)("level %i varies its games", (level) => {
  const random = seededRandom(level);
  const ends = Array.from({ length: 4 }, () => playGame([level, level], random).board.cells.join());
  expect(new Set(ends).size).toBeGreaterThan(1);
});

it("level 1 often overlooks a threat", () => {
  expect(choices("14131125", 1).length).toBeGreaterThan(2);
});

it("level 10 keeps the outcome of a middle game", () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 30; trial++) {
    const position = quietPosition(rules, 16 + (trial % 2), random, trial % 3 === 0);
    const chosen = searcher.choose(position, 10, UNLIMITED, random);
    const { score, moves } = searcher.analyse(position, UNLIMITED, true);
    expect(Math.sign(moves.find(({ move }) => move === chosen).score)).toBe(Math.sign(score));
  }
});
