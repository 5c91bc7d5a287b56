// Installs the last commit with the README's commands. npm installs from a git URL by building a
// clone and packing it, so this covers the tarball too.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { getPriority, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { codeUnder } from "../support/markdown.ts";
import { spawnServer } from "../support/process.ts";

const INSTALL_TIMEOUT_MS = 900_000;
/** An install is about 88 MB without SQLite, and the whole of Prisma's client would nearly double it. */
const MOST_INSTALLED_MB = 100;
const SQLITE = "node_modules/better-sqlite3";
const SQLITE_BINARY = "build/Release/better_sqlite3.node";

const folder = mkdtempSync(join(tmpdir(), "flipdrop-install-"));
const project = join(folder, "project");
const command = join(project, "node_modules/.bin/flipdrop");
const env = {
  ...process.env,
  DATABASE_URL: `file:${folder}/games.db`,
  npm_config_better_sqlite3_local_prebuilds: folder,
  npm_config_prefer_offline: "true",
};
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout;

/** Offers our own binary to better-sqlite3's install script, which might else compile it twice. */
async function offerPrebuiltSqlite() {
  const { version } = JSON.parse(readFileSync(`${SQLITE}/package.json`, "utf8"));
  const { versions, platform, arch } = process;
  const name = `better-sqlite3-v${version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  await run(SQLITE, "tar", "-czf", join(folder, name), SQLITE_BINARY);
}

async function serve() {
  const server = await spawnServer(env, [command, "serve"]);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

beforeAll(async () => {
  await offerPrebuiltSqlite();
  const commit = (await run(".", "git", "rev-parse", "HEAD")).trim();
  const [commands] = codeUnder("README.md", "Other ways to install");
  const script = commands
    .replace("git+URL", `'git+file://${process.cwd()}#${commit}'`)
    .replace("npx flipdrop serve", "");
  mkdirSync(project);
  await run(project, "bash", "-ec", script);
}, INSTALL_TIMEOUT_MS);
afterAll(() => rm(folder, { recursive: true }));

it("has a working server, page, bots and client, with searches at a lower priority", async () => {
  const server = await serve();
  for (const page of ["/", "/docs/"])
    expect((await fetch(server.url + page)).headers.get("content-type")).toMatch(/^text\/html/);

  const program = `
    import { Flipdrop } from "flipdrop/client";
    const client = new Flipdrop("${server.url}");
    for (const kind of ["othello", "connect-four"]) {
      const game = await client.createGame({ kind, players: [{ control: "bot", level: 10 }, {}] }, { wait: 50 });
      console.log(game.ply, (await client.analyse({ kind, timeMs: 50 })).depth > 0);
    }`;
  expect(await run(project, process.execPath, "--input-type=module", "-e", program)).toBe(
    "1 true\n1 true\n",
  );
  const { pid } = server.child;
  const niceness = readdirSync(`/proc/${pid}/task`).map((thread) => getPriority(Number(thread)));
  expect(Math.max(...niceness)).toBeGreaterThan(getPriority(pid));
});

it("loads the compiler for PostgreSQL too, and leaves Prisma's others out", async () => {
  const generated = "node_modules/flipdrop/dist/server/platform/database/generated";
  const program = `
    import { PrismaPg } from "@prisma/adapter-pg";
    import { PrismaClient } from "./${generated}/postgresql/client.js";
    // The pool connects at the first query, and the compiler is loaded before that.
    await new PrismaClient({ adapter: new PrismaPg({ host: "${folder}" }) }).$connect();
    console.log("loaded");`;
  expect(await run(project, process.execPath, "--input-type=module", "-e", program)).toBe(
    "loaded\n",
  );
  const size = await run(project, "du", "-sm", "--exclude=better-sqlite3", "node_modules");
  expect(Number.parseInt(size, 10)).toBeLessThan(MOST_INSTALLED_MB);
});

it.each([
  ["is missing", (binary) => rmSync(binary)],
  ["does not suit", (binary) => writeFileSync(binary, "for another machine")],
])("says when SQLite's binary %s, with a command that mends it", async (cause, spoil) => {
  spoil(join(project, SQLITE, SQLITE_BINARY));
  const failure = (...args) => run(project, command, ...args).catch(({ stderr }) => stderr);
  const message = await failure("copy-database", "games.db", "postgresql://");
  expect(message).toMatch(new RegExp(`^SQLite's binary ${cause}.*\n$`));
  await expect(serve()).rejects.toThrow(`exit 1: ${message}`);

  await run(project, "bash", "-ec", message.split("run: ").at(-1));
  expect((await fetch(`${(await serve()).url}/health`)).status).toBe(200);
});
