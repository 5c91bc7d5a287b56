// The kernel against the engine's rules, over random rule sets.
import { expect, it } from "vitest";
import { createRules } from "../../../src/engine/games.ts";
import { pick, seededRandom } from "../../../src/engine/random.ts";
import { Refusal } from "../../../src/engine/refusal.ts";
import { connectFourVariant } from "../../../src/search/connect-four/variant.ts";
import { sensibleMoves } from "../../../src/search/generic/tactics.ts";
import { othelloVariant } from "../../../src/search/othello/variant.ts";
import { searcherFor } from "../../../src/search/registry.ts";
import { NO_LIMIT } from "../../../src/search/searcher.ts";
import { CERTAIN, INFINITE, VariantKernel, WIN } from "../../../src/search/variants/kernel.ts";
import { variantSearcher } from "../../../src/search/variants/searcher.ts";
import { costlyRules } from "../../support/costly-games.ts";
import { minimax, rulesOf, scoreOfMove } from "../support.ts";

const kernel = new VariantKernel();
kernel.start(NO_LIMIT);

function randomRules(random, largest) {
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const row = () =>
    Array.from({ length: between(1, 5) }, () => pick(["X", "X", "."], random)).join("");
  const condition = () =>
    random() < 0.4
      ? { type: "line", length: between(3, 8) }
      : { type: "shape", rows: Array.from({ length: between(1, 4) }, row), rotate: random() < 0.5 };
  const settings = {
    width: between(4, largest),
    height: between(4, largest),
    win: Array.from({ length: between(1, 3) }, condition),
  };
  const rules = createRules("connect-four", settings);
  return rules instanceof Refusal ? randomRules(random, largest) : rules;
}

/** The positions of a random game that puts its end off as long as it can. */
function longGame(rules, random) {
  const steps = [];
  for (let position = rules.start; !position.result; ) {
    const legal = rules.legalMoves(position);
    const lasting = legal.filter((move) => !rules.play(position, move).position.result);
    const move = pick(lasting.length > 0 ? lasting : legal, random);
    steps.push({ position, move });
    position = rules.play(position, move).position;
  }
  return steps;
}

/** A position in which neither side has let the other win at once. */
function quietPosition(rules, empties, random) {
  let position = rules.start;
  while (position.board.cells.filter((piece) => piece === null).length > empties) {
    position = rules.play(position, pick(sensibleMoves(rules, position), random)).position;
    if (position.result) position = rules.start;
  }
  return position;
}

it("sees the same wins and threats as the rules, whether a position is loaded or played to", () => {
  const random = seededRandom(1);
  let wins = 0;
  const ruleSets = [
    rulesOf("connect-four", { ...costlyRules(), events: [] }),
    ...Array.from({ length: 60 }, () => randomRules(random, 12)),
  ];
  for (const rules of ruleSets) {
    for (const [ply, { position, move }] of longGame(rules, random).entries()) {
      if (ply % 7 === 0) kernel.load(connectFourVariant(rules), position, true);
      const passed = { ...position, turn: 1 - position.turn };
      const winsIn = (at, column) => rules.play(at, column).position.result?.winner === at.turn;
      const legal = rules.legalMoves(position);
      const expected = legal.map((column) =>
        winsIn(position, column) ? 2 : Number(winsIn(passed, column)),
      );
      expect(
        legal.map((column) => kernel.exports.urgency(column)),
        JSON.stringify(rules.settings),
      ).toEqual(expected);
      if (expected.includes(2)) wins++;
      // A search must leave the position as it found it.
      kernel.exports.probe(move, 2, -INFINITE, INFINITE);
      kernel.exports.advance(move);
    }
  }
  expect(wins).toBeGreaterThan(500);
});

