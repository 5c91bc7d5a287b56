import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { decliningFlag } from "../../src/cli/connect/challenge-filter.ts";
import { Flipdrop } from "../../src/client/index.ts";
import { ADMIN_TOKEN, useServer } from "../support/api.ts";
import { execute } from "../support/databases.ts";
import {
  jsonLines,
  launch,
  lineEngine,
  ownEngine,
  runCommand,
  STRICT_GTP,
} from "../support/engines.ts";
import { newDataFolder } from "./play/support.ts";

const api = useServer({ ADMIN_TOKEN });

/** Connects an engine as a new player, and gives a client that can challenge it. */
async function connect(engine, ...flags) {
  const { token, playerId } = await api.player();
  const running = launch(["connect", engine, "--server", api.url, ...flags], {
    env: { FLIPDROP_TOKEN: token },
  });
  await running.sees(/plays on/);
  const rival = new Flipdrop(api.url);
  const challenge = (more = {}) =>
    rival.createGame({
      kind: "connect-four",
      players: [{}, { control: "open", player: playerId }],
      ...more,
    });
  return { running, rival, challenge, token, playerId };
}

/** Plays the last legal move, until the game is over or has that many plies. */
async function playOut(client, id, plies = Infinity) {
  let game = await client.getGame(id, { wait: 50 });
  while (!game.result && game.ply < plies)
    game = await client.move(id, game.legalMoves.at(-1), { wait: 50 });
  return game;
}

it.each([
  [
    "level:2",
    { kind: "othello", rules: { size: 6, autoPass: true }, clock: { initial: 60, increment: 1 } },
  ],
  [
    ownEngine("gtp", 2),
    {
      kind: "connect-four",
      rules: { events: [{ type: "shuffle", chance: 0.5 }] },
      clock: { perMove: 30 },
    },
  ],
  [
    ownEngine("nboard", 2),
    { kind: "othello", rules: { size: 4 }, position: { rows: "..../.OX./.XXX/....", turn: 1 } },
  ],
  [STRICT_GTP, { kind: "othello", moves: "d3c3b3b2f5a3a1c1" }],
])("accepts a challenge and plays it out, with engine %#", async (engine, settings) => {
  const { running, rival, challenge } = await connect(engine);
  const { result } = await playOut(rival, (await challenge(settings)).id);
  expect(result.reason).toMatch(/discs|connection|board-full/);
  await running.sees(/started against .*\n.*: (won|lost|drawn) \(.*\)\.\n$/);
});

it("plays several games at once, each with its own process, while further challenges wait", async () => {
  const file = join(newDataFolder(), "turns");
  const { rival, challenge } = await connect(lineEngine("record", file), "--concurrency", "2");
  const games = [];
  for (let count = 0; count < 3; count++) games.push(await challenge({ clock: { perMove: 40 } }));
  await Promise.all(games.slice(0, 2).map(({ id }) => playOut(rival, id, 2)));
  expect((await api.read(games[2])).status).toBe("waiting");
  await Promise.all(games.map(({ id }) => playOut(rival, id)));
  const turns = jsonLines(readFileSync(file, "utf8"));
  expect(new Set(turns.map(({ pid, game }) => `${pid} ${game.id}`)).size).toBe(3);
  expect(new Set(turns.map(({ pid }) => pid)).size).toBe(3);
  for (const { game, token } of turns) {
    expect([token, game.you.seats, game.moves.length]).toEqual([undefined, [1], game.ply]);
    expect(game.timeMs).toSatisfy((ms) => ms > 20_000 && ms < 40_000);
  }
});

it("declines what its flags or its engine rule out, and says why", async () => {
  const { running, rival, challenge } = await connect(
    STRICT_GTP,
    "--min-time",
    "30",
    "--max-time",
    "600",
    "--casual",
  );
  const othello = { kind: "othello", clock: { initial: 60 } };
  for (const [settings, reason] of [
    [{ ...othello, clock: { perMove: 5 } }, /by --min-time/],
    [{ kind: "othello" }, /by --max-time/],
    [{ ...othello, rules: { misere: true } }, /cannot be told of these rules: misere/],
    [
      { ...othello, position: { rows: `${".".repeat(27)}OXX${".".repeat(34)}`, turn: 1 } },
      /cannot be given a start position/,
    ],
  ]) {
    const { id } = await challenge(settings);
    expect((await rival.getGame(id, { wait: 50 })).result.reason).toBe("aborted");
    await running.sees(reason);
  }
  expect((await rival.getGame((await challenge(othello)).id, { wait: 50 })).status).toBe("playing");
});

it.each([
  [["--kind", "othello"], {}],
  [["--from", "@somebody,else"], {}],
  [["--rated"], {}],
  [["--usual-rules"], { rules: { width: 8 } }],
  [["--usual-rules"], { moves: "44" }],
  [["--no-challenges"], {}],
])("declines by %j a challenge with %j", async (flags, settings) => {
  const { running, challenge } = await connect("level:1", ...flags);
  await challenge(settings);
  await running.sees(`by ${flags[0]}.`);
});

it.each([
  ["Zq3xK0aB-cD_eFgH1iJkLm", null],
  ["@NORTH", null],
  ["zq3xk0ab-cd_efgh1ijklm", "--from"],
])("matches --from %s against the challenger's id and username", (name, flag) => {
  const challenger = { player: "Zq3xK0aB-cD_eFgH1iJkLm", username: "North" };
  expect(decliningFlag({}, challenger, { challenges: true, from: [name] })).toBe(flag);
});

