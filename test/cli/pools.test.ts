import { expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { newUser } from "../support/command.ts";

const api = useServer();

it("rates a tournament in its pool, and shows that pool's leaderboard", async () => {
  const teacher = newUser({ FLIPDROP: api.url });
  const pool = ["--pool", "Class 7b"];
  const leaders = async () => (await teacher(["leaderboard", "connect-four", ...pool])).out;
  const settings = ["connect-four", "--open", "--games", "1", "--per-move", "3600", ...pool];
  const [, id] = /Id: (\w+)/.exec((await teacher(["tournament", "create", ...settings])).out);
  expect(await leaders()).toMatch(/takes a rated game in that pool/);

  const players = { north: await api.player("north"), south: await api.player("south") };
  for (const { token } of Object.values(players))
    await api.post(`/v1/tournaments/${id}/join`, token);
  await teacher(["tournament", "start"]);
  const [gameId] = (await api.get(`/v1/tournaments/${id}`)).body.playing;
  const names = (await api.read({ id: gameId })).players.map(({ username }) => username);
  const seats = names.map((name) => ({ id: gameId, token: players[name].token }));
  await api.begin(seats);
  await api.act(seats[1], "resign");

  expect((await leaders()).split("\n")).toEqual([
    "Rank  Rating  Games  Player",
    `1     1662    1      @${names[0]}`,
    `2     1338    1      @${names[1]}`,
    "",
  ]);
});
