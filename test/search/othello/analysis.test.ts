import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../src/engine/random.ts";
import { PASS } from "../../../src/engine/rules.ts";
import { othelloSearcher } from "../../../src/search/othello/searcher.ts";
import { after, polls, rulesOf } from "../support.ts";
import {
  emptiesOf,
  finalLead,
  moveScore,
  playLine,
  positionOf,
  randomGame,
  rules,
  scattered,
  searcher,
  UNLIMITED,
} from "./support.ts";

const WON_BY_32 = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";
const MUST_PASS = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";

it.each([
  ["othello", { autoPass: false }, true],
  ["othello", { autoPass: true }, true],
  ["othello", { size: 6 }, true],
  ["othello", { misere: true }, true],
  ["connect-four", {}, false],
])("offers itself for %s %j: %s", (kind, settings, serves) => {
  expect(othelloSearcher(rulesOf(kind, settings)) !== null).toBe(serves);
});

describe("an endgame", () => {
  it("gets plain minimax's score for every move", () => {
    const random = seededRandom(4);
    const played = Array.from({ length: 12 }, () => randomGame(random)).flat();
    const odd = Array.from({ length: 120 }, (_, i) => scattered(1 + (i % 10), random));
    for (const position of [...played.filter((each) => emptiesOf(each) <= 10), ...odd]) {
      const best = searcher.analyse(position, UNLIMITED, false);
      const { moves, exact } = searcher.analyse(position, UNLIMITED, true);
      const truth = rules.legalMoves(position).map((move) => {
        return { move, score: moveScore(position, move), exact: true };
      });
      expect(moves.toSorted((a, b) => a.move - b.move)).toEqual(truth);
      expect(truth).toContainEqual({ move: best.best, score: best.score, exact: best.exact });
      expect([moves[0].score, exact]).toEqual([best.score, true]);
    }
  });

  it("comes with a line that reaches its score", () => {
    const random = seededRandom(5);
    for (let round = 0; round < 40; round++) {
      const position = round % 2 ? scattered(14, random) : randomGame(random).at(-16);
      const { line, best, score } = searcher.analyse(position, UNLIMITED, false);
      expect(line[0]).toBe(best);
      expect(finalLead(playLine(position, line), position.turn)).toBe(score);
    }
  });

  it("is won by exactly 32 with g7", () => {
    const { best, score, exact } = searcher.analyse(positionOf(WON_BY_32), UNLIMITED, false);
    expect([rules.notation.spell(best), score, exact]).toEqual(["g7", 32, true]);
  });

  it("answers a forced pass with a pass", () => {
    const position = positionOf(MUST_PASS);
    expect(searcher.analyse(position, UNLIMITED, true)).toMatchObject({
      best: PASS,
      moves: [{ move: PASS, score: moveScore(position, PASS), exact: true }],
    });
  });

  it("is exact only when right, wherever the search is cut short", () => {
    const position = randomGame(seededRandom(6)).find((each) => emptiesOf(each) === 18);
    const answers = Array.from({ length: 40 }, (_, n) => {
      return searcher.analyse(position, polls(1 + n), n % 2 === 0);
    });
    const truth = searcher.analyse(position, UNLIMITED, true);
    expect(answers[0].exact).toBe(false);
    for (const { exact, score, moves = [] } of answers) {
      if (exact) expect(score).toBe(truth.score);
      for (const move of moves.filter((each) => each.exact))
        expect(truth.moves).toContainEqual(move);
    }
  });
});

describe("a midgame", () => {
  it("gets a guess for every move, best first, and a legal line", () => {
    const random = seededRandom(7);
    const odd = Array.from({ length: 30 }, (_, i) => scattered(33 + i, random));
    for (const position of [...randomGame(random).slice(0, 30), ...odd]) {
      const { best, line, moves } = searcher.analyse(position, polls(10), true);
      expect(moves.map(({ move }) => move).sort()).toEqual(rules.legalMoves(position).sort());
      expect(moves).toEqual(moves.toSorted((a, b) => b.score - a.score));
      expect([moves[0].move, line[0]]).toEqual([best, best]);
      expect(() => playLine(position, line)).not.toThrow();
    }
  });

  it("sees a wipe-out", () => {
    const position = after(rules, "e6f4e3f6g5d6e7f5");
    const { best, score } = searcher.analyse(position, polls(20), false);
    expect([rules.notation.spell(best), score]).toEqual(["c5", 64]);
  });

  it.each([0, 1])("gets a legal guess in %i ms", (timeMs) => {
    const { best, exact, depth } = searcher.analyse(rules.start, { ...UNLIMITED, timeMs }, false);
    expect(rules.legalMoves(rules.start)).toContain(best);
    expect(exact).toBe(false);
    expect(depth).toBeGreaterThan(0);
  });

  it("stops soon after an interruption", () => {
    expect(searcher.analyse(rules.start, polls(50), true).nodes).toBeLessThan(52 * 2048);
  });
});
