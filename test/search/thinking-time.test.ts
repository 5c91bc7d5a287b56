import { expect, it } from "vitest";
import { decide, timeoutEvent } from "../../src/engine/game/decide.ts";
import { evolve } from "../../src/engine/game/evolve.ts";
import { spellLegalMoves } from "../../src/engine/opening.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import { thinkingTimeMs } from "../../src/search/thinking-time.ts";
import { newGame } from "../support/engine.ts";

it("takes 1.5 s without a clock, or with a long one", () => {
  for (const clock of [undefined, { perMove: 30 }, { initial: 600, increment: 0 }]) {
    expect(thinkingTimeMs(newGame({ kind: "othello", clock }))).toBe(1500);
  }
});

it.each([
  { initial: 1, increment: 0 },
  { initial: 1, increment: 10 },
  { initial: 10, increment: 0 },
  { initial: 2, increment: 0.5 },
  { perMove: 1 },
])("lasts a whole game on %j, with time to think about each move", (clock) => {
  let game = newGame({ kind: "othello", rules: { size: 10 }, clock });
  let at = 0;
  while (!game.result) {
    expect(thinkingTimeMs(game)).toBeGreaterThan(10);
    at += thinkingTimeMs(game);
    const now = { at, clockAt: at };
    expect(timeoutEvent(game, now), `at ply ${game.line.length}`).toBeNull();
    const [move] = spellLegalMoves(game.rules, game.position);
    game = assertAccepted(
      decide(game, { type: "move", move, seats: [0, 1] }, now, Math.random),
    ).reduce(evolve, game);
  }
});
