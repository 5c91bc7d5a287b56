import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";

const api = useServer();
const pgnOf = (count) =>
  Array.from({ length: count }, (_, index) => `[Black "P${index}"]\nf5 d6 *\n`).join("\n");
const importsOf = async ({ token }) => (await api.get("/v1/me/imports", token)).body.imports;
const undo = async ({ token }, { importId }, headers = {}) =>
  (await api.send("DELETE", `/v1/imports/${importId}?counts=true`, { token, headers })).body;

it("lists an import by its file's name, with the games that arrived", async () => {
  const user = await api.player();
  const name = encodeURIComponent("Zoë\u202e\n100%.pgn");
  await api.post(`/v1/imports?fileName=${name}`, user.token, `${pgnOf(2)}\n[Black "B"]\nf5 f5 *`);
  expect(await importsOf(user)).toMatchObject([
    { fileName: "Zoë\ufffd\ufffd100%.pgn", games: 2, records: 3, finished: true },
  ]);
});

it("lists one that was cut off with the games that it has, which its undo deletes", async () => {
  const user = await api.player();
  const leaving = new AbortController();
  fetch(`${api.url}/v1/imports`, {
    method: "POST",
    headers: { authorization: `Bearer ${user.token}` },
    body: pgnOf(40_000),
    signal: leaving.signal,
  }).catch(() => {});
  await expect
    .poll(async () => (await importsOf(user))[0]?.games, { interval: 5 })
    .toBeGreaterThan(0);
  leaving.abort();
  await expect
    .poll(async () => (await api.get("/v1/imports", user.token)).body.imports)
    .toEqual([]);

  const [listed] = await importsOf(user);
  const exported = (await api.get("/v1/exports?format=transcript", user.token)).text;
  const games = exported.match(/f5d6/g).length;
  expect(listed).toMatchObject({ games, records: 40_000, finished: false });
  expect(await undo(user, listed)).toEqual({ deleted: games, kept: 0 });
});

it("says how many games an undo has deleted and kept, and the same to a retry", async () => {
  const user = await api.player();
  const { body: first } = await api.post("/v1/imports", user.token, pgnOf(30));
  const { body: second } = await api.post("/v1/imports", user.token, pgnOf(32));
  for (const _ of ["try", "retry"])
    expect(await undo(user, second, { "idempotency-key": "k" })).toEqual({ deleted: 2, kept: 30 });
  await api.play({ ...first.games[0], token: user.token }, "c3");
  expect(await undo(user, first)).toEqual({ deleted: 29, kept: 1 });
});

const bytesOf = (text) => Buffer.from(text, "latin1");

it.each([
  [/archive, in the zip format\. Unpack/, bytesOf("PK\x03\x04\x14\0\0\0\x08\0games.pgn\xe3\x8a")],
  [/archive, in the gzip format/, gzipSync(pgnOf(1))],
  [/archive, in the 7z format/, bytesOf("7z\xbc\xaf\x27\x1c\0\x04")],
  [
    /archive, in the tar format/,
    bytesOf(`${"a.pgn".padEnd(257, "\0")}${"ustar".padEnd(255, "\0")}${pgnOf(1)}`),
  ],
  [/spreadsheet.*Save it as CSV/, bytesOf("PK\x03\x04\x14\0[Content_Types].xml \xa2\x04")],
  [/is a picture/, bytesOf("\x89PNG\r\n\x1a\n")],
  [/holds binary data/, bytesOf("\x7fELF\x02\x01\x01\0\0\0\0\0\xb7\xff")],
])("asks no charset of a file that is no text: %s", async (cause, bytes) => {
  const headers = { "content-type": "application/octet-stream" };
  const reply = await api.post("/v1/imports", undefined, bytes, headers);
  expectProblem(reply, 422, "unreadable_file", cause);
  expect(reply.text).not.toMatch(/charset/);
});
