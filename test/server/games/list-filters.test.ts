import { expect, it } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";
import { CONTEST } from "../../support/tournaments.ts";

const api = useServer();

const listed = async (query, token?) =>
  (await api.get(`/v1/games?${query}`, token)).body.games.map(({ id }) => id);

/** @returns A waiting, a playing and a finished game of one player, newest first. */
async function oneOfEach(token, more = {}) {
  const create = (players?) => api.create({ kind: "othello", players, ...more }, token);
  const finished = await create();
  await api.act(finished, "resign");
  const playing = await create();
  const waiting = await create([{}, { control: "open" }]);
  return [waiting.id, playing.id, finished.id];
}

it("takes several statuses, however they are typed", async () => {
  const { token } = await api.player();
  const [waiting, playing, finished] = await oneOfEach(token);
  for (const status of ["waiting,playing", "Playing,+waiting,", "waiting&status=playing"])
    expect(await listed(`scope=mine&status=${status}`, token)).toEqual([waiting, playing]);
  expect(await listed("scope=mine&status=finished,finished", token)).toEqual([finished]);
  for (const status of ["", "playing,over"]) {
    const reply = await api.get(`/v1/games?status=${status}`);
    expectProblem(reply, 400, "invalid_request", /status.*waiting, playing, finished/);
  }
});

it("narrows a list to ids, with its other filters, its search and its pages", async () => {
  const [own, other] = [await api.player(), await api.player()];
  const [waiting, playing, finished] = await oneOfEach(own.token, {
    visibility: "public",
    tag: "picked",
  });
  const [unlisted] = await oneOfEach(other.token);
  const ids = `ids=${[finished, unlisted, waiting.toUpperCase(), "0".repeat(waiting.length)]}`;
  expect(await listed(ids)).toEqual([waiting, finished]);
  expect(await listed(`${ids}&ids=${playing}&status=playing`)).toEqual([playing]);
  expect(await listed(`${ids}&scope=mine`, other.token)).toEqual([unlisted]);
  expect((await api.get(`/v1/games?${ids}&event=picked`)).body).toMatchObject({
    games: [{ id: waiting }, { id: finished }],
    total: 2,
  });
  const { next } = (await api.get(`/v1/games?${ids}&limit=1`)).body;
  expect(await listed(`${ids}&cursor=${next}`)).toEqual([finished]);
  expectProblem(await api.get("/v1/games?ids=a/b"), 400, "invalid_request", /ids/);
});

it("narrows the list of tournaments in the same ways", async () => {
  const { token } = await api.player();
  const create = async () => (await api.post("/v1/tournaments", token, CONTEST)).body.id;
  const [cancelled, open] = [await create(), await create()];
  await api.post(`/v1/tournaments/${cancelled}/cancel`, token);
  const tournaments = async (query) =>
    (await api.get(`/v1/tournaments?scope=mine&${query}`, token)).body.tournaments.map(
      ({ id }) => id,
    );
  expect(await tournaments("status=running,cancelled")).toEqual([cancelled]);
  expect(await tournaments(`ids=${open}`)).toEqual([open]);
});

it("finds rated games, and those of your games in which another player sits", async () => {
  const [own, friend, other] = [
    await api.player("own"),
    await api.player("friend"),
    await api.player("other"),
  ];
  const paired = async (...seats) => (await api.pair(...seats))[0].id;
  const rated = await paired(own, friend, { rated: true, visibility: "public" });
  const casual = await paired(friend, own);
  const withOther = await paired(own, other);
  await paired(friend, other, { rated: true });
  const reserved = [{}, { control: "open", player: "friend" }];
  const unanswered = (await api.create({ kind: "othello", players: reserved }, own.token)).id;

  const mine = (query) => listed(`scope=mine&${query}`, own.token);
  expect(await mine("player=Friend")).toEqual([casual, rated]);
  expect(await mine(`player=${other.playerId}`)).toEqual([withOther]);
  expect(await mine("rated=true")).toEqual([rated]);
  expect(await mine("rated=false")).toEqual([unanswered, withOther, casual]);
  expect(await mine("player=friend&rated=false")).toEqual([casual]);
  expect(await listed("rated=true")).toEqual([rated]);
  expect(await listed("rated=false&player=own")).toEqual([]);
  expect((await api.get("/v1/exports?rated=true&format=json", own.token)).body).toHaveLength(1);
  expectProblem(await api.get("/v1/games?scope=mine&player=nobody", own.token), 404, "not_found");
});
