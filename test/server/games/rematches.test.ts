import { expect, it } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";

let time = Date.UTC(2030, 0, 1);
const api = useServer({}, { now: () => time });
const rematch = (player, key?) => api.act(player, "rematch", {}, key && { "idempotency-key": key });

async function finishedGame(body = {}) {
  const game = await api.createRemote(body);
  await api.act(game.host, "resign");
  return game;
}

it("leads both players' requests to one game, which starts when both have asked", async () => {
  const { host, guest } = await finishedGame();
  const first = await rematch(guest);
  expect([first.status, first.body.status, first.body.you.seats]).toEqual([201, "waiting", [0]]);
  expect(first.body.players.map(({ color }) => color)).toEqual(["yellow", "red"]);
  expectProblem(await api.post(`/v1/games/${first.body.id}/join`), 409, "seat_taken");
  const second = await rematch(host);
  expect([second.status, second.body.id, second.body.status]).toEqual([
    200,
    first.body.id,
    "playing",
  ]);
  await api.play({ id: first.body.id, token: guest.token }, "4");
});

it("makes a new game after one was declined, while a retry still gives the declined one", async () => {
  const { host, guest } = await finishedGame();
  const { body: declined } = await rematch(host, "k");
  await api.act({ id: declined.id, token: guest.token }, "abort");

  const again = await rematch(guest);
  expect([again.status, again.body.status]).toEqual([201, "waiting"]);
  expect((await rematch(host, "k")).body).toMatchObject({ id: declined.id, status: "finished" });
  expect((await rematch(host)).body).toMatchObject({ id: again.body.id, status: "playing" });
});

it("neither makes another game nor joins the opponent's on a retry whose game was deleted", async () => {
  const { host, guest } = await finishedGame();
  const { body: deleted } = await rematch(host, "k");
  await api.send("DELETE", `/v1/games/${deleted.id}`, { token: host.token });
  expectProblem(await rematch(host, "k"), 409, "not_allowed", /deleted.*new Idempotency-Key/);

  const { body: theirs } = await rematch(guest);
  expectProblem(await rematch(host, "k"), 409, "not_allowed", /deleted/);
  expect((await api.read(theirs)).status).toBe("waiting");
});

it("recognises the retry of a request that joined, and leaves its key free in the new game", async () => {
  const { host, guest } = await finishedGame({ clock: { perMove: 5 } });
  const { body: next } = await rematch(guest);
  await rematch(host, "k");
  const inNext = { id: next.id, token: host.token };
  expect(
    (await api.act(inNext, "draw", { action: "offer" }, { "idempotency-key": "k" })).body.offer.by,
  ).toBe(1);

  for (let second = 0; second <= 60; second++) {
    time += 1000;
    await api.get("/health");
  }
  await expect.poll(async () => (await api.read(next)).result?.reason).toBe("aborted");
  expect((await rematch(host, "k")).body.id).toBe(next.id);
  expect((await rematch(host, "new")).status).toBe(201);
});
