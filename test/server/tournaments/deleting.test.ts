import { expect, it } from "vitest";
import { feedRow } from "../../../src/server/platform/feed/repository.ts";
import { ADMIN_TOKEN, expectProblem, useServer } from "../../support/api.ts";
import { everyRow } from "../../support/erasure.ts";
import { openTournament } from "../../support/tournaments.ts";

const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });
const remove = (id, token, headers = {}) =>
  api.send("DELETE", `/v1/tournaments/${id}`, { token, headers });

async function expectDirectorAtWork() {
  expect((await (await openTournament(api)).start()).playing).toHaveLength(1);
  expect((await api.get("/health")).body).toEqual({ status: "ok" });
}

it("deletes one that is open, once, and ends the waits for it", async () => {
  const { id, code, organiser, entrants, read } = await openTournament(api);
  const stream = await fetch(`${api.url}/v1/tournaments/${id}/events`);
  const wait = api.get(`/v1/tournaments/${id}?after=${(await read()).version}&wait=30`);
  expectProblem(await remove(id, entrants[0].token), 403, "forbidden");

  for (const _ of ["first try", "retry"])
    expect((await remove(id, organiser.token, { "idempotency-key": "once" })).status).toBe(204);

  await stream.text();
  expectProblem(await wait, 404, "not_found");
  expectProblem(await remove(id, organiser.token), 404, "not_found");
  expectProblem(
    await api.post(`/v1/tournaments/${id}/join`, undefined, { code }),
    404,
    "not_found",
  );
  expect((await entrants[0].tournaments.list({ scope: "mine" })).tournaments).toEqual([]);
  const rows = (await everyRow(api)).filter((row) => row.includes(id));
  expect(rows.filter((row) => /^(Tournament|Entrant)/.test(row))).toEqual([]);
});

it("refuses while it runs, and afterwards leaves its games", async () => {
  const { id, organiser, entrants, start } = await openTournament(api);
  const [game] = (await start()).playing;
  expectProblem(await remove(id, ADMIN_TOKEN), 409, "game_in_progress", /Cancel it first/);
  await entrants[0].resign(game);
  await organiser.tournaments.cancel(id);

  await organiser.tournaments.delete(id);

  expect((await api.read({ id: game })).result.reason).toBe("resignation");
  const { games } = await entrants[0].listGames({ scope: "mine" });
  expect(games.filter(({ result }) => !result)).toEqual([]);
  expect((await api.send("DELETE", `/v1/admin/games/${game}`, { token: ADMIN_TOKEN })).status).toBe(
    204,
  );
  await expectDirectorAtWork();
});

it("lets a rated game be played to its end and count, when its tournament has gone", async () => {
  const players = [await api.player("north"), await api.player("south")];
  const { id, code, organiser, start } = await openTournament(api, { rated: true }, 0);
  for (const { token } of players) await api.post(`/v1/tournaments/${id}/join`, token, { code });
  const game = await api.read({ id: (await start()).playing[0] });
  await organiser.tournaments.cancel(id);
  await organiser.tournaments.delete(id);

  const seats = game.players.map(({ player }) => ({
    id: game.id,
    ...players.find(({ playerId }) => playerId === player),
  }));
  await api.act((await api.begin(seats))[0], "resign");
  const rows = [feedRow({ type: "tournament-changed", subject: id })];
  await api.server.platform.database.groupCommit({ rows });

  expect((await api.get("/v1/me", seats[1].token)).body.ratings["connect-four"].games).toBe(1);
  await expectDirectorAtWork();
});

it("answers those who read or join it at the moment that it goes", async () => {
  const { id, code, organiser } = await openTournament(api);
  const replies = await Promise.all(
    Array.from({ length: 21 }, (_, index) => {
      if (index === 10) return remove(id, organiser.token);
      return index % 2
        ? api.get(`/v1/tournaments/${id}`)
        : api.post(`/v1/tournaments/${id}/join`, undefined, { code, name: `Late ${index}` });
    }),
  );
  expect(
    replies.filter(({ status }) => ![200, 404].includes(status)).map(({ status }) => status),
  ).toEqual([204]);
  expectProblem(await api.get(`/v1/tournaments/${id}`), 404, "not_found");
});
