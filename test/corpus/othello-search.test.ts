import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { discsOf } from "../../src/search/othello/discs.ts";
import { createKernel } from "../../src/search/othello/kernel.ts";
import { positionOf, rules, searcher, UNLIMITED } from "../search/othello/support.ts";

const folder = process.env.CORPUS_DIR;
const linesOf = (name) =>
  readFileSync(join(folder, "othello", name), "utf8")
    .trim()
    .split("\n");
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** An FFO problem, and each move's published score, best first. */
function problem(number) {
  const line = ["1-19", "20-39", "40-59"].flatMap((set) => linesOf(`fforum-${set}.obf`))[
    number - 1
  ];
  const scores = [...line.matchAll(/(\w\d):([-+]?\d+)/g)].map(([, move, score]) => {
    return { move: rules.notation.read(move), score: Number(score), exact: true };
  });
  return { position: positionOf(line), scores };
}

describe("the Othello kernel", () => {
  it("matches perft to depth 11", () => {
    const { perft } = createKernel(new Uint8Array()).exports;
    const { own, other } = discsOf(rules.start);
    const published = linesOf("perft.tsv")
      .slice(1, 12)
      .map((line) => Number(line.split("\t")[1]));
    expect(range(1, 11).map((depth) => perft(own, other, depth))).toEqual(published);
  });

  it.each(range(1, 44))("solves FFO %i", (number) => {
    const { position, scores } = problem(number);
    const { best, score, exact } = searcher.analyse(position, UNLIMITED, false);
    expect(score).toBe(scores[0].score);
    expect(scores).toContainEqual({ move: best, score, exact });
  });

  it.each(range(1, 30))("scores every move of FFO %i", (number) => {
    const { position, scores } = problem(number);
    const { moves } = searcher.analyse(position, UNLIMITED, true);
    expect(moves).toEqual(expect.arrayContaining(scores));
  });
});
