import { line, shape } from "../../scripts/connect-four-training/win-conditions.ts";
import { createRules } from "../../src/engine/games.ts";
import type { Random } from "../../src/engine/random.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import type { Move, Position, Result, Rules } from "../../src/engine/rules.ts";

const rulesOf = (kind: string, settings: object): Rules =>
  assertAccepted(createRules(kind, settings));

/** Rule sets of every sort that the variants' kernel serves, by name. */
export const RULE_SETS: Readonly<Record<string, Rules>> = {
  "Othello 6×6": rulesOf("othello", { size: 6 }),
  "Othello 10×10": rulesOf("othello", { size: 10 }),
  "misère 6×6": rulesOf("othello", { size: 6, misere: true }),
  "misère 8×8": rulesOf("othello", { misere: true }),
  "misère 10×10": rulesOf("othello", { size: 10, misere: true }),
  "five in a row, 11×8": rulesOf("connect-four", { width: 11, height: 8, win: [line(5)] }),
  "four in a row, 10×8": rulesOf("connect-four", { width: 10, height: 8 }),
  "a shape, 8×7": rulesOf("connect-four", {
    width: 8,
    height: 7,
    win: [shape("XXX.", "..XX")],
  }),
  "a cross, 9×8": rulesOf("connect-four", {
    width: 9,
    height: 8,
    win: [shape("X.X", ".X.", "X.X")],
  }),
  "five or a square, 9×7": rulesOf("connect-four", {
    width: 9,
    height: 7,
    win: [line(5), shape("XX", "XX")],
  }),
  "Shuffle at 0.02, 7×6": rulesOf("connect-four", { events: [{ type: "shuffle", chance: 0.02 }] }),
  "Shuffle at 0.02, 10×8": rulesOf("connect-four", {
    width: 10,
    height: 8,
    events: [{ type: "shuffle", chance: 0.02 }],
  }),
  "Shuffle at 0.5": rulesOf("connect-four", { events: [{ type: "shuffle", chance: 0.5 }] }),
};

/** @returns The rule sets whose name has that text. */
export function ruleSetsNamed(text: string): [name: string, rules: Rules][] {
  return Object.entries(RULE_SETS).filter(([name]) => name.includes(text));
}

/**
 * @param dice - Gives the generator that rolls the random events after a ply.
 * @returns How the game ends.
 */
export function playOut(
  rules: Rules,
  start: Position,
  choose: (position: Position) => Move,
  dice: (ply: number) => Random,
): Result {
  let position = start;
  for (let ply = 0; !position.result; ply++) {
    position = rules.play(position, choose(position)).position;
    position = rules.roll?.(position, dice(ply)).at(-1)?.position ?? position;
  }
  return position.result;
}
