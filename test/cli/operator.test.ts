import { expect, it } from "vitest";
import { ADMIN_TOKEN, ownServer, serverWithTime } from "../support/api.ts";
import { newUser } from "../support/command.ts";
import { CONTEST } from "../support/tournaments.ts";

const DAY_MS = 24 * 60 * 60_000;
const MINUTE = /\d{4}-\d\d-\d\d \d\d:\d\d/g;

function adminOf({ url }) {
  const run = newUser({ FLIPDROP: url, ADMIN_TOKEN });
  return (line, input = "") => run(["admin", ...line.split(" ")], input);
}

/** The cells of each line, with times left out. */
const cellsOf = ({ out }) =>
  out
    .replace(MINUTE, "TIME")
    .trimEnd()
    .split("\n")
    .map((line) => line.trim().split(/ {2,}/));

it.each(["-V8qFLVc21-yS-pl_G7v-w", "-h8qFLVc21-yS-pl_G7v-w"])(
  "takes %s for a player's id, and not for a flag",
  async (id) => {
    const admin = adminOf(await ownServer({ ADMIN_TOKEN }));
    expect(await admin(`ban ${id}`)).toMatchObject({
      status: 1,
      error: expect.stringMatching(/No player/),
    });
  },
);

it("shows totals, players and games as tables, and resets a player", async () => {
  const api = await ownServer({ ADMIN_TOKEN });
  const admin = adminOf(api);
  const [alice, alina, bob] = [
    await api.player("alice"),
    await api.player("alina"),
    await api.player(),
  ];
  const [game] = await api.pair(alice, bob);
  await api.post("/v1/admin/players/alina/ban", ADMIN_TOKEN);

  expect(cellsOf(await admin("stats"))).toEqual([
    ["Players", "3", "2 with a username, 3 active in the last day, 1 banned"],
    ["Games", "1", "0 waiting, 1 in play"],
    ["Tournaments", "0", "0 open, 0 running"],
    ["Database", expect.stringMatching(/^0\.\d MB$/)],
  ]);
  expect(cellsOf(await admin("players --name ALI --limit 1")).slice(1)).toEqual([
    [alice.playerId, "alice", "TIME", "TIME"],
    ["There are more. Add --cursor=alice"],
  ]);
  expect(cellsOf(await admin("players --name ALI --cursor=alice")).slice(1)).toEqual([
    [alina.playerId, "alina", "TIME", "TIME", "banned"],
  ]);
  expect(cellsOf(await admin(`player ${bob.playerId}`))).toContainEqual(["Games", "1"]);
  expect(cellsOf(await admin("games --player alice --status playing"))[1]).toEqual([
    game.id,
    "TIME",
    "connect-four",
    "playing",
    "0",
    "unlisted",
    `@alice vs Yellow (${bob.playerId})`,
  ]);
  expect((await admin("games --kind othello")).out).toBe("No games were found.\n");

  expect((await admin("reset alice")).error).toMatch(/^Give --username, --ratings or both/);
  expect((await admin("reset alice --username --ratings")).out).toBe(
    `${alice.playerId} now has no username and no ratings.\n`,
  );
});

it("finds the tournament that keeps the bots busy, stops it and removes it", async () => {
  const api = await ownServer({ ADMIN_TOKEN });
  const admin = adminOf(api);
  const settings = {
    ...CONTEST,
    kind: "othello",
    name: "Endless",
    gamesPerPairing: 200,
    concurrency: 2,
    openings: [],
  };
  const { id, token, playerId } = (await api.post("/v1/tournaments", undefined, settings)).body;
  for (const level of [9, 10]) await api.post(`/v1/tournaments/${id}/entrants`, token, { level });
  await api.post(`/v1/tournaments/${id}/start`, token);

  await expect
    .poll(async () => cellsOf(await admin("stats")), { timeout: 60_000 })
    .toContainEqual([id, "2", playerId, "Endless"]);
  expect((await admin(`remove-tournament ${id}`)).error).toMatch(/Cancel it first/);
  expect((await admin(`cancel-tournament ${api.url}/#tournament=${id}`)).out).toBe(
    "Endless is cancelled.\n",
  );
  expect(cellsOf(await admin("tournaments --status cancelled"))[1]).toEqual([
    id,
    "TIME",
    "cancelled",
    "2",
    playerId,
    "Endless",
  ]);
  expect((await admin(`remove-tournament ${id}`)).out).toBe("The tournament is removed.\n");
  expect((await api.get("/v1/admin/stats", ADMIN_TOKEN)).body).toMatchObject({
    tournaments: 0,
    playingGames: 0,
  });
});

it("shows what pruning would take, and deletes it only on a yes", async () => {
  const { server: api, pass } = await serverWithTime({ ADMIN_TOKEN });
  const admin = adminOf(api);
  const { id } = await api.create({ kind: "othello" });
  await pass(31 * DAY_MS);

  expect((await admin("prune --idle-days 40")).out).toMatch(/^Nothing .* 40 days\.\n$/);
  expect(cellsOf(await admin("prune --idle-days 30 --dry-run", "y\n"))).toEqual([
    ["These have been untouched for 30 days, and would go:"],
    ["1", "unfinished games"],
    ["0", "tournaments that never began"],
    ["0", "old events of players"],
    ["1", "anonymous players with nothing else"],
  ]);
  for (const input of ["", "\n", "yes please\nNO\n"])
    expect(await admin("prune --idle-days 30", input)).toMatchObject({
      status: 1,
      error: "Nothing was deleted.\n",
    });
  expect((await api.get(`/v1/games/${id}`)).status).toBe(200);

  expect((await admin("prune --idle-days 30", " Y\r\n")).out).toMatch(
    /Deleted:\n +1 +unfinished games/,
  );
  expect((await api.get(`/v1/games/${id}`)).status).toBe(404);
});
