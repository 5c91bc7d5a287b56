import { expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { expectProblem, ownServer, useServer } from "../../support/api.ts";

const api = useServer();

it("gives each game's latest event at once and after every change, and tells of one that is gone", async () => {
  const [first, second] = [
    await api.create({ kind: "connect-four", moves: "12" }),
    await api.create({ kind: "othello" }),
  ];
  const watched = new Flipdrop(api.url).watch([first.id, second.id, first.id]);
  const next = async () => (await watched.next()).value;
  expect([await next(), await next()]).toMatchObject([
    { version: 3, move: "2", game: { id: first.id } },
    { version: 1, game: { id: second.id } },
  ]);
  await api.play(second, "d3");
  expect(await next()).toMatchObject({ version: 2, move: "d3" });
  await api.send("DELETE", `/v1/games/${first.id}`, { token: first.token });
  expect(await next()).toEqual({ type: "missing", id: first.id });
  await watched.return(undefined);
  await expect.poll(() => api.server.platform.http.openReplies.count).toBe(0);
});

it("counts as one stream for each game, and takes 100 at most", async () => {
  const server = await ownServer({ RATE_LIMIT: "300" });
  const ids = (count) =>
    Array.from({ length: count }, (_, id) => String(id).padStart(32, "0")).join();
  expectProblem(await server.get(`/v1/events?games=${ids(11)}`), 429, "rate_limited");
  for (const games of [ids(101), "", "other"])
    expectProblem(
      await server.get(`/v1/events?games=${games}`),
      400,
      "invalid_request",
      /1 to 100/,
    );
});

it("sends heartbeats as often as it is asked to", async () => {
  const { id } = await api.create({ kind: "othello" });
  const reply = await fetch(`${api.url}/v1/events?games=${id}&heartbeat=1`, {
    signal: AbortSignal.timeout(14_000),
  });
  let text = "";
  for await (const chunk of reply.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.endsWith(":\n\n:\n\n")) break;
  }
  expect(text).toContain(id);
});
