import { describe, expect, it } from "vitest";
import { writeBoard } from "../../src/engine/board-text.ts";
import { decide } from "../../src/engine/game/decide.ts";
import { evolve } from "../../src/engine/game/evolve.ts";
import { spellLegalMoves } from "../../src/engine/opening.ts";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import { PASS } from "../../src/engine/rules.ts";
import { steadyNow } from "../../src/search/pool/task.ts";
import { searcherFor } from "../../src/search/registry.ts";
import { review } from "../../src/search/review/review.ts";
import { newGame, OTHELLO } from "../support/engine.ts";
import {
  LINE,
  minimax,
  polls,
  randomPosition,
  rulesOf,
  SHUFFLE,
  SQUARE,
  scoreOfMove,
} from "./support.ts";

const HOUR_MS = 3_600_000;

const reviewOf = (game, pollsEach, timeMs = HOUR_MS) =>
  review(
    game,
    steadyNow() + timeMs,
    async (position, _, all) => searcherFor(game.rules).analyse(position, polls(pollsEach), all),
    steadyNow,
  );

function playedOut(request, random) {
  let game = newGame(request);
  while (!game.result) {
    const move = pick(spellLegalMoves(game.rules, game.position), random);
    const events = decide(
      game,
      { type: "move", move, seats: [0, 1] },
      { at: 0, clockAt: 0 },
      random,
    );
    game = assertAccepted(events).reduce(evolve, game);
  }
  return game;
}

describe.each([
  ["othello", {}],
  ["othello", { size: 6, misere: true }],
  ["connect-four", { width: 5, height: 4 }],
  ["connect-four", { width: 5, height: 4, win: [LINE, SQUARE] }],
])("endgames of %s %j", (kind, settings) => {
  const rules = rulesOf(kind, settings);
  const random = seededRandom(1);
  const games = Array.from({ length: 10 }, () => {
    const { board, turn } = randomPosition(rules, 7, random);
    return playedOut(
      { kind, rules: settings, position: { rows: writeBoard(board), turn } },
      random,
    );
  });
  const truthAt = ({ judgements, standings }, ply) => {
    const { position } = standings[ply];
    const played = scoreOfMove(rules, position, judgements[ply].played.move);
    const best = minimax(rules, position);
    return { played, best, changedResult: Math.sign(played) < Math.sign(best) };
  };

  it("are judged as trying everything judges them", async () => {
    let marked = 0;
    for (const game of games) {
      const found = await reviewOf(game, Infinity);
      for (const [ply, judgement] of found.judgements.entries()) {
        const { played, best, changedResult } = truthAt(found, ply);
        expect(judgement).toMatchObject({
          played: { score: expect.closeTo(played), exact: true },
          best: { score: expect.closeTo(best), exact: true },
          changedResult,
          loss: expect.closeTo(best - played),
        });
        expect(judgement.grade === "best").toBe(played === best);
        expect(judgement.line[0]).toBe(judgement.best.move);
        if (changedResult) expect(["mistake", "blunder"]).toContain(judgement.grade);
        if (changedResult) marked++;
      }
    }
    expect(marked).toBeGreaterThan(0);
  });

  it("get no false claim from searches that are cut short", async () => {
    for (const game of games) {
      const found = await reviewOf(game, 0);
      for (const [ply, { played, best, changedResult }] of found.judgements.entries()) {
        const truth = truthAt(found, ply);
        expect(played.score).toBeLessThanOrEqual(best.score);
        if (played.exact) expect(played.score).toBeCloseTo(truth.played);
        if (best.exact) expect(best.score).toBeCloseTo(truth.best);
        if (changedResult) expect(truth.changedResult).toBe(true);
      }
    }
  });
});

it("works across passes, and blames none", async () => {
  const game = newGame({ kind: "othello", moves: OTHELLO.fourteenPasses });
  const { judgements, standings } = await reviewOf(game, 2);
  const passes = judgements.filter(({ played }) => played.move === PASS);
  expect(passes).toHaveLength(14);
  for (const { played, best, grade } of passes) expect([best, grade]).toEqual([played, "best"]);
  expect(standings).toHaveLength(game.line.length + 1);
  expect(Math.abs(standings.at(-1).score)).toBe(64);
});

it("judges a move by its chances, not by the shuffle that followed", async () => {
  const random = seededRandom(2);
  const games = Array.from({ length: 30 }, () =>
    playedOut({ kind: "connect-four", rules: { events: [SHUFFLE] } }, random),
  );
  const decidedByShuffle = games.find(
    ({ line, result }) => line.at(-1).happenings && result.winner !== null,
  );
  const { judgements } = await reviewOf(decidedByShuffle, 20);
  expect(judgements.map(({ played }) => played.move)).toEqual(
    decidedByShuffle.line.map(({ move }) => move),
  );
  expect(judgements.at(-1).played.exact).toBe(false);
  expect(Math.abs(judgements.at(-1).played.score)).toBeLessThan(1);
  expect(judgements.some(({ changedResult }) => changedResult)).toBe(false);
});

it("judges every move when it is overdue from the start", async () => {
  const { judgements } = await reviewOf(
    newGame({ kind: "othello", moves: OTHELLO.shortest }),
    0,
    -1,
  );
  expect(judgements.map(({ seat }) => seat)).toEqual([0, 1, 0, 1, 0, 1, 0, 1, 0]);
});
