import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../src/engine/random.ts";
import { packageFile } from "../../../src/package-files.ts";
import { afterMove, discsOf, movesOf } from "../../../src/search/othello/discs.ts";
import { createKernel, DISC, INFINITE } from "../../../src/search/othello/kernel.ts";
import { WEIGHTS_FILE, weightLayout } from "../../../src/search/othello/weights.ts";
import { moveScore, randomGame, rules, scattered, UNLIMITED } from "./support.ts";

const weights = gunzipSync(readFileSync(packageFile(WEIGHTS_FILE)));
const kernel = createKernel(weights);
kernel.start(UNLIMITED);

function search({ own, other }, depth) {
  return kernel.exports.search(own, other, depth, -INFINITE, INFINITE);
}

describe("move generation", () => {
  it("agrees with the rules in random games and on scattered boards", () => {
    const random = seededRandom(1);
    const played = Array.from({ length: 40 }, () => randomGame(random)).flat();
    const odd = Array.from({ length: 600 }, (_, i) => scattered(1 + (i % 60), random));
    for (const position of [...played, ...odd]) {
      const moves = rules.legalMoves(position);
      expect(movesOf(kernel, discsOf(position))).toEqual(moves);
      expect(moves.map((move) => afterMove(kernel, discsOf(position), move))).toEqual(
        moves.map((move) => discsOf(rules.play(position, move).position)),
      );
    }
  });

  it("counts the known number of games of up to nine plies", () => {
    const { own, other } = discsOf(rules.start);
    const leaves = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => kernel.exports.perft(own, other, n));
    expect(leaves).toEqual([4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
  });
});

describe("the evaluation", () => {
  const positions = randomGame(seededRandom(2)).slice(0, 50);

  it("has weights for every phase", () => {
    expect(weights.length).toBe(weightLayout().slotsPerPhase * (kernel.exports.phaseOf(64) + 1));
  });

  it.each([
    ["left to right", (square) => square ^ 7],
    ["top to bottom", (square) => square ^ 56],
    ["across the diagonal", (square) => (square % 8) * 8 + (square >> 3)],
  ])("is the same for a board mirrored %s", (_, mirror) => {
    for (const position of positions) {
      const cells = position.board.cells.map((_, square) => position.board.cells[mirror(square)]);
      const mirrored = { ...position, board: { ...position.board, cells } };
      expect(search(discsOf(mirrored), 0)).toBe(search(discsOf(position), 0));
    }
  });

  it("is the same when updated by a move as when worked out afresh", () => {
    for (const discs of positions.map(discsOf)) {
      const afresh = movesOf(kernel, discs).map((move) => {
        return 0 - search(afterMove(kernel, discs, move), move < 0 ? 1 : 0);
      });
      expect(search(discs, 1)).toBe(Math.max(...afresh));
    }
  });
});

it("solves to a true bound whatever the window and the guess", () => {
  const random = seededRandom(3);
  const anyScore = () => Math.floor((random() * 2 - 1) * 64 * DISC);
  for (let round = 0; round < 150; round++) {
    const position = scattered(5 + (round % 4), random);
    const truth = DISC * Math.max(...rules.legalMoves(position).map((m) => moveScore(position, m)));
    const { own, other } = discsOf(position);
    const alpha = round % 2 ? anyScore() : Math.max(truth - 20 + (round % 37), -INFINITE);
    const beta = alpha + 1 + Math.floor(random() * 40);
    const score = kernel.exports.solve(own, other, alpha, beta, anyScore());
    if (score > alpha) expect(truth).toBeGreaterThanOrEqual(score);
    if (score < beta) expect(truth).toBeLessThanOrEqual(score);
  }
});
