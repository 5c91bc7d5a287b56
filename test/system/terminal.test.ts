// `flipdrop play` in a real pseudo-terminal, which util-linux's `script` provides.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { newDataFolder, SHORTEST_OTHELLO, Transcript, userWith } from "../cli/play/support.ts";
import { useServer } from "../support/api.ts";
import { CLI } from "../support/process.ts";

const KEYS = { enter: "\r", backspace: "\x7f", ctrlC: "\x03", ctrlD: "\x04" };
const COLOR = "\x1b[48;5;";

const server = useServer();

class PseudoTerminal extends Transcript {
  constructor(args, environment = {}) {
    super();
    // `stty` then tells how the program left the terminal.
    const command = `"${process.execPath}" ${CLI} play ${args}; echo "exit $?"; stty -a`;
    this.child = spawn("script", ["--quiet", "--command", command, "/dev/null"], {
      env: { ...userWith(newDataFolder()), TERM: "xterm-256color", ...environment },
    });
    this.child.stdout.setEncoding("utf8").on("data", (text) => {
      this.text += text;
    });
    this.closed = once(this.child, "close");
    onTestFinished(() => void this.child.kill());
  }

  press(keys) {
    this.child.stdin.write(keys);
  }

  async answer(prompt, line) {
    await this.sees(prompt);
    this.press(line + KEYS.enter);
    await this.sees("\n");
  }

  async expectCleanExit() {
    await this.closed;
    expect(this.text).toMatch(/exit 0\r\n.* icanon .* echo /s);
  }
}

test("a whole game, with bad input and a replay", async () => {
  const terminal = new PseudoTerminal("");
  await terminal.answer("Choose [1]: ", "othello");
  await terminal.answer("Choose [1]: ", "");
  await terminal.answer("name [Black]: ", "North");
  await terminal.answer("name [White]: ", `Southh${KEYS.backspace}`);

  await terminal.answer("North, X and Y", "banana");
  await terminal.sees("'banana' is not a square.");
  await terminal.answer("North, X and Y", "1 1");
  await terminal.sees("a1 flips nothing");
  await terminal.answer("North, X and Y", "5");
  await terminal.answer("X is 5, and Y: ", "6");
  await terminal.sees("North played e6.");
  for (const [index, move] of SHORTEST_OTHELLO.slice(1).entries()) {
    const name = index % 2 === 0 ? "South" : "North";
    await terminal.answer(`${name}, X and Y`, move);
    await terminal.sees(`${name} played ${move}.`);
  }
  await terminal.sees("North wins 64-0.");

  await terminal.answer("Play again? (y/n) ", "y");
  await terminal.answer("South, X and Y", "resign");
  await terminal.sees("North wins by resignation.");
  await terminal.answer("Play again? (y/n) ", "n");
  await terminal.expectCleanExit();
  expect(terminal.text).toContain(COLOR);
});

test("pasted moves are all played, and NO_COLOR is heeded", async () => {
  const terminal = new PseudoTerminal("othello", { NO_COLOR: "1" });
  await terminal.sees("Black, X and Y");
  terminal.press([...SHORTEST_OTHELLO, "n", ""].join(KEYS.enter));
  await terminal.expectCleanExit();
  expect(terminal.text).toContain("Black wins 64-0.");
  expect(terminal.text).not.toContain(COLOR);
});

test.each(["ctrlC", "ctrlD"])("%s leaves while a hint is searched for", async (key) => {
  const terminal = new PseudoTerminal("othello --bot 1");
  await terminal.answer("Black, X and Y", "hint");
  terminal.press(KEYS[key]);
  await terminal.expectCleanExit();
  expect(terminal.text).toContain("The game is saved.");
});

test.each(["ctrlC", "ctrlD"])("%s leaves while a friend is awaited", async (key) => {
  const terminal = new PseudoTerminal(`othello --invite --server ${server.url}`);
  await terminal.sees("(waiting) ");
  terminal.press(KEYS[key]);
  await terminal.expectCleanExit();
  expect(terminal.text).toContain("The game is saved.");
});

test("a half-typed line outlives the opponent's move, while the clock ticks", async () => {
  const players = [{ name: "North" }, { control: "open" }];
  const game = await server.create({ kind: "othello", players, clock: { perMove: 3000 } });
  const terminal = new PseudoTerminal(`--server ${server.url} --join ${game.id}`);
  await terminal.sees("(waiting for North [50:00; first move within 49:");
  terminal.press("c");
  await server.play(game, "d3");
  await terminal.answer("(or a square): c", "3");
  await terminal.sees("White played c3.");
});