it("declines offers, and accepts a rematch", async () => {
  const { rival, challenge } = await connect("level:1");
  const { id } = await challenge();
  await playOut(rival, id, 2);
  for (const offer of ["draw", "takeback"]) {
    await rival[offer](id, "offer");
    await expect.poll(() => api.read({ id })).toMatchObject({ offer: null, ply: 2, result: null });
  }
  await rival.resign(id);
  expect(await rival.rematch(id, { wait: 50 })).toMatchObject({ status: "playing", ply: 1 });
});

it("starts a crashed engine again, and resigns if it cannot move twice", async () => {
  const once = await connect(lineEngine("crash-once", join(newDataFolder(), "crashed")));
  expect((await playOut(once.rival, (await once.challenge()).id)).result.reason).toBe("connection");
  await once.running.sees(/exited with code 3/);
  const always = await connect(
    `line:'${process.execPath}' -e 'process.stdin.on("data", () => console.log("nonsense"))'`,
  );
  expect((await playOut(always.rival, (await always.challenge()).id)).result).toEqual({
    winner: 0,
    reason: "resignation",
  });
  await always.running.sees(/\| nonsense/);
});

it("carries on through a restart of the server, and one of its own", async () => {
  const folder = newDataFolder();
  const start = () =>
    launch(["connect", "level:1", "--server", api.url, "--username", "steady"], { folder });
  const first = start();
  await first.sees(/as @steady/);
  const rival = new Flipdrop(api.url);
  const challenge = () =>
    rival.createGame({ kind: "othello", players: [{}, { control: "open", player: "steady" }] });
  const { id } = await challenge();
  await playOut(rival, id, 4);
  await api.restart(() => first.sees(/connection is lost/));
  const { legalMoves } = await playOut(rival, id, 8);
  first.child.kill("SIGINT");
  expect((await first.ended).status).toBe(0);

  await rival.move(id, legalMoves[0]);
  const waiting = await challenge();
  start();
  for (const each of [id, waiting.id])
    expect((await playOut(rival, each)).result.reason).toBe("discs");
});

it("carries on when a restore has taken its last event back", async () => {
  const { running, rival, challenge, playerId } = await connect("level:1");
  const { id } = await challenge();
  await playOut(rival, id, 2);
  await api.restart(async () => {
    await execute(api.database.url, `DELETE FROM "PlayerEvent" WHERE "playerId" = '${playerId}'`);
    await running.sees(/connection is lost/);
  });
  for (const game of [{ id }, await challenge()])
    expect((await playOut(rival, game.id)).status).toBe("finished");
});

it("enters a tournament, plays it, and ends with the standings", async () => {
  const { tournaments } = new Flipdrop(api.url);
  const { id, code } = await tournaments.create({
    name: "Cup",
    kind: "connect-four",
    format: "round-robin",
    clock: { perMove: 30 },
    gamesPerPairing: 4,
    concurrency: 3,
  });
  const entrants = [
    launch(["connect", "Ours=level:3", "--join", tournaments.link(id, code), "--concurrency", "1"]),
    launch([
      "connect",
      `Theirs=${lineEngine()}`,
      "--server",
      api.url,
      "--join",
      id,
      "--code",
      code,
    ]),
  ];
  await Promise.all(entrants.map(({ sees }) => sees(/Joined Cup/)));
  await tournaments.start(id);
  for (const { ended } of entrants)
    expect(await ended).toMatchObject({
      status: 0,
      out: expect.stringMatching(/Cup is finished\.\nRow +Rank.*Ours/s),
    });
  expect((await tournaments.standings(id)).standings).toEqual(
    Array(2).fill(expect.objectContaining({ games: 4, forfeits: 0 })),
  );
});

it("frees the place of a game that is deleted while the engine thinks", async () => {
  const script = 'process.stdin.on("data", () => setTimeout(console.log, 1000, "1"))';
  const { running, rival, challenge } = await connect(
    `line:'${process.execPath}' -e '${script}'`,
    "--concurrency",
    "1",
  );
  const { id } = await challenge();
  await rival.getGame(id, { wait: 50 });
  await rival.move(id, "4");
  await new Promise((resume) => setTimeout(resume, 400));
  await new Flipdrop(api.url, { token: ADMIN_TOKEN }).admin.removeGame(id);
  expect((await rival.getGame((await challenge()).id, { wait: 50 })).status).toBe("playing");
  await running.sees(/deleted/);
});

it("ends when its token is revoked", async () => {
  const { running, token } = await connect("level:1");
  const owner = new Flipdrop(api.url, {
    token: (await new Flipdrop(api.url, { token }).me.addToken()).token,
  });
  await owner.me.revokeToken((await owner.me.listTokens())[0].id);
  expect(await running.ended).toMatchObject({ status: 1, error: expect.stringMatching(/token/) });
});

it.each([
  [["line:no-such-program"], /is not found/],
  [[`line:'${process.execPath}' missing.js`], /exited with code 1.*\| .*MODULE_NOT_FOUND/s],
  [["level:1", "--token", "wrong"], /token/],
  [
    ["level:1", "--token", "secret", "--join", `http://127.0.0.1:1/#tournament=${"a".repeat(32)}`],
    /the token is for/,
  ],
  [["level:1", "--join", "cup"], /--join/],
  [["level:1", "--join", "a".repeat(32)], /no tournament/i],
])("refuses %j", async (args, cause) => {
  expect(await runCommand(["connect", ...args, "--server", api.url])).toMatchObject({
    status: 1,
    error: expect.stringMatching(cause),
  });
});
