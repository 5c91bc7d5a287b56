import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { gameSchema } from "../../src/formats/api/game-schema.ts";
import { readGames } from "../../src/library/engine.ts";
import { ownServer } from "../support/api.ts";
import {
  BEFORE_PASS,
  isRunning,
  jsonLines,
  launch,
  lineEngine,
  ownEngine,
  playMatch,
  runCommand,
  STRICT_GTP,
} from "../support/engines.ts";
import { newDataFolder } from "./play/support.ts";

const newFile = (name, text?) => {
  const path = join(newDataFolder(), name);
  if (text !== undefined) writeFileSync(path, text);
  return path;
};
/** Every game from these has a pass, the last as its first move. */
const openingsWithPasses = () =>
  newFile(
    "openings.txt",
    `${BEFORE_PASS.join("")}e3\r\n\r\n# A remark\r\n${BEFORE_PASS.join(" ").toUpperCase()}\r\n`,
  );
const pointsIn = (games, name) =>
  games.reduce(
    (sum, { names, result: { winner } }) =>
      sum + (names.includes(name) ? (winner === null ? 0.5 : Number(names[winner] === name)) : 0),
    0,
  );

describe("a match", () => {
  it("plays each opening from both sides, and its standings equal a recount of the saved games", async () => {
    const { standings, saved, crosstable, status } = await playMatch(
      "othello",
      "A=level:1",
      "B=level:3",
      "C=level:6",
      "--games",
      "6",
      "--openings",
      "4",
    );
    expect([status, saved.length, crosstable.length]).toEqual(["finished", 18, 3]);
    for (const row of standings)
      expect(row).toMatchObject({
        points: pointsIn(saved, row.name),
        games: 12,
        forfeits: 0,
        faults: 0,
        player: null,
      });
    const starts = new Set(saved.map(({ names, moves }) => `${names} ${moves.slice(0, 4)}`));
    expect([
      starts.size,
      new Set(saved.map(({ moves }) => String(moves.slice(0, 4)))).size,
    ]).toEqual([18, 3]);
  });

  it.each(["gtp", "nboard", "line"])(
    "has our engine play itself through %s, with passes and a clock",
    async (protocol) => {
      const engine = ownEngine(protocol, 4);
      const { faults, saved, standings } = await playMatch(
        "othello",
        engine,
        engine,
        "--games",
        "4",
        "--tc",
        "60+0.1",
        "--openings",
        openingsWithPasses(),
      );
      expect(faults).toEqual([]);
      expect(saved.map(({ result, moves }) => [result.reason, moves[8]])).toEqual(
        Array(4).fill(["discs", "pass"]),
      );
      expect(new Set(standings.map(({ name }) => name)).size).toBe(2);
    },
  );

  it.each([
    ["gtp", ["connect-four", "--width", "9", "--shape", "XX/XX", "--shuffle", "0.4"]],
    ["gtp", ["othello", "--size", "10", "--auto-pass"]],
    ["nboard", ["othello", "--size", "10", "--misere"]],
    ["line", ["connect-four", "--line", "5", "--shuffle", "0.4"]],
  ])("plays through %s under %j", async (protocol, rules) => {
    const { faults, games } = await playMatch(
      ...rules,
      ownEngine(protocol, 2),
      "level:1",
      "--games",
      "2",
      "--openings",
      "3",
    );
    expect([faults, games]).toEqual([[], 2]);
  });

  it("tells of a pass only to a GTP engine that misses it", async () => {
    const log = newFile("log");
    const { faults } = await playMatch(
      "othello",
      `strict=${STRICT_GTP}`,
      `own=${ownEngine("gtp", 1)}`,
      "--games",
      "4",
      "--openings",
      openingsWithPasses(),
      "--log",
      log,
    );
    expect(faults).toEqual([]);
    expect(new Set(readFileSync(log, "utf8").match(/^\w+(?= .* < play \w+ pass$)/gm))).toEqual(
      new Set(["strict"]),
    );
  });

  it.each([
    [
      ["--tc", "90+1"],
      [/< time_settings 90 0 0/, /< time_left black 90 0/, /< set game .*TB\[1:3\d\]TW\[1:3\d\]/],
    ],
    [
      ["--per-move", "7"],
      [/< time_settings 0 7 1/, /< time_left black 7 1/, /TB\[0:07\]/],
    ],
  ])("passes %j on", async (clock, commands) => {
    const log = newFile("log");
    await playMatch(
      "othello",
      ownEngine("gtp", 1),
      ownEngine("nboard", 1),
      "--games",
      "1",
      "--size",
      "4",
      "--log",
      log,
      ...clock,
    );
    for (const command of commands) expect(readFileSync(log, "utf8")).toMatch(command);
    expect(readFileSync(log, "utf8")).not.toContain("set depth");
  });

  it("gives a line engine the game as the API does, with one process a game", async () => {
    const file = newFile("turns");
    const { saved } = await playMatch(
      "othello",
      `me=${lineEngine("record", file)}`,
      "level:1",
      "--games",
      "2",
      "--size",
      "4",
      "--tc",
      "20+1",
      "--concurrency",
      "1",
    );
    const turns = jsonLines(readFileSync(file, "utf8"));
    for (const {
      game: { timeMs, ...game },
    } of turns) {
      expect(gameSchema.strict().parse(game)).toMatchObject({
        you: { seats: [game.turn] },
        moves: saved[game.id - 1].moves.slice(0, game.ply),
      });
      expect(timeMs).toBe(game.clock.remainingMs[game.turn]);
    }
    expect(turns[0].game.timeMs).toBe(20_000);
    expect(new Set(turns.map(({ pid }) => pid)).size).toBe(2);
    expect(new Set(turns.map(({ pid, game }) => `${pid} ${game.id}`)).size).toBe(2);
  });

  it("warns of rules that an engine cannot be told of", async () => {
    const script =
      'require("readline").createInterface(process.stdin).on("line", (line) => console.log(line.replace("ping", "pong").replace(/^go/, "=== resign")))';
    const { error } = await runCommand([
      "match",
      "othello",
      `n=nboard:'${process.execPath}' -e '${script}'`,
      `g=${STRICT_GTP}`,
      ownEngine("nboard", 1),
      "--misere",
      "--games",
      "1",
    ]);
    expect(error.trim().split("\n")).toEqual(
      ["n", "g"].map(
        (name) => `${name} cannot be told of these rules, and must know them itself: misere.`,
      ),
    );
  });

  it("reads a move however it is spaced, and warns of games that repeat", async () => {
    const { out } = await runCommand([
      "match",
      "othello",
      lineEngine("untidy"),
      lineEngine(),
      "--size",
      "4",
      "--games",
      "6",
      "--openings",
      "0",
      "--no-out",
    ]);
    expect(out).toMatch(
      /Finished after 6 games.*Pairs .*: 0, 0, 1, 0, 0\n4 games repeated an earlier one/s,
    );
  });

  it("is no surer of a rating or an Elo for games that repeat", async () => {
    // Whoever is to move wins at once, in the first column.
    const opening = newFile("openings.txt", "121212\n");
    const engines = [lineEngine(), "--against", "level:3", "--openings", opening];
    const once = await playMatch("connect-four", ...engines, "--games", "2");
    const often = await playMatch("connect-four", ...engines, "--games", "8");
    expect(often.repeatedGames).toBe(6);
    const [{ rating, elo }] = once.standings;
    expect(often.standings[0]).toMatchObject({ games: 8, rating, elo });
  });

  it("gives a test up, undecided, once the engines only repeat their games", async () => {
    const flags = ["--size", "4", "--openings", "0", "--sprt", "0,100", "--reuse"];
    const { sprt, crosstable } = await playMatch("othello", lineEngine(), lineEngine(), ...flags);
    expect([sprt.accepted, crosstable[0].pairs]).toEqual([null, [0, 0, 1, 0, 0]]);
  });

  it.each([
    [["level:6", "level:1"], "H1"],
    [["level:1", "level:6"], "H0"],
  ])("stops the test of %j as soon as it decides", async (engines, accepted) => {
    const { sprt, games, crosstable } = await playMatch(
      "connect-four",
      ...engines,
      "--sprt",
      "0,100",
      "--openings",
      "0",
      "--concurrency",
      "1",
    );
    expect(sprt).toMatchObject({ accepted, elo0: 0, elo1: 100, alpha: 0.05 });
    expect(Math.abs(sprt.llr)).toSatisfy((llr) => llr >= sprt.upper && llr < sprt.upper + 1);
    expect(games).toBe(2 * crosstable[0].pairs.reduce((sum, count) => sum + count));
  });

  it.each(["jsonl", "json", "pgn", "ggf", "sgf", "txt"])(
    "adds to a .%s file that a server imports",
    async (extension) => {
      const file = newFile(`games.${extension}`);
      await playMatch(
        "othello",
        "level:1",
        "level:2",
        "--games",
        "2",
        "--per-move",
        "0.9",
        "--margin",
        "10",
        "--out",
        file,
      );
      await playMatch("othello", "level:1", lineEngine("crash"), "--games", "1", "--out", file);
      const server = await ownServer();
      const { body } = await server.post(
        "/v1/imports",
        (await server.player()).token,
        readFileSync(file),
        { "content-type": "application/octet-stream" },
      );
      expect([body.games.length, body.rejected]).toEqual([3, []]);
    },
  );
});

