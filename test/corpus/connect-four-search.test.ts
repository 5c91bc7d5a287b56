import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { positionAfter, readProblems, standardRules } from "../../bench/support/connect-four.ts";
import { standardEngine } from "../../scripts/connect-four-book/solving.ts";
import { analyse } from "../../src/search/connect-four/analysis.ts";
import { toBitboard } from "../../src/search/connect-four/bitboard.ts";
import { Book, bookKey } from "../../src/search/connect-four/book.ts";
import { OpeningScores } from "../../src/search/connect-four/opening-scores.ts";
import { connectFourVariant } from "../../src/search/connect-four/variant.ts";
import { variantSearcher } from "../../src/search/variants/searcher.ts";
import { setUpGame, UNLIMITED } from "../search/connect-four/support.ts";
import { sized } from "../support/sizes.ts";

const folder = process.env.CORPUS_DIR;

describe("the Connect Four solver, without the book", () => {
  const engine = standardEngine(25);

  it.each([
    ["L3_R1", 1000],
    ["L2_R1", 1000],
    ["L2_R2", 1000],
    ["L1_R1", 1000],
    ["L1_R2", sized(30, 200)],
    ["L1_R3", sized(3, 20)],
  ])("solves Pons's %s, the first %i", (name, count) => {
    const problems = readProblems(folder, `Test_${name}`).slice(0, count);
    const found = problems.map(({ moves }) => {
      const { score, exact } = analyse(engine, undefined, positionAfter(moves), UNLIMITED, false);
      return { moves, score: exact ? score : null };
    });
    expect(found).toHaveLength(count);
    expect(found).toEqual(problems);
  });
});

describe("the empty boards that solve within a minute", () => {
  const LARGER = ["4×10", "7×6", ...sized([], ["4×11", "4×12", "5×8", "5×9", "6×7", "8×5"])];
  const published = readFileSync(join(folder, "connect-four", "board_size_values.csv"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","))
    .filter(
      ([width, height]) => width * height <= sized(30, 36) || LARGER.includes(`${width}×${height}`),
    );

  it.each(published)("%i×%i: %s, at move %i", (width, height, winner, lastMove) => {
    const { rules, searcher } = setUpGame(Number(width), Number(height));
    const sign = { first: 1, draw: 0, second: -1 }[winner];
    const worth = Math.ceil((width * height) / 2) + 1 - Math.ceil(lastMove / 2);
    const forAnyRules =
      width * height <= sized(25, 30) ? [variantSearcher(rules, connectFourVariant(rules))] : [];
    for (const each of [searcher, ...forAnyRules])
      expect(each.analyse(rules.start, UNLIMITED, false)).toMatchObject({
        score: sign * worth,
        exact: true,
      });
  });
});

describe("the Connect Four book", () => {
  it("agrees with the published scores of the first eight plies", () => {
    const book = Book.load();
    const engine = standardEngine(22);
    const play = (board, digit) => engine.drops(board).find(({ move }) => move === digit - 1).after;
    const start = toBitboard(standardRules.start);
    const problems = readProblems(folder, "exact_scores_0_to_8_ply.txt").map((problem) => ({
      ...problem,
      board: [...problem.moves].reduce(play, start),
    }));
    const scores = new Map(problems.map(({ board, score }) => [bookKey(board).key, score]));

    expect([problems.length, OpeningScores.load().size]).toEqual([129_498, 129_498]);
    const isRight = ({ board, score }) =>
      book.get(board).lower === score && book.get(board).upper === score;
    expect(problems.filter((problem) => !isRight(problem))).toEqual([]);
    for (const { moves, board, score } of problems) {
      const entry = book.get(board);
      if (moves.length === 8) continue;
      for (const { move, after, wins } of engine.drops(board)) {
        if (wins || !entry.moves.includes(move)) continue;
        expect(Math.sign(0 - scores.get(bookKey(after).key)), moves).toBe(Math.sign(score));
      }
    }
  });
});
