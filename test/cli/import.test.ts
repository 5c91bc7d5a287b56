import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PassThrough } from "node:stream";
import { WriteStream } from "node:tty";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { ProgressBar } from "../../src/cli/output/progress-bar.ts";
import { planFor } from "../../src/cli/play/plan.ts";
import { wthorGames, wthorNames } from "../formats/support.ts";
import { useServer } from "../support/api.ts";
import { OTHELLO } from "../support/engine.ts";
import { runCommand } from "../support/engines.ts";
import { CLI, freePort } from "../support/process.ts";

const api = useServer();
const folder = mkdtempSync(join(tmpdir(), "flipdrop-import-"));
afterAll(() => rmSync(folder, { recursive: true }));

for (const [name, content] of Object.entries({
  "WTH_2024.wtb": wthorGames([{ moves: OTHELLO.shortest, score: 64, black: 1 }]),
  "WTH.JOU": wthorNames(["Yan", "Zoé"], 20),
  "wth.trn": wthorNames(["Open"], 26),
  "mixed.txt": "4453\n\n3383\nf5d6\n",
  "old.pgn": Buffer.from('[Black "Zoé"]\nf5 *', "latin1"),
  "zero.txt": "3303\n3344\n",
})) {
  writeFileSync(join(folder, name), content);
}

const run = (...args) =>
  new Promise((done) => {
    const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder };
    execFile(
      process.execPath,
      [resolve(CLI), "import", "--server", api.url, ...args],
      { cwd: folder, env },
      (error, stdout, stderr) => done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
const gamesOf = async (token) => (await api.get("/v1/games?scope=mine", token)).body.games;

it("takes the server of import and play from FLIPDROP, unless a link names another", async () => {
  const env = { FLIPDROP: api.url };
  const { status, out } = await runCommand(
    ["import", join(folder, "old.pgn"), "--charset", "latin1"],
    "",
    { env },
  );
  expect([status, out]).toEqual([0, expect.stringContaining(`--server ${api.url}`)]);
  vi.stubEnv("FLIPDROP", api.url);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { id } = await api.create({ kind: "othello" });
  const link = `http://127.0.0.1:1/#game=${id}`;
  expect([
    planFor({}).server,
    planFor({ join: id }).server,
    planFor({ join: link }).server,
  ]).toEqual([api.url, api.url, "http://127.0.0.1:1"]);
});

describe("flipdrop import", () => {
  it("tags games and makes them public, and undoes that by the command that it prints", async () => {
    const { token } = await api.player();
    const { stdout } = await run("mixed.txt", "--token", token, "--tag", "club", "--public");
    const labels = { tag: "club", visibility: "public" };
    expect(await gamesOf(token)).toMatchObject([labels, labels]);
    const undo = /flipdrop import (--undo .*)/.exec(stdout)[1].split(" ");
    expect(undo.slice(2)).toEqual(["--server", api.url]);
    expect(await run(...undo, "--token", token)).toMatchObject({ code: 0, stderr: "" });
    expect(await gamesOf(token)).toEqual([]);
    expect((await run(...undo, "--token", token)).stderr).toMatch(/no import with that id/);
    expect((await run()).stderr).toMatch(/Give either the files/);
  });

  it("lists imports by their files' names, and says what an undo has deleted and kept", async () => {
    const { token } = await api.player();
    const as = async (...words) => (await run(...words, "--token", token)).stdout;
    await as("mixed.txt");
    await as("mixed.txt");
    const listed = await as("--list");
    expect(listed).toMatch(/^(\w{20} {2}\S+ {2}mixed.txt: 2 of 3 games\n){2}$/);
    const [later, earlier] = listed.match(/^\w+/gm);
    expect(await as("--undo", later)).toMatch(/: 0 games deleted.\n2 games kept/);
    expect(await as("--undo", earlier)).toBe("The import is undone: 2 games deleted.\n");
  });

  it("fills in WTHOR's names, and tells the token", async () => {
    const { code, stdout, stderr } = await run("WTH.JOU", "WTH_2024.wtb");
    expect([code, stderr]).toEqual([0, ""]);
    const [game] = await gamesOf(/fd_\S+/.exec(stdout)[0]);
    expect(game).toMatchObject({
      players: [{ name: "Zoé" }, { name: "Yan" }],
      imported: { event: "Open" },
    });
    expect(stdout).toContain(`WTH_2024.wtb: 1 game (${game.id}) imported from wthor.`);
  });

  it("uses the same token from one run to the next", async () => {
    const tokenOf = async () => /fd_\S+/.exec((await run("WTH_2024.wtb")).stdout)[0];
    expect(await tokenOf()).toBe(await tokenOf());
  });

  it("reports bad games and files, imports the rest, and fails", async () => {
    const { token } = (await api.post("/v1/tokens")).body;
    const { code, stdout, stderr } = await run("old.pgn", "mixed.txt", "--token", token);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/^mixed.txt: 2 games imported from transcript, 1 rejected.\nTo undo/),
    ]);
    expect(stderr).toMatch(
      /^old.pgn: .*--charset windows-1252 \(or utf-16\).\nmixed.txt:3: game 2: Move 3: .*\n$/,
    );
    expect((await run("old.pgn", "--token", token, "--charset", "latin1")).code).toBe(0);
    expect(await gamesOf(token)).toMatchObject([{ players: [{ name: "Zoé" }, {}] }, {}, {}]);
  });

  it("asks where columns count from, and tells of the games that were there already", async () => {
    const { token } = (await api.post("/v1/tokens")).body;
    const send = (...flags) => run("zero.txt", "--token", token, ...flags);
    expect(await send()).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/from 0.*--first-column 0/),
    });
    expect((await send("--first-column", "0")).stdout).toContain(
      "zero.txt: 2 games imported from transcript.\n",
    );
    expect(await send("--first-column", "0")).toMatchObject({
      code: 0,
      stdout: "zero.txt: 0 games imported from transcript, 2 already there.\n",
    });
    expect((await send("--first-column", "0", "--public")).stdout).toMatch(
      /keep their tag and vis/,
    );
  });

  it("stops with one line, before anything is imported, on a fault of its own", async () => {
    for (const [args, message] of [
      [["missing.pgn"], /^There is no file missing.pgn.\n$/],
      [["."], /^\. is a folder.*\n$/],
      [["--token", "wrong"], /^This server did not issue that token.*\n$/],
      [["--server", `http://127.0.0.1:${await freePort()}`], /^.*127.0.0.1.*ECONNREFUSED.*\n$/],
    ]) {
      expect(await run("mixed.txt", ...args)).toEqual({
        code: 1,
        stdout: "",
        stderr: expect.stringMatching(message),
      });
    }
  });

  it.each([
    [true, "\x1b[1G[#####---------------] 25 of 100 games\x1b[0K\x1b[1G\x1b[0K"],
    [false, ""],
  ])("draws its bar only on a terminal (%s)", (isTTY, drawn) => {
    const { cursorTo, clearLine } = WriteStream.prototype;
    const output = Object.assign(new PassThrough({ encoding: "utf8" }), {
      isTTY,
      cursorTo,
      clearLine,
    });
    const bar = new ProgressBar(output);
    bar.show(0.25, "25 of 100 games");
    bar.clear();
    expect(output.read() ?? "").toBe(drawn);
  });
});