describe("an engine that misbehaves", () => {
  it.each([
    ["crash", "crash", /exited with code 1/, /out of ideas|at /],
    ["hang", "timeout", /gave no move in the 0.5 s/, /\d/],
    ["illegal", "illegal-move", /illegal move 'z9\\u\{1b\}/, /z9/],
    ["flood", "flood", /flooded its output/, /\d/],
    ["flood-log", "flood", /flooded its log/, /\d/],
  ])(
    "loses each game by a %s, and the match goes on",
    async (behaviour, cause, message, lastLine) => {
      const clock = behaviour === "hang" ? ["--per-move", "0.5"] : [];
      const { standings, faults, saved } = await playMatch(
        "connect-four",
        `bad=${lineEngine(behaviour)}`,
        "level:1",
        "--games",
        "3",
        "--openings",
        "0",
        ...clock,
      );
      expect(standings[1]).toMatchObject({ name: "bad", losses: 3, faults: 3, forfeits: 0 });
      expect(faults).toEqual(
        Array(3).fill(
          expect.objectContaining({
            name: "bad",
            cause,
            message: expect.stringMatching(message),
            lastLines: expect.arrayContaining([expect.stringMatching(lastLine)]),
          }),
        ),
      );
      expect(pointsIn(saved, "bad")).toBe(0);
    },
  );

  it("loses by writing more than its move, and its lines reach the terminal as text", async () => {
    const { out } = await runCommand([
      "match",
      "connect-four",
      `a=${lineEngine("chatter")}`,
      `b=${lineEngine("illegal")}`,
      "level:1",
      "--games",
      "1",
      "--no-out",
    ]);
    expect(out).toMatch(/a wrote 'debugging'. Only moves belong/);
    expect(out).toContain("| z9\ufffd[2J");
    expect(out).not.toContain("\x1b");
  });

  it("loses when its whole clock runs out, and may resign", async () => {
    const slow = await playMatch(
      "othello",
      lineEngine("slow"),
      "level:1",
      "--games",
      "1",
      "--tc",
      "0.5",
      "--margin",
      "0.01",
    );
    expect(slow.saved[0].result.reason).toBe("timeout");
    const resigned = await playMatch("othello", lineEngine("resign"), "level:1", "--games", "1");
    expect([resigned.faults, resigned.saved[0].result]).toEqual([
      [],
      { winner: 1, reason: "resignation" },
    ]);
  });

  it.each(["gtp", "nboard"])("forfeits if it never answers %s", async (protocol) => {
    const silent = `${protocol}:'${process.execPath}' -e 'setInterval(() => {}, 1000)'`;
    const { standings, faults } = await playMatch(
      "othello",
      silent,
      lineEngine(),
      "--games",
      "2",
      "--startup",
      "0.3",
    );
    expect(standings[1]).toMatchObject({ entrant: 0, forfeits: 2 });
    expect(faults[0].message).toMatch(/not ready within 0.3 s. --startup/);
  });
});

describe("the end of the command", () => {
  const pidsIn = (file) =>
    existsSync(file) ? readFileSync(file, "utf8").trim().split("\n").map(Number) : [];

  it("leaves no process of an engine that has timed out", async () => {
    const file = newFile("pids");
    await playMatch(
      "connect-four",
      lineEngine("family", file),
      "level:1",
      "--games",
      "2",
      "--per-move",
      "1",
    );
    expect(pidsIn(file).map(isRunning)).toEqual(Array(4).fill(false));
  });

  it.each(["SIGINT", "SIGTERM", "SIGKILL"])(
    "leaves no process after %s, and keeps the games that were over",
    async (signal) => {
      const file = newFile("pids");
      const { child, ended, folder } = launch([
        "match",
        "connect-four",
        lineEngine("family", file),
        "level:1",
        "level:2",
        "--games",
        "2",
        "--per-move",
        "600",
        "--concurrency",
        "1",
      ]);
      await expect.poll(() => pidsIn(file)).toHaveLength(2);
      child.kill(signal);
      const { status, out } = await ended;
      await expect.poll(() => pidsIn(file).map(isRunning)).toEqual([false, false]);
      expect(readGames(readFileSync(join(folder, readdirSync(folder)[0]))).games).toHaveLength(2);
      if (signal === "SIGKILL") return;
      expect(status).toBe(signal === "SIGINT" ? 130 : 143);
      expect(out).toMatch(/Interrupted after 2 games\.\n\nRow +Rank/);
    },
  );

  it.each([
    [["othello", "level:1", "line:no-such-program"], /no-such-program is not found/],
    [["othello", "level:1", `gtp:${process.cwd()}/README.md`], /is not executable/],
    [["connect-four", "level:1", ownEngine("nboard", 1)], /no game but Othello/],
    [
      ["connect-four", "level:1", STRICT_GTP, "--shuffle", "0.5"],
      /cannot be told of random events/,
    ],
    [["othello", "level:1", STRICT_GTP, "--size", "6"], /says yes to 'boardsize 6', but refuses/],
    [["othello", "--against", "level:1", "level:2"], /engines to grade before --against/],
    [["othello", "level:1", "level:2", "--csv", "missing/grades.csv"], /cannot be written/],
    [["othello", "level:1", "level:2", "--sprt-model", "normalized"], /needs --sprt/],
    [["othello", "level:1"], /from 2 to 64 engines/],
    [["othello", "a=level:1", "a=level:2"], /Two engines are named a/],
    [["othello", "level:1", "level:2", "level:3", "--sprt", "0,5"], /two engines/],
    [["othello", "level:1", "level:2", "--sprt", "5,0"], /the smaller first/],
    [["othello", "level:1", "level:2", "--tc", "1:00"], /Give seconds/],
    [["othello", "level:1", "level:2", "--tc", "1", "--per-move", "1"], /cannot be used with/],
    [["othello", "level:1", "level:2", "--line", "5"], /--line: Othello has no such rule/],
    [["othello", "level:1", "level:2", "--size", "4", "--openings", "20"], /over within 20 plies/],
    [
      ["othello", "level:1", "level:2", "--openings", `${process.cwd()}/LICENSE`],
      /--openings: .*LICENSE:1: Move 1/,
    ],
    [["othello", "level:1", "level:2", "--out", "games.xls"], /one of .jsonl/],
    [["othello", "level:1", "level:2", "--out", "missing/games.pgn"], /cannot be written/],
    [
      ["connect-four", "level:1", "level:2", "--shuffle", "1", "--out", "games.pgn"],
      /cannot hold random events/,
    ],
  ])("comes before any game, for %j", async (args, cause) => {
    const { status, out, error, folder } = await runCommand(["match", ...args]);
    expect([status, out, readdirSync(folder)]).toEqual([1, "", []]);
    expect(error).toMatch(cause);
  });
});
