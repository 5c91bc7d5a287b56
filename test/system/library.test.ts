// Uses the packed tarball from an empty project, as docs/library.md tells users to.
import { execFile } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { launchChromium } from "../support/browser.ts";

const folder = mkdtempSync(join(tmpdir(), "flipdrop-library-"));
const project = join(folder, "project");
const run = async (cwd, program, ...args) =>
  (
    await promisify(execFile)(program, args, { cwd }).catch(({ stdout, message }) =>
      expect.fail(stdout + message),
    )
  ).stdout;
const EXAMPLES = Array.from(
  readFileSync("docs/library.md", "utf8").matchAll(/^```ts\n(.*?)^```/gms),
  ([, code]) => code,
);

beforeAll(async () => {
  // Packing in place would build again, under the feet of other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  const copy = join(folder, "package");
  for (const path of manifest.files.filter((each) => !each.startsWith("!")))
    cpSync(path, join(copy, path), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  const tarball = (await run(copy, "npm", "pack", "--silent")).trim();
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  // Without scripts there is no SQLite, so nothing here can be using it.
  await run(project, "npm", "install", "--ignore-scripts", join(copy, tarball));
}, 600_000);
afterAll(() => rm(folder, { recursive: true }));

it("runs the reference's examples, which pass a strict type check and print what it says", async () => {
  const misuses = `
    import { Game } from "flipdrop/engine";
    import { solve } from "flipdrop/search";
    // @ts-expect-error
    Game.create("chess");
    // @ts-expect-error
    Game.create("othello", { rules: { size: 7 } });
    // @ts-expect-error
    Game.create("connect-four", { rules: { misere: true } });
    // @ts-expect-error
    solve(Game.create("connect-four", { rules: { win: [{ type: "line", length: 5 }] } })).best.toFixed();`;
  const files = [...EXAMPLES, misuses].map((code, index) => {
    writeFileSync(join(project, `example${index}.ts`), code);
    return `example${index}.ts`;
  });
  await run(
    project,
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "--noUncheckedIndexedAccess",
    ...files,
  );
  expect(EXAMPLES).toHaveLength(5);
  for (const [index, code] of EXAMPLES.entries())
    expect((await run(project, process.execPath, `example${index}.js`)).trim().split("\n")).toEqual(
      code.match(/(?<=\/\/ → ).*/g),
    );
});

it("loads no server code with either module", async () => {
  const hooks = `import { writeSync } from "node:fs";
    export function load(url, context, next) { writeSync(1, url + "\\n"); return next(url, context); }`;
  const program = `import { register } from "node:module";
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hooks)}`)});
    await import("flipdrop/engine");
    await import("flipdrop/search");`;
  const loaded = await run(project, process.execPath, "--input-type=module", "-e", program);
  expect(loaded).toMatch(/dist\/search\/registry\.js/);
  expect(loaded).not.toMatch(/dist\/(server|cli|client)\/|fastify|prisma|sqlite|node_modules\/pg/);
});

async function buildPage(name, script) {
  const root = join(project, name);
  mkdirSync(root);
  writeFileSync(
    join(root, "index.html"),
    '<!doctype html><pre></pre><script type="module" src="./main.js"></script>',
  );
  writeFileSync(join(root, "main.js"), script);
  const config = {
    root,
    configFile: false,
    logLevel: "error",
    preview: { host: "127.0.0.1", port: 0, allowedHosts: true },
  } as const;
  await build(config);
  const server = await preview(config);
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.goto(`http://flipdrop.test:${server.httpServer.address().port}`);
  expect(errors).toEqual([]);
  const assets = join(root, "dist/assets");
  return {
    page,
    bytes: readdirSync(assets).reduce((sum, file) => sum + statSync(join(assets, file)).size, 0),
  };
}

it("plays by the rules in a Vite page, which carries no file formats", async () => {
  const { page, bytes } = await buildPage(
    "rules",
    `import { Game } from "flipdrop/engine";
     let game = Game.create("connect-four");
     for (const column of "1212121") game = game.play(column);
     document.querySelector("pre").textContent = game.result.reason;`,
  );
  await expect.poll(() => page.textContent("pre")).toBe("connection");
  expect(bytes).toBeLessThan(160_000);
});

it("reads and writes every format in a Vite page", async () => {
  const { page } = await buildPage(
    "files",
    `import { Game, readGames, writeGames } from "flipdrop/engine";
     const games = [Game.create("othello", { moves: "f5d6c3" })];
     const files = ["json", "pgn", "ggf", "sgf", "transcript"].map((format) => writeGames(games, format));
     files.push("black,white,moves\\nA,B,f5d6c3\\n");
     document.querySelector("pre").textContent = files.map((file) => readGames(file).games[0].moves.join(""));`,
  );
  await expect.poll(() => page.textContent("pre")).toBe(String(Array(6).fill("f5d6c3")));
});
