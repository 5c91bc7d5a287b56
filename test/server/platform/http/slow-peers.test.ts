import { once } from "node:events";
import { connect, createServer } from "node:net";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { expectProblem, useServer } from "../../../support/api.ts";
import { newSqlite } from "../../../support/databases.ts";

const api = useServer();

it.concurrent("drops a stream whose reader has stopped reading", async () => {
  const game = await api.create({ kind: "connect-four", rules: { width: 12, height: 12 } });
  // A local socket's buffer is small enough for one game's events to fill; TCP's on loopback is not.
  const scratch = newSqlite();
  const door = createServer((socket) => api.server.app.server.emit("connection", socket)).listen(
    scratch.path,
  );
  const reader = connect(scratch.path).pause();
  const [served] = await once(door, "connection");
  const dropped = once(served, "close");
  reader.write(
    `GET /v1/games/${game.id}/events HTTP/1.1\r\nHost: x\r\nAccept: text/event-stream\r\n\r\n`,
  );

  let mostBuffered = 0;
  for (let round = 0; round < 200; round++) {
    await api.play(game, "1");
    await api.act(game, "takeback", { action: "offer" });
    mostBuffered = Math.max(mostBuffered, served.writableLength);
  }
  await dropped;
  expect(mostBuffered).toBeGreaterThan(0);
  expect(mostBuffered).toBeLessThan(served.writableHighWaterMark + 4096);
  reader.destroy();
  door.close();
  await scratch.remove();
});

it.concurrent("cuts off a request that never finishes arriving", async () => {
  const socket = connect(Number(new URL(api.url).port), "127.0.0.1");
  socket.write("GET /health HTTP/1.1\r\nHost: x\r\n");
  expect(await text(socket)).toMatch(/^HTTP\/1.1 400 .*too long to arrive/s);
});

const stall = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2200);

it("serves at once after one long stall", async () => {
  stall();
  for (let tries = 0; tries < 3; tries++) expect((await api.get("/v1/kinds")).status).toBe(200);
});

it("sheds requests while it is overloaded, and then recovers", async () => {
  const stalling = setInterval(stall);
  let response = await api.get("/v1/kinds");
  for (let tries = 0; response.status === 200 && tries < 5; tries++)
    response = await api.get("/v1/kinds");
  clearInterval(stalling);
  expectProblem(response, 503, "busy", /overloaded/);
  expect(response.headers["retry-after"]).toBe("1");
  await expect.poll(async () => (await api.get("/v1/kinds")).status).toBe(200);
});
