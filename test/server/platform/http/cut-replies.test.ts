// HTTP/1.0 ends a streamed body by closing the connection, so only a reset tells of a cut.
import { once } from "node:events";
import { connect } from "node:net";
import { expect, it } from "vitest";
import { ownServer } from "../../../support/api.ts";
import { holdExports } from "../../../support/held-exports.ts";

/** Starts an export over HTTP/1.0 and waits for its first bytes. */
async function startExport() {
  const api = await ownServer({ LOG_LEVEL: "silent" });
  const { token } = await api.create({ kind: "othello" });
  const held = holdExports(api);
  const socket = connect(Number(new URL(api.url).port), "127.0.0.1");
  socket.write(`GET /v1/exports HTTP/1.0\r\nAuthorization: Bearer ${token}\r\n\r\n`);
  const ending = once(socket, "end").then(
    () => "closed",
    (error) => error.code,
  );
  await once(socket, "data");
  return { api, held, ending };
}

it("closes the connection after a whole export", async () => {
  const { held, ending } = await startExport();
  held.finish();
  expect(await ending).toBe("closed");
});

it("resets the connection when an export fails", async () => {
  const { held, ending } = await startExport();
  held.fail();
  expect(await ending).toBe("ECONNRESET");
});

it("resets the connection when the server stops during an export", async () => {
  const { api, ending } = await startExport();
  await api.restart();
  expect(await ending).toBe("ECONNRESET");
});
