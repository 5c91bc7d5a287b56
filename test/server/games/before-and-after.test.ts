// What a game says of how it was called off or lost on time, its invitations, and its drawn opening.
import { describe, expect, it } from "vitest";
import { expectProblem, serverWithTime, useServer } from "../../support/api.ts";

const api = useServer();

describe("an invitation", () => {
  const invite = () => api.create({ kind: "othello", players: [{}, { control: "invite" }] });
  const invitesOf = async ({ id }, token) =>
    (await api.get(`/v1/games/${id}/invites`, token)).body.invites;
  const join = ({ id }, code) => api.post(`/v1/games/${id}/join`, undefined, { code });

  it.each([0, 1])(
    "has a code for each device of its host, and lets in one guest",
    async (first) => {
      const host = await invite();
      const { body: device } = await api.post("/v1/me/tokens", host.token);
      expect(await invitesOf(host, host.token)).toEqual(host.invites);
      const codes = [host.invites[0].code, (await invitesOf(host, device.token))[0].code];
      expectProblem(await join(await invite(), codes[first]), 403, "invite_invalid");
      expect((await join(host, codes[first])).status).toBe(200);
      expectProblem(await join(host, codes[1 - first]), 403, "invite_invalid", /has been used/);
      expect(await invitesOf(host, device.token)).toEqual([]);
    },
  );
});

it.each([0, 1])("says that seat %i called a challenge off, also after a restart", async (seat) => {
  const players = [await api.player(), await api.player()];
  const { id } = await api.create(
    { kind: "othello", players: [{}, { control: "open", player: players[1].playerId }] },
    players[0].token,
  );
  expect((await api.act({ ...players[seat], id }, "abort")).body.abortedBy).toBe(seat);
  await api.restart();
  expect((await api.read({ id })).abortedBy).toBe(seat);
});

it("lets nobody take back a move of a drawn opening, but any after it, and any of a rematch", async () => {
  const game = await api.create({ kind: "connect-four", opening: { plies: 4 } });
  const takeBack = (id = game.id) => api.act({ ...game, id }, "takeback", { action: "offer" });
  expectProblem(await takeBack(), 409, "not_allowed", /no move to take back/);
  await api.play(game, game.legalMoves[0]);
  expect((await takeBack()).body.ply).toBe(4);

  await api.act(game, "resign");
  const { id } = (await api.act(game, "rematch")).body;
  await api.play({ ...game, id }, "4");
  expect((await takeBack(id)).body.ply).toBe(0);
});

it.each([{ initial: 60 }, { perMove: 60 }])(
  "has no time left after a loss on %j",
  async (clock) => {
    const { server, pass } = await serverWithTime();
    const game = await server.create({ kind: "connect-four", clock });
    await server.play(game, "4", "4");
    await pass(61_000);
    await expect.poll(async () => (await server.read(game)).result?.reason).toBe("timeout");
    expect((await server.read(game)).clock.remainingMs).toEqual([0, 60_000]);
  },
);
