// Runs the commands and programs in the documentation, as they stand there.
import { execFile, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { ADMIN_TOKEN, useServer } from "../support/api.ts";
import { newApp } from "../support/apps.ts";
import { codeUnder } from "../support/markdown.ts";
import { freePort } from "../support/ports.ts";

const api = useServer({ ADMIN_TOKEN });
const run = async (program, args) =>
  (
    await promisify(execFile)(program, args, {
      env: { ...process.env, FLIPDROP: api.url, ADMIN_TOKEN },
    })
  ).stdout;
const shell = (script) =>
  run("bash", ["-ec", script.replaceAll("localhost:3000", new URL(api.url).host)]);

/** Saves a program inside the package, where `flipdrop/client` resolves as it does for a user. */
function save(heading, name) {
  mkdirSync(".cache", { recursive: true });
  writeFileSync(`.cache/${name}`, codeUnder("docs/clients.md", heading)[0]);
  return `.cache/${name}`;
}

it("plays the README's first games, and shows the board that it prints", async () => {
  const [othello, board, connectFour] = codeUnder("README.md", "A first game");
  expect(await shell(othello)).toContain(board);
  expect(await shell(connectFour)).toMatch(/Red wins\.\n$/);
});

it.each([
  ["docs/api.md", "Two players"],
  ["docs/bots.md", "Review"],
])("prints what %s shows under %s", async (file, heading) => {
  const [commands, printed] = codeUnder(file, heading);
  expect(await shell(commands)).toBe(printed);
});

it("starts a tournament through its routes", async () => {
  expect(await shell(codeUnder("docs/tournaments.md", "Routes")[0])).toMatch(/^running\n.*North/s);
});

it("follows a game with the typed client", async () => {
  const program = save("The client", "client.mts");
  expect(await run(process.execPath, ["--import", "tsx", program])).toBe(
    "created\nmoved\nresigned\n",
  );
});

it("makes a first app, gives its user a session token, and deletes that user", async () => {
  const [firstApp, printed] = codeUnder("docs/apps.md", "A first app");
  const [session] = codeUnder("docs/apps.md", "Session tokens");
  const [deletion] = codeUnder("docs/apps.md", "Deleting a user");
  expect(await shell(firstApp + session + deletion)).toBe(`${printed}{"seats":[0]}\n`);
});

it("plays a whole game with the shell bot", async () => {
  expect(await run("bash", ["-c", codeUnder("docs/clients.md", "A bot in shell")[0]])).toMatch(
    /(wins|A draw,) \d+-\d+\.\n$/,
  );
});

it.each(['return "z9"', 'throw new Error("no idea")'])(
  "keeps the bot playing when chooseMove does: %s",
  async (body) => {
    const [source] = codeUnder("docs/clients.md", "A bot in TypeScript");
    mkdirSync(".cache", { recursive: true });
    writeFileSync(".cache/faulty-bot.mts", source.replace(/return legalMoves\[.*/, body));
    const game = await api.create({ kind: "connect-four" });
    const child = spawn(process.execPath, ["--import", "tsx", ".cache/faulty-bot.mts"], {
      env: { ...process.env, FLIPDROP: api.url, TOKEN: game.token },
    });
    onTestFinished(() => void child.kill());
    let complaints = "";
    child.stderr.on("data", (text) => {
      complaints += text;
    });
    await expect.poll(async () => (await api.read(game)).status).toBe("finished");
    const { ply } = await api.read(game);
    await expect.poll(() => complaints.match(/^Game /gm)).toHaveLength(ply);
  },
);

it("verifies and prints a result with the webhook's receiver", async () => {
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}/`;
  const app = await newApp(api, { webhook: { url } });
  mkdirSync(".cache", { recursive: true });
  writeFileSync(".cache/receiver.mjs", codeUnder("docs/webhooks.md", "A receiver")[0]);
  const child = spawn(process.execPath, [".cache/receiver.mjs"], {
    env: { ...process.env, PORT, WEBHOOK_SECRET: app.webhookSecret },
  });
  onTestFinished(() => void child.kill());
  const printed = [];
  child.stdout.on("data", (text) => printed.push(text));
  await expect
    .poll(async () => (await fetch(url, { method: "POST", body: "{}" })).status)
    .toBe(400);
  const { id } = await app.finish("ann", "bob");
  await expect.poll(() => printed.join("")).toBe(`${id}: ann\n`);
});

it("has a TypeScript bot and examples that pass the type check", async () => {
  const flags = [
    "--strict",
    "--noEmit",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--types",
    "node",
  ];
  const examples = ["bot", "chat/bot", "chat/chat", "site/server"].map(
    (name) => `examples/${name}.mts`,
  );
  expect(
    await run("npx", ["tsc", ...flags, save("A bot in TypeScript", "bot.mts"), ...examples]),
  ).toBe("");
});
