import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRules } from "../../src/engine/games.ts";
import { readOpening } from "../../src/engine/opening.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import type { Position } from "../../src/engine/rules.ts";

export const standardRules = assertAccepted(createRules("connect-four"));

/** A position of the standard board, and its published score. */
export interface Problem {
  /** Columns from 1. */
  readonly moves: string;
  readonly score: number;
}

/**
 * @param moves - Columns from 1.
 * @returns The position that they lead to on the standard board.
 */
export function positionAfter(moves: string): Position {
  return assertAccepted(readOpening(standardRules, { moves })).end;
}

/**
 * @param corpus - The folder of public test data.
 * @param name - A file of `MOVES SCORE` lines in its `connect-four` folder.
 * @returns Its problems, in order.
 */
export function readProblems(corpus: string, name: string): Problem[] {
  const lines = readFileSync(join(corpus, "connect-four", name), "utf8")
    .trimEnd()
    .split("\n");
  return lines.map((line) => {
    const [moves = "", score] = line.split(" ");
    return { moves, score: Number(score) };
  });
}
