// Against Debian's gtp-rhino, Python and a real terminal.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "shell-quote";
import { expect, it, onTestFinished } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { newDataFolder } from "../cli/play/support.ts";
import { ownServer } from "../support/api.ts";
import { BEFORE_PASS, launch, playMatch, runCommand } from "../support/engines.ts";
import { codeUnder } from "../support/markdown.ts";
import { CLI } from "../support/process.ts";

const RHINO = "Rhino=gtp:/usr/games/gtp-rhino -l 1";

it("plays 100 games against Rhino, with passes of both sides and no command refused", async () => {
  const log = join(newDataFolder(), "log");
  const { faults, saved } = await playMatch(
    "othello",
    RHINO,
    "level:4",
    "--games",
    "100",
    "--tc",
    "600+1",
    "--log",
    log,
  );
  expect(faults).toEqual([]);
  expect(saved.map(({ result }) => result.reason)).toEqual(Array(100).fill("discs"));
  const passers = saved.flatMap(({ moves, names }) =>
    moves.flatMap((move, ply) => (move === "pass" ? names[ply % 2] : [])),
  );
  expect(new Set(passers)).toEqual(new Set(["Rhino", "level:4"]));
  expect(readFileSync(log, "utf8")).not.toMatch(/> \?/);
});

it("puts Rhino on a server, where it plays through a pass and from a position", async () => {
  const { url } = await ownServer();
  await launch(["connect", RHINO, "--server", url, "--username", "rhino"]).sees(/plays on/);
  const client = new Flipdrop(url);
  const rhino = { control: "open", player: "rhino" };
  const rows = `${".".repeat(18)}XO......XOX.....OOX${".".repeat(27)}`;
  const settings = [
    { players: [rhino, {}], moves: BEFORE_PASS, clock: { initial: 300, increment: 2 } },
    { players: [{}, rhino], position: { rows, turn: 1 } },
  ];
  await Promise.all(
    settings.map(async (more) => {
      let game = await client.createGame({ kind: "othello", ...more }, { wait: 50 });
      while (!game.result) game = await client.move(game.id, game.legalMoves[0], { wait: 50 });
      expect(game.result.reason).toBe("discs");
    }),
  );
  const declined = await client.createGame(
    { kind: "othello", rules: { size: 6 }, players: [{}, rhino] },
    { wait: 50 },
  );
  expect(declined.result.reason).toBe("aborted");
});

it("runs the manual's first engine, and its example of solving", async () => {
  const folder = newDataFolder();
  const [bot, command] = codeUnder("docs/engines.md", "A first engine");
  writeFileSync(join(folder, "bot.py"), bot);
  const { status, out } = await runCommand(parse(command).slice(1), "", { folder });
  expect(status).toBe(0);
  expect(out).toMatch(/Finished after 20 games.*Mine against level:2/s);
  expect(out).not.toMatch(/fault/);

  const [pipeline, answers] = codeUnder("docs/engines.md", "Solving files");
  const [, input, , , ...args] = parse(pipeline);
  expect((await runCommand(args, input.replaceAll("\\n", "\n"))).out).toBe(answers);
});

it("trains the example on sampled positions, and it beats the lowest levels", async () => {
  const folder = newDataFolder();
  const learner = resolve("examples/learner.py");
  const sample = await runCommand([
    "sample",
    "connect-four",
    "--count",
    "600",
    "--plies",
    "18-36",
    "--seed",
    "1",
  ]);
  const solved = await runCommand(
    ["solve", "connect-four", "--all", "--weak", "--threads", "1"],
    sample.out,
  );
  const weights = join(folder, "weights.json");
  execFileSync("python3", [learner, "train", weights], { input: solved.out });
  const engine = `line:python3 '${learner}' play '${weights}'`;
  const { standings } = await playMatch(
    "connect-four",
    engine,
    "--against",
    "level:1",
    "level:2",
    "--seed",
    "1",
    "--reuse",
  );
  expect(standings[0]).toMatchObject({ games: 40, faults: 0 });
  expect(standings[0].points).toBeGreaterThan(25);
});

it("redraws one line on a terminal, and prints the standings for Ctrl-C", async () => {
  const command = `exec ${process.execPath} ${resolve(CLI)} match othello level:1 level:2 --games 100000 --no-out`;
  const child = spawn("script", ["--quiet", "--return", "--command", command, "/dev/null"]);
  onTestFinished(() => void child.kill());
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
  });
  await expect.poll(() => screen, { timeout: 60_000 }).toMatch(/\] \d\d+\/100000 .*Elo -?\d+ ±\d+/);
  expect(screen).not.toContain("\n");
  child.stdin.write("\x03");
  expect(await once(child, "close")).toEqual([130, null]);
  expect(screen).toMatch(/Interrupted after \d+ games.*level:1 against level:2/s);
});
