import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { Api } from "../support/api.ts";
import { spawnServer } from "../support/process.ts";

const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd })).stdout;

// npm installs from a git URL by building a clone and packing it, so this covers the tarball too.
it("installs from a git URL, with a working server, page, bots and client", async () => {
  const folder = mkdtempSync(join(tmpdir(), "flipdrop-install-"));
  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await run(
    project,
    "npm",
    "install",
    `git+file://${process.cwd()}#${(await run(".", "git", "rev-parse", "HEAD")).trim()}`,
  );

  const server = await spawnServer({ DATABASE_URL: `file:${folder}/games.db` }, [
    join(project, "node_modules/.bin/flipdrop"),
    "serve",
  ]);
  onTestFinished(() => server.stop().then(() => rm(folder, { recursive: true })));
  for (const page of ["/", "/docs/"])
    expect((await new Api(server.url).get(page)).type).toBe("text/html");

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
});
