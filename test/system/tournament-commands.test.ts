// A class contest as the teachers' page has it: the built command, and the starter bots.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { newDataFolder } from "../cli/play/support.ts";
import { ADMIN_TOKEN, ownServer, useServer } from "../support/api.ts";
import { newUser } from "../support/command.ts";
import { launch } from "../support/engines.ts";
import { codeUnder } from "../support/markdown.ts";

const api = useServer();
const STARTERS = {
  python: ["python3", resolve("examples/bot.py")],
  typescript: [
    process.execPath,
    "--import",
    resolve("node_modules/tsx/dist/loader.mjs"),
    resolve("examples/bot.mts"),
  ],
};

function runStarter([program, ...args], link, name, cwd) {
  const running = promisify(execFile)(program, [...args, link, name], { cwd });
  onTestFinished(() => void running.child.kill());
  return running;
}

const linkIn = ({ out }) => /http\S+/.exec(out)[0];
const wordsOf = (line) =>
  line
    .match(/"[^"]*"|\S+/g)
    .slice(1)
    .map((word) => word.replaceAll('"', ""));

it("runs the manual's three commands with both starter bots, which survive a restart of their own and of the server", async () => {
  const teacher = newUser({ FLIPDROP: api.url });
  const [create, start, standings] = codeUnder("docs/tournaments.md", "Three commands")[0]
    .trim()
    .split("\n")
    .map(wordsOf);
  const created = await teacher(create);
  expect(created.out).toMatch(/Code: \w{10}/);
  const folder = newDataFolder();
  const runAll = () =>
    Object.entries(STARTERS).map(([name, starter]) =>
      runStarter(starter, linkIn(created), name, folder),
    );
  const firstRuns = runAll();
  await expect
    .poll(async () => (await teacher(standings)).out, { timeout: 60_000 })
    .toMatch(/2 entrants, open/);
  for (const { child } of firstRuns) child.kill();
  await Promise.allSettled(firstRuns);

  const bots = runAll();
  expect((await teacher(start)).out).toMatch(/2 entrants, round 1 of 1/);
  const watching = launch(["tournament", "watch", linkIn(created)]);
  // A command's first request is not retried, so it must not fall into the restart.
  await watching.sees(/2 entrants/);
  await api.restart();
  for (const { stdout } of await Promise.all(bots)) expect(stdout).toMatch(/is finished\.\n1\t/);
  const { out } = await teacher(standings);
  expect(out).toMatch(/finished after 10 games/);
  expect((await watching.ended).out).toContain(out);
  const exported = (await teacher(["tournament", "export"])).out;
  expect(JSON.parse(exported)).toHaveLength(10);
  expect(exported).not.toContain("timeout");
});

it("lets an organiser rule, remove and cancel, and others join and withdraw", async () => {
  const [teacher, first, second, third] = [1, 2, 3, 4].map(() => {
    const user = newUser({ FLIPDROP: api.url });
    return (...args) => user(["tournament", ...args]);
  });
  const file = join(newDataFolder(), "openings.txt");
  writeFileSync(file, "\ufeff# Two\r\nF5 D6\r\n\r\nf5f6\r\n", "utf16le");
  const link = linkIn(await teacher("create", "othello", "--openings", file, "--per-move", "600"));
  for (const [index, user] of [first, second, third].entries())
    expect((await user("join", link, "--name", `Team ${index + 1}`)).out).toContain(
      `as Team ${index + 1}.`,
    );
  expect(await first("start", link)).toMatchObject({
    status: 1,
    error: expect.stringMatching(/organiser/),
  });
  expect((await teacher("add-bot", "2")).out).toMatch(/4 entrants/);
  await teacher("remove", "Bot level 2");
  await teacher("start");
  const { playing, openings } = (
    await api.get(`/v1/tournaments/${/tournament=(\w+)/.exec(link)[1]}`)
  ).body;
  expect(openings).toEqual(["f5d6", "f5f6"]);
  expect((await teacher("rule", playing[0], "draw")).out).toMatch(/0\.5 +0-1-0/);
  await teacher("remove", "TEAM 1");
  expect((await teacher("standings", "--format", "csv")).out).toMatch(
    /^\ufeffrank,.*Team 1,[^\r]*,yes/s,
  );
  expect((await teacher("cancel")).out).toMatch(/cancelled/);
  expect((await second("withdraw")).error).toMatch(/cancelled/);
});

it("enters a bot as the operator, whose token comes from the environment", async () => {
  const { url } = await ownServer({ ANALYSIS: "off", ADMIN_TOKEN });
  const link = linkIn(await newUser({ FLIPDROP: url })(["tournament", "create", "othello"]));
  const command = ["tournament", "add-bot", "3", link, "--operator"];
  expect((await newUser({})(command)).error).toMatch(/Set ADMIN_TOKEN/);
  expect((await newUser({ ADMIN_TOKEN })(command)).error).toMatch(/give that as --server/);
  expect((await newUser({ ADMIN_TOKEN, FLIPDROP: url })(command)).out).toMatch(/1 entrant, open/);
});
