import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { Game } from "../../src/library/engine.ts";
import { solve } from "../../src/library/search.ts";
import { jsonLines, launch, runCommand } from "../support/engines.ts";
import { newDataFolder } from "./play/support.ts";

function randomGame(plies, random) {
  let game = Game.create("connect-four");
  while (game.moves.length < plies) {
    game = game.play(pick(game.legalMoves, random));
    if (game.result) game = game.atPly(0);
  }
  return game;
}

it("answers in the order of the input, however unevenly hard the lines are", async () => {
  const random = seededRandom(1);
  const games = Array.from({ length: 1500 }, (_, index) =>
    randomGame(index % 100 === 7 ? 13 : 22, random),
  );
  const inputs = games.map(({ moves }) => moves.join(""));
  const file = join(newDataFolder(), "positions");
  writeFileSync(file, inputs.join("\n"));
  const { status, out } = await runCommand(["solve", "connect-four", file, "--threads", "3"]);
  expect(status).toBe(0);
  expect(jsonLines(out)).toMatchObject(
    games.map((game, index) => ({
      input: inputs[index],
      best: expect.toBeOneOf(game.legalMoves),
      score: solve(game).score,
      exact: true,
    })),
  );
});

it("gives an error line for a bad line, skips blanks and remarks, and goes on", async () => {
  const input = `# wins\r\n171717 18\r\n\r\n99\r\n${"1".repeat(100_000)}\r\n272727`;
  for (const bytes of [input, Buffer.from(`\ufeff${input}`, "utf16le")]) {
    const { status, out } = await runCommand(["solve", "Connect-Four"], bytes);
    expect(status).toBe(1);
    expect(jsonLines(out)).toMatchObject([
      { input: "171717 18", best: "1", score: 18, exact: true },
      { input: "99", line: 4, error: expect.stringMatching(/off the board/) },
      { input: `${"1".repeat(100)}…`, line: 5, error: expect.stringMatching(/4096 characters/) },
      { input: "272727", best: "2", score: 18, exact: true },
    ]);
  }
});

it("scores every move, under any rules", async () => {
  const { out } = await runCommand(
    ["solve", "othello", "--size", "4", "--misere", "--all"],
    "b1\n",
  );
  const { moves } = solve(
    Game.create("othello", { rules: { size: 4, misere: true }, moves: "b1" }),
    { all: true },
  );
  expect(JSON.parse(out).moves).toEqual(
    expect.arrayContaining(moves.map((each) => ({ ...each, value: Math.sign(each.score) }))),
  );
  expect(moves).toHaveLength(3);
});

it("gives the board, the mover, and with --weak only each move's outcome", async () => {
  const { out } = await runCommand(["solve", "connect-four", "--all", "--weak"], "17172\n");
  const { moves, ...answer } = JSON.parse(out);
  expect(answer).toMatchObject({
    position: [".......", ".......", ".......", ".......", "X.....O", "XX....O"],
    turn: 1,
    exact: true,
  });
  const exact = solve(Game.create("connect-four", { moves: "17172" }), { all: true }).moves;
  expect(new Set(moves)).toEqual(
    new Set(
      exact.map(({ move, score }) => ({
        move,
        score: Math.sign(score),
        exact: true,
        value: Math.sign(score),
      })),
    ),
  );
});

describe("columns that count from 0", () => {
  const [either, zero] = ["161616\n", "060606\n"];

  it("are read and answered so with --first-column 0", async () => {
    const { out } = await runCommand(
      ["solve", "connect-four", "--first-column", "0"],
      either + zero,
    );
    expect(jsonLines(out).map(({ best }) => best)).toEqual(["1", "0"]);
  });

  it("get no answer without it, however late the first 0 comes", async () => {
    const file = join(newDataFolder(), "positions");
    writeFileSync(file, either.repeat(30_000) + zero);
    expect(await runCommand(["solve", "connect-four", file])).toMatchObject({
      status: 1,
      out: "",
      error: expect.stringMatching(/^Line 30001 has a column 0.*--first-column 0/),
    });
  });

  it("void the answers that a slow pipe has had", async () => {
    const { child, sees, ended } = launch(["solve", "connect-four"]);
    child.stdin.write(either);
    await sees(/best/);
    child.stdin.end(zero);
    const { status, out } = await ended;
    expect([status, jsonLines(out)[1]]).toMatchObject([
      1,
      { line: 2, error: expect.stringMatching(/answers so far are then wrong/) },
    ]);
  });
});

it("solves the games of any file that an import takes, and names a bad one's line", async () => {
  const table = 'id;moves\n1;"[1, 7, 1, 7, 1, 7]"\n2;99\n3;f5d6\n';
  expect(jsonLines((await runCommand(["solve", "connect-four"], table)).out)).toMatchObject([
    { input: "171717", best: "1" },
    { line: 3, error: expect.stringMatching(/off the board/) },
    { line: 4, error: expect.any(String) },
  ]);
});

it("solves what sample writes, which a seed repeats", async () => {
  const sample = ["sample", "connect-four", "--count", "30", "--plies", "25-30", "--seed", "3"];
  const [first, second] = await Promise.all([runCommand(sample), runCommand(sample)]);
  expect(second.out).toBe(first.out);
  const { status, out } = await runCommand(["solve", "connect-four", "--threads", "1"], first.out);
  expect([status, new Set(jsonLines(out).map(({ position }) => String(position))).size]).toEqual([
    0, 30,
  ]);
});

it("answers each line as it comes, and marks a guess", async () => {
  const { child, sees, ended } = launch(["solve", "othello", "--time", "0.05"]);
  child.stdin.write("f5d6\n");
  await sees(/"exact":false/);
  child.stdin.end();
  expect((await ended).status).toBe(0);
});

it("gives the same answers under --nodes, on any number of threads", async () => {
  const input = "f5\nf5d6\nf5d6c3\nf5f6\nf5\n";
  const [one, three] = await Promise.all(
    ["1", "3"].map((threads) =>
      runCommand(["solve", "othello", "--nodes", "30000", "--threads", threads], input),
    ),
  );
  expect(jsonLines(one.out)).toHaveLength(5);
  expect(three.out).toBe(one.out);
});

it("ends quietly when its reader has left", async () => {
  const { child, sees, ended } = launch(["solve", "connect-four"]);
  child.stdin.on("error", () => {}).write("171717\n");
  await sees(/best/);
  child.stdout.destroy();
  child.stdin.write("171717\n".repeat(100));
  expect(await ended).toMatchObject({ status: 0, error: "" });
});

it.each([
  [["othello", "missing.obf"], /missing.obf cannot be read/],
  [["othello", "--size", "5"], /^--size: /],
  [["othello", "--threads", "0"], /whole number from 1/],
])("refuses %j", async (args, cause) => {
  expect(await runCommand(["solve", ...args], "f5\n")).toMatchObject({
    status: 1,
    out: "",
    error: expect.stringMatching(cause),
  });
});
