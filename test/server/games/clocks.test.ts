import { describe, expect, it } from "vitest";
import { callerWith } from "../../../src/server/platform/caller.ts";
import { expectProblem, useServer } from "../../support/api.ts";
import { onPostgresql } from "../../support/databases.ts";
import { openStream } from "../../support/stream.ts";

let time = Date.UTC(2030, 0, 1);
const api = useServer({}, { now: () => time });

/** Lets time pass with the server running: a longer step without a heartbeat would be an outage. */
async function run(seconds) {
  for (let second = 0; second < seconds; second++) {
    time += 1000;
    await api.server.features.games.clock.checkHeartbeat();
  }
}

/** On PostgreSQL, a flag that nobody asks about falls half a second late. */
const letFlagFall = () => {
  if (onPostgresql) time += 500;
};

async function runningGame(clock) {
  const { id, host, guest } = await api.createRemote({ clock });
  await api.play(host, "1");
  await api.play(guest, "2");
  return { id, host, guest };
}

const msLeft = ({ clock }) => Date.parse(clock.deadline) - time;

it("shows what each side has, and the deadline", async () => {
  const { host } = await runningGame({ initial: 10, increment: 1 });
  await run(4);
  const game = await api.play(host, "3");
  expect(game.clock).toMatchObject({ initial: 10, increment: 1, remainingMs: [7000, 10_000] });
  expect(msLeft(game)).toBe(10_000);
});

it("lets the flag fall with nobody asking, and announces it once", async () => {
  const { id } = await runningGame({ perMove: 2 });
  const stream = await openStream(api.url, id, {}, "?after=4");
  await run(2);
  letFlagFall();
  await stream.reach(5);
  expect(stream.events).toMatchObject([
    {
      type: "timed-out",
      seat: 0,
      game: { result: { winner: 1, reason: "timeout" }, clock: { deadline: null } },
    },
  ]);
  stream.close();
});

it("refuses a move that arrives too late", async () => {
  const { host } = await runningGame({ perMove: 1 });
  time += 1000;
  expectProblem(await api.act(host, "moves", { move: "3" }), 409, "game_over", /timeout/);
});

it("aborts a game whose first move does not come", async () => {
  const { host } = await api.createRemote({ clock: { initial: 1 } });
  await run(59);
  expect((await api.read(host)).status).toBe("playing");
  await run(1);
  letFlagFall();
  await expect
    .poll(async () => (await api.read(host)).result)
    .toEqual({ winner: null, reason: "aborted" });
});

it("charges nobody for the time that no server ran, and keeps the deadline", async () => {
  const { id, host, guest } = await runningGame({ initial: 10 });
  await run(3);
  const { etag } = (await api.get(`/v1/games/${id}`)).headers;
  await api.restart(() => {
    time += 86_400_000;
  });
  expect(
    msLeft((await api.get(`/v1/games/${id}`, undefined, { "if-none-match": etag })).body),
  ).toBe(7000);
  await run(2);
  expect((await api.play(host, "3")).clock.remainingMs).toEqual([5000, 10_000]);

  await api.restart();
  expect(msLeft(await api.read(guest))).toBe(10_000);
  await run(10);
  letFlagFall();
  await expect
    .poll(async () => (await api.read(guest)).result)
    .toEqual({ winner: 0, reason: "timeout" });
});

it("charges the opponent nothing for an outage that a move has sat through", async () => {
  const { host } = await runningGame({ perMove: 5 });
  const moving = api.server.features.games.play.act(callerWith(host.token), host.id, {
    type: "move",
    move: "3",
  });
  time += 60_000;
  await api.server.features.games.clock.checkHeartbeat();
  await moving;
  expect(msLeft(await api.read(host))).toBe(5000);
});

it("counts an outage that a heartbeat has sat through before it judges a flag", async () => {
  const { host } = await runningGame({ perMove: 5 });
  time += 1000;
  const beating = api.server.features.games.clock.checkHeartbeat();
  time += 60_000;
  expect(
    (
      await api.server.features.games.play.act(callerWith(host.token), host.id, {
        type: "move",
        move: "3",
      })
    ).game.line,
  ).toHaveLength(3);
  await beating;
});

describe("a game that is resigned or drawn", () => {
  let aheadMs = 0;
  const start = Date.now();
  const server = useServer({}, { now: () => start + aheadMs });

  it("keeps what the mover's clock read, in its export too", async () => {
    const game = await server.create({ kind: "connect-four", clock: { initial: 60 } });
    await server.play(game, "1", "2");
    aheadMs += 400;
    expect((await server.act(game, "resign", { seat: 1 })).body.clock.remainingMs).toEqual([
      59_600, 60_000,
    ]);
    const exported = (await server.get(`/v1/games/${game.id}/export`)).text;
    const [copy] = (await server.post("/v1/imports", undefined, exported)).body.games;
    expect((await server.read(copy)).clock.remainingMs).toEqual([59_600, 60_000]);
  });
});
