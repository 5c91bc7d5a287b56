import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { useServer } from "../../support/api.ts";
import { CLI } from "../../support/process.ts";
import { newDataFolder, SHORTEST_OTHELLO, Transcript, userWith } from "./support.ts";

const server = useServer();

/** The built command, between pipes. */
class Command extends Transcript {
  errors = "";

  constructor(args, environment = userWith(newDataFolder())) {
    super();
    this.child = spawn(process.execPath, [CLI, "play", ...args], { env: environment });
    this.child.stdout.setEncoding("utf8").on("data", (text) => {
      this.text += text;
    });
    this.child.stderr.on("data", (text) => {
      this.errors += text;
    });
    this.ending = once(this.child, "close").then(([code]) => ({ code, errors: this.errors }));
    onTestFinished(() => void this.child.kill("SIGKILL"));
  }

  /** Sends all its input, and gives how it ended. */
  finish(input = "") {
    this.child.stdin.end(input);
    return this.ending;
  }
}

const flagsOf = (command) => command.split(" ").slice(2);
const CLEAN = { code: 0, errors: "" };

test("a game piped in at once loses no line, however the file was saved", async () => {
  const play = new Command(["othello"]);
  const lines = [...SHORTEST_OTHELLO, "y", ...Array(3000).fill(" ".repeat(40)), "d3"];
  expect(await play.finish(`\ufeff${lines.join("\r\n")}`)).toEqual(CLEAN);
  expect(play.text).toMatch(/Black wins 64-0.*Black played d3.*The game is saved/s);
  expect(play.text).not.toContain("\x1b");
});

test("a game is resumed by the menu and by the command that was printed", async () => {
  const user = { ...userWith(newDataFolder()), PORT: "not read" };
  const first = new Command(["connect-four", "--name", "North", "--clock", "10+2.5"], user);
  await first.finish("4\n");
  const second = new Command([], user);
  await second.finish("2\n5\n");
  expect(second.text).toMatch(/North played column 4.*Clock: North 10:00.*Yellow played column 5/s);
  const third = new Command(flagsOf(first.command), user);
  expect(await third.finish("6\n")).toEqual(CLEAN);
  expect(third.text).toContain("North played column 6.");
});

test("DATABASE_URL names the database, which one session holds at a time", async () => {
  const folder = newDataFolder();
  const user = { ...userWith(folder), DATABASE_URL: `file:${join(folder, "other.db")}` };
  await new Command(["othello"], user).sees("Black to move.");
  expect(existsSync(join(folder, "other.db"))).toBe(true);
  expect(await new Command(["othello"], user).finish()).toEqual({
    code: 1,
    errors: expect.stringMatching(/^Another flipdrop play, mcp or serve is using .*other\.db.*\n$/),
  });
});

test("a hint that is the last line is given", async () => {
  const play = new Command(["othello", "--bot", "1", "--size", "4"]);
  expect(await play.finish("hint")).toEqual(CLEAN);
  expect(play.text).toMatch(/Hint: [a-d][1-4]\./);
});

test.each([
  ["the end of input", (child) => child.stdin.end()],
  ["SIGINT", (child) => child.kill("SIGINT")],
  ["SIGTERM", (child) => child.kill("SIGTERM")],
])("%s leaves while a friend is awaited", async (_name, leave) => {
  const play = new Command(["othello", "--invite", "--server", server.url]);
  await play.sees("(waiting)");
  leave(play.child);
  expect(await play.ending).toEqual(CLEAN);
  expect(play.text).toContain("The game is saved.");
});

test("the command that is printed for a friend joins the game", async () => {
  const host = new Command(["othello", "--invite", "--seat", "second", "--server", server.url]);
  await host.sees("(waiting)");
  await new Command([...flagsOf(host.command), "--name", "South"]).finish("d3\n");
  await host.sees("South played d3.");
});

test("SIGINT leaves while a database does not answer", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void silent.close());
  await once(silent, "listening");
  const DATABASE_URL = `postgresql://user@127.0.0.1:${silent.address().port}/games`;
  const play = new Command(["othello"], { ...userWith(newDataFolder()), DATABASE_URL });
  await once(silent, "connection");
  play.child.kill("SIGINT");
  expect(await play.ending).toEqual(CLEAN);
});

test("a reader that goes away ends it quietly", async () => {
  const play = new Command(["othello", "--server", server.url]);
  await play.sees("Black to move.");
  play.child.stdout.destroy();
  play.child.stdin.write("d3\n");
  expect(await play.ending).toEqual(CLEAN);
});

test.each([
  [["--invite"], /needs a server/],
  [["--join", "nonsense"], /invite link or a game's id/],
  [["othello", "--join", "a".repeat(32)], /Only --server, --name and --color/],
  [["--bot", "strong"], /Give a number/],
  [["--bot", "3", "--invite"], /cannot be used with/],
  [["--clock", "5:00"], /such as 5 or 5\+3/],
  [["--rules", "[6]"], /JSON object/],
  [["--server", "ftp://localhost"], /Give an address/],
])("%j is refused in one line", async (args, advice) => {
  const { code, errors } = await new Command(args).finish();
  expect([code, errors.trimEnd().split("\n")]).toEqual([1, [expect.stringMatching(advice)]]);
});
