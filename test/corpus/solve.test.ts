import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { jsonLines, runCommand } from "../support/engines.ts";

const pathOf = (name) => resolve(process.env.CORPUS_DIR, name);
const linesOf = (name) => readFileSync(pathOf(name), "utf8").trimEnd().split(/\r?\n/);

it.each(["L3_R1", "L2_R2"])("solves Pons's %s as it is", async (set) => {
  const name = `connect-four/Test_${set}`;
  const { status, out } = await runCommand(["solve", "connect-four", pathOf(name)]);
  expect(status).toBe(0);
  expect(jsonLines(out).map(({ input, score }) => `${input.split(" ")[0]} ${score}`)).toEqual(
    linesOf(name),
  );
});

it("scores every move of FFO 1–19 as published", async () => {
  const name = "othello/fforum-1-19.obf";
  const answers = jsonLines((await runCommand(["solve", "othello", pathOf(name), "--all"])).out);
  expect(answers.map(({ input }) => input)).toEqual(linesOf(name));
  for (const { input, moves } of answers) {
    const published = Array.from(input.matchAll(/(\w\d):([+-]\d+)/g), ([, move, score]) => ({
      move: move.toLowerCase(),
      score: Number(score) + 0,
      exact: true,
      value: Math.sign(Number(score)) + 0,
    }));
    expect(new Set(moves)).toEqual(new Set(published));
  }
});

it("takes the first line of the opening scores for the empty board", async () => {
  const lines = linesOf("connect-four/exact_scores_0_to_8_ply.txt").slice(0, 200);
  const { status, out } = await runCommand(
    ["solve", "connect-four", "--nodes", "1000"],
    lines.join("\n"),
  );
  expect([status, jsonLines(out)[0]]).toMatchObject([
    0,
    { input: " 1", best: "4", score: 1, exact: true },
  ]);
});

it("solves a file whose columns count from 0 only when told so", async () => {
  const command = ["solve", "connect-four", pathOf("inputs/tools/solve-zero-based.txt")];
  expect(await runCommand(command)).toMatchObject({ status: 1, out: "" });
  const { out } = await runCommand([...command, "--first-column", "0"]);
  expect(jsonLines(out).map(({ score }) => score)).toEqual([-10, -11, 4]);
});
