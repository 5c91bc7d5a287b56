import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { ADMIN_TOKEN, useServer } from "../support/api.ts";
import { newUser } from "../support/command.ts";
import { newSqlite } from "../support/databases.ts";

const api = useServer({ ADMIN_TOKEN });
const statusOf = async ({ token }) => (await api.get("/v1/me", token)).status;

/** A player with one game, and their terminal in an empty folder. */
async function newLeaver(username) {
  const { path, remove } = newSqlite();
  onTestFinished(remove);
  const player = await api.player(username);
  await api.create({ kind: "othello", moves: "f5" }, player.token);
  const run = newUser({ FLIPDROP: api.url }, dirname(path));
  await run(["me", "sign-in", player.token]);
  return {
    ...player,
    folder: dirname(path),
    leave: (flags, input = "") => run(["me", "delete", ...flags], input),
  };
}

it("offers to save the games, asks once, and deletes", async () => {
  const leaver = await newLeaver("north");
  for (const input of ["", "n\n", "n\n\n"])
    expect(await leaver.leave([], input)).toMatchObject({
      status: 1,
      error: "Nothing was deleted.\n",
    });
  expect([await statusOf(leaver), readdirSync(leaver.folder)]).toEqual([200, []]);

  const { out } = await leaver.leave([], "\ny\n");
  expect(out).toMatch(
    /^Save your games to flipdrop-north\.json first\? \[Y\/n\].*Delete @north on .*\[y\/N\] \n@north is deleted\.\n$/s,
  );
  expect(await statusOf(leaver)).toBe(403);
  const saved = readFileSync(join(leaver.folder, "flipdrop-north.json"), "utf8");
  expect((await api.post("/v1/imports", undefined, saved)).body.games).toHaveLength(1);

  const players = async () => (await api.get("/v1/admin/stats", ADMIN_TOKEN)).body.players;
  const before = await players();
  expect((await leaver.leave(["--yes"])).error).toMatch(/^You have no player on /);
  expect(await players()).toBe(before);
});

it("deletes nothing unless the file that was asked for is saved", async () => {
  const leaver = await newLeaver("south");
  await leaver.leave(["--export", "games.json"], "n\n");
  for (const file of ["games.json", "missing/games.json"])
    expect((await leaver.leave(["--export", file, "--yes"])).error).toMatch(
      /^Nothing was saved or deleted/,
    );
  expect(await statusOf(leaver)).toBe(200);

  expect((await leaver.leave(["--yes"])).out).toBe("@south is deleted.\n");
  expect(readdirSync(leaver.folder)).toEqual(["games.json"]);
});