it.each(
  [4, 6, 8, 10]
    .flatMap((size) => [false, true].map((misere) => ({ size, misere })))
    .filter(({ size, misere }) => size !== 8 || misere),
)("has the moves, flips and final scores of Othello under %j", (settings) => {
  const rules = rulesOf("othello", settings);
  const variant = othelloVariant(settings);
  const random = seededRandom(2);
  const features = () => [
    ...new Int16Array(kernel.exports.memory.buffer, kernel.exports.othelloFeatures(), 37),
  ];
  const movesOf = (position) => rules.legalMoves(position).filter((move) => move >= 0).length;
  for (let game = 0; game < 15; game++) {
    for (const { position, move } of longGame(rules, random)) {
      kernel.load(variant, position, true);
      expect(features().slice(32, 34)).toEqual([
        movesOf(position),
        movesOf({ ...position, turn: 1 - position.turn }),
      ]);
      const next = rules.play(position, move).position;
      if (next.result) {
        expect(variant.scoreOf(kernel.exports.probe(move, 0, -INFINITE, INFINITE), position)).toBe(
          0 - minimax(rules, next),
        );
        continue;
      }
      kernel.exports.advance(move);
      const played = features();
      kernel.load(variant, next, true);
      expect(played).toEqual(features());
    }
  }
});

it("solves endgames of random rule sets as brute force does", () => {
  const random = seededRandom(3);
  const scores = new Set();
  for (let round = 0; round < 150; round++) {
    const rules = randomRules(random, round % 3 === 0 ? 12 : 5);
    const steps = longGame(rules, random);
    const { position } = steps[Math.max(0, rules.start.board.cells.length - 8)] ?? {};
    if (!position) continue;
    const found = searcherFor(rules).analyse(position, NO_LIMIT, true);
    for (const { move, score, exact } of found.moves) {
      expect({ score, exact }, JSON.stringify(rules.settings)).toEqual({
        score: scoreOfMove(rules, position, move),
        exact: true,
      });
      scores.add(score);
    }
  }
  expect(scores.size).toBeGreaterThan(8);
});

it.each([
  ["connect-four", { width: 9, height: 6 }, 26, connectFourVariant],
  ["connect-four", { width: 4, height: 12 }, 24, connectFourVariant],
  ["othello", {}, 14, () => othelloVariant({ size: 8, misere: false }, () => new Uint8Array())],
])(
  "proves only what the usual kernel of %s %j proves, wherever it is stopped",
  (kind, settings, empties, variantOf) => {
    const rules = rulesOf(kind, settings);
    const searcher = variantSearcher(rules, variantOf(rules));
    const random = seededRandom(5);
    const seen = { guesses: 0, proofs: 0 };
    for (let round = 0; round < 25; round++) {
      const position = quietPosition(rules, empties, random);
      const truth = searcherFor(rules).analyse(position, NO_LIMIT, true);
      for (const nodes of [100, 1000, 10_000, undefined]) {
        const found = searcher.analyse(position, { ...NO_LIMIT, nodes }, round % 2 === 0);
        expect(found.exact || nodes !== undefined).toBe(true);
        for (const { move, score, exact } of [
          { ...found, move: found.best },
          ...(found.moves ?? []),
        ]) {
          const expected = truth.moves.find((scored) => scored.move === move).score;
          if (exact) expect(score).toBe(expected);
          else if (kind !== "othello" && Math.abs(score) >= 1)
            expect(expected / score).toBeGreaterThanOrEqual(1);
          seen[exact ? "proofs" : "guesses"]++;
        }
        if (found.exact) expect(found.score).toBe(truth.score);
      }
    }
    expect(Math.min(seen.guesses, seen.proofs)).toBeGreaterThan(30);
  },
);

it("values a certain shuffle about as its outcomes turn out", () => {
  const rules = rulesOf("connect-four", { events: [{ type: "shuffle", chance: 1 }] });
  const random = seededRandom(4);
  const DEALS = 1500;
  for (const { position, move } of longGame(rulesOf("connect-four"), random).slice(4, 22)) {
    const after = rules.play(position, move).position;
    let total = 0;
    for (let deal = 0; deal < DEALS; deal++) {
      const [{ position: dealt }] = rules.roll(after, random);
      const { winner } = dealt.result ?? {};
      if (dealt.result) total += winner === null ? 0 : winner === position.turn ? 1 : -1;
      else if (rules.legalMoves(dealt).some((reply) => rules.play(dealt, reply).position.result))
        total--;
    }
    kernel.load(connectFourVariant(rules), position, true);
    const value = kernel.exports.probe(move, 3, -INFINITE, INFINITE);
    expect(Math.abs(value)).toBeLessThan(WIN);
    // The kernel also counts the chances of the ply after, which are worth up to 0.1.
    expect(Math.abs(value / CERTAIN - total / DEALS)).toBeLessThan(0.2);
  }
});
