import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { readOpeningsFlag, readTournamentOpenings } from "../../src/cli/options/openings-flag.ts";
import { rulesOf } from "../search/support.ts";
import { jsonLines, lineEngine, playMatch, runCommand, STRICT_GTP } from "../support/engines.ts";
import { newDataFolder } from "./play/support.ts";

const newFile = (name, text = "") => {
  const path = join(newDataFolder(), name);
  writeFileSync(path, text);
  return path;
};

it("grades a class in one run, and repeats it from a seed at another concurrency", async () => {
  const engines = [
    `plain=${lineEngine()}`,
    `crash=${lineEngine("crash")}`,
    `debug=${lineEngine("chatter")}`,
    "+missing=line:./no-such-program",
    "strong=level:7",
  ];
  const grade = async (concurrency) => {
    const flags = [
      "--games",
      "2",
      "--openings",
      "2",
      "--seed",
      "5",
      "--concurrency",
      concurrency,
      "--shuffle",
      "0.1",
    ];
    const files = ["--csv", "grades.csv", "--out", "games.jsonl"];
    const { status, out, error, folder } = await runCommand([
      "match",
      "connect-four",
      ...engines,
      "--against",
      "level:1",
      "level:4",
      ...flags,
      ...files,
    ]);
    expect([status, error]).toEqual([
      0,
      expect.stringMatching(/^\+missing cannot be run.*loses its games.\n$/),
    ]);
    const read = (name) => readFileSync(join(folder, name), "utf8");
    const games = jsonLines(read("games.jsonl")).map(({ round, players, events, comment }) => ({
      round: Number(round),
      names: players.map(({ name }) => name),
      moves: events.map(({ move, happenings }) => [move, happenings]),
      cause: comment?.split(":")[0],
    }));
    return { out, csv: read("grades.csv"), games: games.sort((a, b) => a.round - b.round) };
  };
  const [one, four] = await Promise.all([grade("1"), grade("4")]);
  expect([four.csv, four.games]).toEqual([one.csv, one.games]);
  expect(one.out).toMatch(/Rank +Points +W-D-L +level:1 +level:4 +Faults +Rating +95% +Name/);

  const rows = new Map(parse(one.csv, { columns: true, bom: true }).map((row) => [row.name, row]));
  const lost = { points: "0", games: "4", faults: "4", "v level:1": "0", ratingLow: "" };
  expect(Object.fromEntries(rows)).toEqual({
    plain: expect.objectContaining({ games: "4", faults: "0" }),
    crash: expect.objectContaining({ ...lost, crash: "4" }),
    debug: expect.objectContaining({ ...lost, protocol: "4" }),
    "'+missing": expect.objectContaining({ ...lost, start: "4" }),
    strong: expect.objectContaining({ rank: "1" }),
  });
  expect(Number(rows.get("strong").rating)).toBeGreaterThan(Number(rows.get("crash").rating));
  expect(
    one.games.filter(({ names }) => names.includes("crash")).map(({ cause }) => cause),
  ).toEqual(Array(4).fill("crash"));
});

it("takes the engines to grade after the levels, and keeps a process between games with --reuse", async () => {
  const file = newFile("turns");
  const { standings, opponents } = await playMatch(
    "othello",
    "--size",
    "4",
    "--games",
    "3",
    "--openings",
    "0",
    "--reuse",
    "--concurrency",
    "1",
    "--against",
    "level:1",
    `me=${lineEngine("record", file)}`,
  );
  expect([standings, opponents]).toMatchObject([
    [{ name: "me", against: [{ name: "level:1", games: 3 }] }],
    [{ name: "level:1" }],
  ]);
  const turns = jsonLines(readFileSync(file, "utf8"));
  expect([
    new Set(turns.map(({ pid }) => pid)).size,
    new Set(turns.map(({ game }) => game.id)).size,
  ]).toEqual([1, 3]);
});

it("warns of an engine that takes no time commands, and runs a normalised test", async () => {
  const { out, error } = await runCommand([
    "match",
    "othello",
    "level:5",
    `g=${STRICT_GTP}`,
    "--per-move",
    "60",
    "--games",
    "2",
    "--sprt",
    "0,5",
    "--sprt-model",
    "Normalised",
    "--json",
  ]);
  expect(error).toMatch(/^g takes no time commands/);
  expect(JSON.parse(out).sprt).toMatchObject({
    model: "normalized",
    upper: expect.closeTo(2.94),
    accepted: null,
  });
});

describe("a file of openings", () => {
  const othello = rulesOf("othello");

  it.each([
    "# Two\n2\nF5 D6  Perpendicular\n\nDiagonal: f5f6\n",
    '[Event "Book"]\n\n1. f5 d6 *\n\n[Event "Book"]\n\n1. f5 f6 1/2-1/2\n',
    "name;moves\r\na;f5d6\r\nb;f5f6\r\n",
    Buffer.from("(;GM[2]PB[Zoë];B[f5];W[d6])(;GM[2];B[f5];W[f6])", "latin1"),
  ])("may be in any format: %#", async (text) =>
    expect(await readOpeningsFlag(newFile("openings", text), othello)).toEqual(["f5d6", "f5f6"]),
  );

  it("has an opening on each line, under the match's rules", async () => {
    const wide = rulesOf("connect-four", { width: 12 });
    expect(await readOpeningsFlag(newFile("openings", "0\n11\n3 11\n"), wide, 0)).toEqual([
      "1",
      "12",
      "4 12",
    ]);
  });

  it.each([
    ["othello", "f5\n\nf5f5\n", /openings:3: Move 2/],
    [
      "othello",
      '\n[Variant "Connect Four"]\n\n1. 4 4 *\n',
      /openings:2: This game is connect-four/,
    ],
    ["connect-four", "33\n30\n", /Line 2 has a column 0/],
  ])("is refused by its line in %s: %j", (kind, text, cause) =>
    expect(readOpeningsFlag(newFile("openings", text), rulesOf(kind))).rejects.toThrow(cause),
  );

  it("is drawn from if it is too long for a tournament", async () => {
    const all = Array.from({ length: 7 ** 4 }, (_, index) =>
      [...index.toString(7).padStart(4, "0")].map((digit) => Number(digit) + 1).join(""),
    );
    const drawn = await readTournamentOpenings(
      newFile("openings", all.join("\n")),
      "connect-four",
      {},
    );
    expect([drawn.length, new Set(drawn).size, drawn.every((each) => all.includes(each))]).toEqual([
      500,
      500,
      true,
    ]);
    expect(drawn).not.toEqual(all.slice(0, 500));
  });
});
