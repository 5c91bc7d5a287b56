// What every searcher of unusual rules must do.
import { describe, expect, it } from "vitest";
import { countPieces } from "../../../src/engine/board.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { genericSearcher } from "../../../src/search/generic/searcher.ts";
import { guessesMargin, searcherFor } from "../../../src/search/registry.ts";
import {
  after,
  LINE,
  minimax,
  polls,
  randomPosition,
  rulesOf,
  SHUFFLE,
  SQUARE,
  scoreOfMove,
} from "../support.ts";

const WITHOUT_CHANCE = [
  ["othello", { size: 4 }],
  ["othello", { size: 6, misere: true }],
  ["connect-four", { width: 5, height: 4, win: [LINE, SQUARE] }],
  ["connect-four", { width: 5, height: 5 }],
] as const;
const ALL_RULES = [
  ...WITHOUT_CHANCE,
  ["othello", { size: 10, autoPass: true }],
  ["connect-four", { width: 12, height: 12, win: [{ type: "line", length: 5 }] }],
  ["connect-four", { events: [SHUFFLE] }],
] as const;
const LEVELS_FROM_2 = [2, 3, 4, 5, 6, 7, 8, 9, 10];

describe.each([
  ["the tuned search", searcherFor],
  ["the generic search", (rules) => genericSearcher(rules, seededRandom(1))],
])("%s", (_, searcherOf) => {
  describe.each(WITHOUT_CHANCE)("in %s %j", (kind, settings) => {
    const rules = rulesOf(kind, settings);
    const guessesDiscs = searcherOf === searcherFor && guessesMargin(rules);
    const random = seededRandom(2);
    const endgames = Array.from({ length: 12 }, () => randomPosition(rules, 7, random));

    it("solves every move of a small endgame, and gives a line that ends as scored", () => {
      for (const position of endgames) {
        const { score, exact, moves, line } = searcherOf(rules).analyse(
          position,
          polls(Infinity),
          true,
        );
        expect({ score, exact }).toEqual({ score: minimax(rules, position), exact: true });
        expect(moves).toHaveLength(rules.legalMoves(position).length);
        for (const entry of moves) {
          expect(entry).toMatchObject({
            score: scoreOfMove(rules, position, entry.move),
            exact: true,
          });
        }
        const end = line.reduce((at, move) => rules.play(at, move).position, position);
        expect(end.result).not.toBeNull();
        expect(end.turn === position.turn ? minimax(rules, end) : 0 - minimax(rules, end)).toBe(
          score,
        );
      }
    });

    it("claims only what is true, wherever it is interrupted", () => {
      let guesses = 0;
      for (const position of endgames) {
        for (const nodes of [1, 10, 40, 150, 600]) {
          const found = searcherOf(rules).analyse(position, { ...polls(Infinity), nodes }, true);
          if (found.exact) expect(found.score).toBe(minimax(rules, position));
          else guesses++;
          for (const { move, score, exact } of found.moves) {
            const truth = scoreOfMove(rules, position, move);
            if (exact) expect(score).toBe(truth);
            else if (Math.abs(score) >= 1 && !guessesDiscs)
              expect(Math.sign(score)).toBe(Math.sign(truth));
          }
        }
      }
      expect(guesses).toBeGreaterThan(0);
    });

    it("keeps the outcome of a small endgame at level 10", () => {
      for (const position of endgames) {
        const move = searcherOf(rules).choose(position, 10, polls(Infinity), random);
        expect(Math.sign(scoreOfMove(rules, position, move))).toBe(
          Math.sign(minimax(rules, position)),
        );
      }
    });
  });

  describe.each(ALL_RULES)("in %s %j", (kind, settings) => {
    const rules = rulesOf(kind, settings);

    it("plays a whole game legally, with every level and with no time", () => {
      const random = seededRandom(3);
      let position = rules.start;
      for (let ply = 0; !position.result; ply++) {
        const move = searcherOf(rules).choose(position, (ply % 10) + 1, polls(ply % 7), random);
        expect(rules.legalMoves(position)).toContain(move);
        position = rules.play(position, move).position;
        position = rules.roll?.(position, random).at(-1)?.position ?? position;
      }
    });

    it("ranks every move, best first, and calls no guess exact", () => {
      const { best, score, exact, line, moves } = searcherOf(rules).analyse(
        rules.start,
        { ...polls(Infinity), nodes: 300 },
        true,
      );
      expect(moves.map(({ move }) => move).sort()).toEqual(rules.legalMoves(rules.start).sort());
      expect(moves[0]).toEqual({ move: best, score, exact: false });
      expect(moves.map((entry) => entry.score)).toEqual(
        moves.map((entry) => entry.score).sort((a, b) => b - a),
      );
      const greatestGuess = searcherOf === searcherFor && guessesMargin(rules) ? 16 : 1;
      expect([exact, line[0], Math.abs(score) < greatestGuess]).toEqual([false, best, true]);
    });

    it("varies its opening", () => {
      const random = seededRandom(4);
      const choose = () => searcherOf(rules).choose(rules.start, 4, polls(Infinity), random);
      expect(new Set(Array.from({ length: 20 }, choose)).size).toBeGreaterThan(1);
    });
  });

  describe.each([[{}], [{ events: [SHUFFLE] }], [{ win: [LINE, SQUARE] }]])(
    "tactics under %j",
    (settings) => {
      const rules = rulesOf("connect-four", settings);
      const choices = (moves) =>
        LEVELS_FROM_2.flatMap((level) =>
          [0, 30].map((count) => {
            const position = after(rulesOf("connect-four"), moves);
            return rules.notation.spell(
              searcherOf(rules).choose(position, level, polls(count), seededRandom(level)),
            );
          }),
        );

      it("wins at once from level 2, even with no time", () => {
        expect(new Set(choices("171717"))).toEqual(new Set(["1"]));
      });

      it("blocks from level 2, even with no time", () => {
        expect(new Set(choices("17171"))).toEqual(new Set(["1"]));
      });

      it("blocks one of two threats, though the game is lost", () => {
        for (const column of choices("31415")) expect(["2", "6"]).toContain(column);
      });
    },
  );

  it("solves 4×4 Othello: White wins by 11 to 3, with two squares empty", () => {
    const rules = rulesOf("othello", { size: 4 });
    const { score, exact, line } = searcherOf(rules).analyse(rules.start, polls(Infinity), false);
    const end = line.reduce((at, move) => rules.play(at, move).position, rules.start);
    expect([score, exact, countPieces(end.board)]).toEqual([-10, true, [3, 11]]);
  });

  it("proves a short win on a large board", () => {
    const rules = rulesOf("connect-four", { width: 12, height: 12 });
    const found = searcherOf(rules).analyse(after(rules, [5, 5, 6, 6]), polls(Infinity), false);
    expect(found).toMatchObject({ score: 73 - 4, exact: true });
    expect(["4", "7"]).toContain(rules.notation.spell(found.best));
  });

  it("proves nothing that a shuffle could undo", () => {
    const rules = rulesOf("connect-four", { events: [SHUFFLE] });
    const analyse = (moves) =>
      searcherOf(rules).analyse(after(rulesOf("connect-four"), moves), polls(300), false);
    expect(analyse("4455")).toMatchObject({
      exact: false,
      score: expect.toSatisfy((score) => score < 1),
    });
    expect(analyse("445566")).toMatchObject({ exact: true, score: 18 });
  });

  it("plays better at a higher level", () => {
    const rules = rulesOf("othello", { size: 6 });
    const random = seededRandom(5);
    let wins = 0;
    for (let game = 0; game < 20; game++) {
      let position = rules.start;
      while (!position.result) {
        const level = position.turn === game % 2 ? 5 : 2;
        position = rules.play(
          position,
          searcherOf(rules).choose(position, level, polls(Infinity), random),
        ).position;
      }
      if (position.result.winner === game % 2) wins++;
    }
    expect(wins).toBeGreaterThanOrEqual(16);
  });
});
