import { describe, expect, it } from "vitest";
import { decide, timeoutEvent } from "../../src/engine/game/decide.ts";
import { evolve } from "../../src/engine/game/evolve.ts";
import { deadlineAt } from "../../src/engine/game/game.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import { newGame, OTHELLO } from "../support/engine.ts";

const at = (seconds) => ({ at: seconds * 1000, clockAt: seconds * 1000 });
const apply = (game, command, seconds) =>
  assertAccepted(decide(game, { seats: [0, 1], ...command }, at(seconds), Math.random)).reduce(
    evolve,
    game,
  );
const timed = (clock, more = {}) => newGame({ kind: "connect-four", clock, ...more });
const moveAt = (game, ...times) =>
  times.reduce((now, seconds) => apply(now, { type: "move", move: "1" }, seconds), game);

describe("a Fischer clock", () => {
  const game = timed({ initial: 10, increment: 2 });

  it("charges nothing for each side's first move", () => {
    const after = moveAt(game, 30, 80);
    expect([after.clock.remainingMs, deadlineAt(after)]).toEqual([[10_000, 10_000], 90_000]);
  });

  it("then charges the time taken and adds the increment", () => {
    expect(moveAt(game, 1, 2, 7, 7.5).clock.remainingMs).toEqual([7000, 11_500]);
  });

  it("falls at the deadline and no sooner", () => {
    const running = moveAt(game, 1, 2);
    expect(timeoutEvent(running, at(11.999))).toBeNull();
    expect(evolve(running, timeoutEvent(running, at(12))).result).toEqual({
      winner: 1,
      reason: "timeout",
    });
  });

  it("goes back with a takeback, and starts the turn again", () => {
    const back = apply(
      moveAt(game, 1, 2, 7, 8, 9),
      { type: "takeback", action: "offer", seat: 1 },
      10,
    );
    expect([back.line.length, back.clock.remainingMs, deadlineAt(back)]).toEqual([
      3,
      [7000, 10_000],
      20_000,
    ]);
  });

  it("is not started by moves that the game was created with", () => {
    expect(timed({ initial: 10, increment: 2 }, { moves: "4455" }).clock.started).toEqual([
      false,
      false,
    ]);
  });
});

it("gives a fresh allowance for each move with perMove", () => {
  expect(deadlineAt(moveAt(timed({ perMove: 5 }), 1, 2, 6, 10))).toBe(15_000);
});

describe("a first move", () => {
  it("is not a pass that the server makes for the player", () => {
    const game = newGame({
      kind: "othello",
      rules: { autoPass: true },
      moves: OTHELLO.blackMustPass.slice(0, -2),
      clock: { perMove: 5 },
    });
    const passed = apply(game, { type: "move", move: "c1" }, 10);
    expect([passed.line.length, passed.clock.started]).toEqual([9, [false, true]]);
    expect(deadlineAt(passed)).toBe(15_000);
    expect(deadlineAt(apply(passed, { type: "move", move: "e3" }, 11))).toBe(71_000);
  });

  it("gets 60 s from the last join, and then the game is aborted", () => {
    const waiting = timed({ perMove: 5 }, { players: [{}, { control: "open" }] });
    expect(deadlineAt(waiting)).toBeNull();
    const joined = apply(waiting, { type: "join", playerId: "guest" }, 1000);
    expect(timeoutEvent(joined, at(1059))).toBeNull();
    expect(evolve(joined, timeoutEvent(joined, at(1060))).result).toEqual({
      winner: null,
      reason: "aborted",
    });
  });

  it("gets the clock's own allowance where that is longer", () => {
    expect(deadlineAt(moveAt(timed({ perMove: 86_400 }), 10))).toBe(86_410_000);
  });
});
