import { expect, it } from "vitest";
import { seededRandom } from "../../../src/engine/random.ts";
import { MAX_LEVEL } from "../../../src/search/searcher.ts";
import { polls } from "../support.ts";
import {
  emptiesOf,
  finalLead,
  moveScore,
  randomGame,
  rules,
  searcher,
  UNLIMITED,
} from "./support.ts";

function play(levels, random) {
  const moves = [];
  let position = rules.start;
  while (!position.result) {
    const move = searcher.choose(position, levels[position.turn], UNLIMITED, random);
    moves.push(move);
    position = rules.play(position, move).position;
  }
  return { moves, position };
}

it("plays a legal move at every level, even with no time", () => {
  const random = seededRandom(8);
  for (const [ply, position] of randomGame(random).entries()) {
    const move = searcher.choose(position, 1 + (ply % MAX_LEVEL), polls(1), random);
    expect(rules.legalMoves(position)).toContain(move);
  }
});

it("refuses a level that does not exist", () => {
  expect(() => searcher.choose(rules.start, 11, UNLIMITED, Math.random)).toThrow("no level 11");
});

it.each([2, 3, 4, 5, 6, 7])("level %i takes most points from the one below", (level) => {
  const random = seededRandom(level);
  let balance = 0;
  for (let game = 0; game < 40; game++) {
    const seat = game % 2;
    const { position } = play(seat === 0 ? [level, level - 1] : [level - 1, level], random);
    balance += Math.sign(finalLead(position, seat));
  }
  expect(balance).toBeGreaterThan(0);
});

it("varies its games, and repeats one only for the same chances", () => {
  const game = (seed) => play([7, 7], seededRandom(seed)).moves.join();
  const first = game(1);
  searcher.analyse(rules.start, polls(100), true);
  expect(game(1)).toBe(first);
  expect(new Set([1, 2, 3, 4, 5].map(game)).size).toBe(5);
});

it("varies its opening at the top level", () => {
  const random = seededRandom(9);
  const opening = () => searcher.choose(rules.start, MAX_LEVEL, polls(5), random);
  expect(new Set(Array.from({ length: 30 }, opening)).size).toBe(4);
});

it("plays an ending perfectly at the top level", () => {
  const random = seededRandom(10);
  for (const position of randomGame(random).filter((each) => emptiesOf(each) <= 10)) {
    const scores = rules.legalMoves(position).map((move) => moveScore(position, move));
    const move = searcher.choose(position, MAX_LEVEL, UNLIMITED, random);
    expect(moveScore(position, move)).toBe(Math.max(...scores));
  }
});
