import { expect, it } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";
import { CONTEST } from "../../support/tournaments.ts";

const api = useServer();
const WAITING = { moves: "f5", players: [{ control: "open" }, { control: "open" }] };

it.each([
  ["POST", "/moves", { moves: "f5" }, { move: "d6" }],
  ["POST", "/pass", { moves: OTHELLO.blackMustPass }],
  ["POST", "/resign", { moves: "f5" }],
  ["POST", "/draw", { moves: "f5" }, { action: "offer" }],
  ["POST", "/takeback", { moves: "f5" }, { action: "offer" }],
  ["POST", "/join", WAITING],
  ["POST", "/abort", WAITING],
  ["POST", "/rematch", { moves: OTHELLO.shortest }],
  ["DELETE", "", { moves: "f5" }],
])(
  "%s /games/{id}%s acts only on the version in If-Match, and its retry succeeds",
  async (method, path, setup, body?) => {
    const { id, token, version } = await api.create({ kind: "othello", ...setup });
    const send = (tag, more = {}) =>
      api.send(method, `/v1/games/${id}${path}`, {
        token,
        body,
        headers: { "if-match": tag, ...more },
      });
    for (const stale of [`"${version - 1}"`, `"${version}0"`, "nonsense"])
      expectProblem(await send(stale), 412, "precondition_failed", new RegExp(`"${version}"`));
    const { headers, body: game } = await api.get(`/v1/games/${id}`, token);
    expect(game.version).toBe(version);
    for (const _ of [1, 2])
      expect((await send(headers.etag, { "idempotency-key": "k" })).ok).toBe(true);
  },
);

it.each(["*", '"1"', 'W/"1"', '"7", "1-m"'])("takes If-Match: %s for version 1", async (tag) => {
  const game = await api.create({ kind: "othello" });
  expect((await api.act(game, "moves", { move: "f5" }, { "if-match": tag })).status).toBe(200);
});

it("lets one of two moves through that name the same version", async () => {
  const game = await api.create({ kind: "connect-four" });
  const replies = await Promise.all(
    [1, 2].map((move) => api.act(game, "moves", { move }, { "if-match": '"1"' })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 412]);
});

it("refuses If-Match on a write that has no ETag", async () => {
  const { id, token } = (await api.post("/v1/tournaments", undefined, CONTEST)).body;
  const reply = await api.post(`/v1/tournaments/${id}/cancel`, token, {}, { "if-match": '"1"' });
  expectProblem(reply, 412, "precondition_failed", /no ETag/);
  expect((await api.get(`/v1/tournaments/${id}`)).body.status).toBe("open");
});
