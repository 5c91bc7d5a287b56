import { describe, expect, it } from "vitest";
import { countPieces } from "../../../src/engine/board.ts";
import { createRules } from "../../../src/engine/games.ts";
import { readPosition } from "../../../src/engine/opening.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { assertAccepted } from "../../../src/engine/refusal.ts";
import { connectFourSearcher } from "../../../src/search/connect-four/searcher.ts";
import { positionAfter, quietPosition, setUpGame, UNLIMITED } from "./support.ts";

/** The API's score of a finished game for one seat. */
function finalScore({ board, result }, seat) {
  if (result.winner === null) return 0;
  const worth = Math.ceil(board.cells.length / 2) + 1 - countPieces(board)[result.winner];
  return (result.winner === seat ? 1 : -1) * Math.max(1, worth);
}

/** Plain minimax over the rules: every legal move's score. */
function minimaxScores(rules, position, known = new Map()) {
  return rules.legalMoves(position).map((move) => {
    const next = rules.play(position, move).position;
    if (next.result) return finalScore(next, position.turn);
    const key = next.board.cells.join();
    if (!known.has(key)) known.set(key, 0 - Math.max(...minimaxScores(rules, next, known)));
    return known.get(key);
  });
}

function playLine(rules, position, line) {
  return line.reduce((before, move) => {
    expect(rules.legalMoves(before)).toContain(move);
    return rules.play(before, move).position;
  }, position);
}

const scoresByColumn = ({ moves }) =>
  moves.toSorted((a, b) => a.move - b.move).map(({ score }) => score);

describe("the rule sets served", () => {
  it.each([
    ["connect-four", {}, true],
    ["connect-four", { width: 8, height: 7 }, true],
    ["connect-four", { width: 8, height: 8 }, true],
    ["connect-four", { win: [{ type: "line", length: 5 }] }, true],
    ["connect-four", { win: [{ type: "line" }, { type: "shape", rows: ["XX", "XX"] }] }, true],
    ["connect-four", { events: [{ type: "shuffle", chance: 0.5 }] }, true],
    ["othello", {}, false],
  ])("%s %j: %s", (kind, settings, served) => {
    expect(connectFourSearcher(assertAccepted(createRules(kind, settings))) !== null).toBe(served);
  });
});

describe("exact analysis", () => {
  const { rules, searcher } = setUpGame();

  it("scores every column", () => {
    const analysis = searcher.analyse(positionAfter(rules, "55466554422442623"), UNLIMITED, true);
    expect(scoresByColumn(analysis)).toEqual([-4, 0, -4, -4, 0, -7, -12]);
    expect(analysis.moves.map(({ score }) => score)).toEqual([0, 0, -4, -4, -4, -7, -12]);
    expect(analysis).toMatchObject({ score: 0, exact: true, best: analysis.moves[0].move });
  });

  it("counts a win with the last token as a win", () => {
    const position = positionAfter(rules, "21113141657234567765432765432234567765432");
    expect(searcher.analyse(position, UNLIMITED, false)).toMatchObject({
      score: 1,
      exact: true,
      line: [0],
    });
  });

  it("scores by the winner's tokens when the counts are uneven", () => {
    const rows = [".......", ".......", ".......", ".......", ".......", "..XXX.."];
    const analyse = (turn) =>
      searcher.analyse(assertAccepted(readPosition(rules, { rows, turn })), UNLIMITED, false);
    expect(analyse(0)).toMatchObject({ score: 18, exact: true });
    expect(analyse(1)).toMatchObject({ score: -18, exact: true });
  });

  describe.each([false, true])("against minimax, uneven: %s", (uneven) => {
    it.each([
      [4, 4],
      [5, 4],
      [4, 5],
      [5, 5],
      [7, 6],
      [6, 7],
      [8, 7],
      [12, 4],
      [5, 11],
    ])("%i×%i", (width, height) => {
      const { rules, searcher } = setUpGame(width, height);
      const random = seededRandom(width * 100 + height);
      for (let trial = 0; trial < 16; trial++) {
        const position = quietPosition(rules, width * height - 10 - (trial % 4), random, uneven);
        const expected = minimaxScores(rules, position);
        const analysis = searcher.analyse(position, UNLIMITED, true);
        expect(scoresByColumn(analysis)).toEqual(expected);
        expect(analysis).toMatchObject({ score: Math.max(...expected), exact: true });
        expect(analysis.moves.every(({ exact }) => exact)).toBe(true);
        expect(finalScore(playLine(rules, position, analysis.line), position.turn)).toBe(
          analysis.score,
        );
      }
    });
  });
});

describe("analysis that is cut short", () => {
  const { rules, searcher } = setUpGame(9, 6);

  /** Counts polls, not time, so that it stops at the same place on every machine. */
  function stopAfter(polls) {
    let left = polls;
    return { timeMs: Infinity, interrupted: () => --left < 0 };
  }

  it.each([
    ["1 ms", { timeMs: 1, interrupted: () => false }],
    ["100 ms", { timeMs: 100, interrupted: () => false }],
    ["an interruption", stopAfter(20)],
  ])("gives a guess and a legal line after %s", (_, budget) => {
    const analysis = searcher.analyse(rules.start, budget, true);
    expect(analysis.exact).toBe(false);
    expect(analysis.depth).toBeGreaterThan(0);
    expect(analysis.line[0]).toBe(analysis.best);
    playLine(rules, rules.start, analysis.line);
    expect(analysis.moves).toHaveLength(9);
    expect(analysis.moves.filter(({ score, exact }) => exact || Math.abs(score) >= 1)).toEqual([]);
  });

  it("stops within a few polls of an interruption", () => {
    expect(searcher.analyse(rules.start, stopAfter(0), true).nodes).toBeLessThan(10_000);
  });

  it("calls only true values exact, and leaves nothing false in the tables", () => {
    const standard = setUpGame();
    const position = positionAfter(standard.rules, "3444455521");
    const partial = [0, 1, 3, 10, 30].map((polls) =>
      standard.searcher.analyse(position, stopAfter(polls), true),
    );
    const resumed = standard.searcher.analyse(position, UNLIMITED, true);
    // Another board size empties the tables.
    searcher.analyse(rules.start, stopAfter(0), false);
    const fresh = standard.searcher.analyse(position, UNLIMITED, true);

    expect(scoresByColumn(resumed)).toEqual(scoresByColumn(fresh));
    const claims = partial.flatMap(({ moves }) => moves);
    expect(claims.some(({ exact }) => !exact)).toBe(true);
    expect(fresh.moves).toEqual(expect.arrayContaining(claims.filter(({ exact }) => exact)));
  });
});
