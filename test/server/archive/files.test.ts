import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, it, vi } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { MAX_GAME_LENGTH } from "../../../src/formats/files/open-file.ts";
import { MAX_FILE_BYTES, MAX_IMPORT_GAMES } from "../../../src/server/archive/limits.ts";
import { callerWith } from "../../../src/server/platform/caller.ts";
import { expectProblem, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";

const api = useServer();
const elsewhere = useServer();

const PGN = '[Event "Été"]\n[Black "Zoé"]\n[Result "0-1"]\n1. f5 d6 0-1\n';
const many = (count) => `${OTHELLO.drawWithEmpties}\n`.repeat(count);
const newToken = async () => (await api.post("/v1/tokens")).body.token;
const upload = (body, { token = undefined, query = "", server = api, ...headers } = {}) =>
  server.post(`/v1/imports${query}`, token, body, {
    "content-type": "application/octet-stream",
    ...headers,
  });
const countOf = async (token) => (await api.get("/v1/exports", token)).body.length;

describe("POST /v1/imports", () => {
  it("stores the good games for a new token, and lists the bad", async () => {
    const { status, body } = await upload(`${PGN}[Event "B"]\nf5 a1\n[Event "C"]\nf5 *`);
    expect([status, body.format]).toEqual([201, "pgn"]);
    expect(body.rejected).toEqual([
      { index: 1, line: 5, code: "illegal_move", detail: expect.stringMatching(/^Move 2: a1/) },
    ]);
    const [finished, open] = body.games;
    const { index, ...summary } = finished;
    expect([index, open.index]).toEqual([0, 2]);
    await api.restart();
    expect(await api.read(finished)).toMatchObject({
      ...summary,
      players: [
        { name: "Zoé", player: body.playerId },
        { name: "White", player: body.playerId },
      ],
      result: { winner: 1, reason: "resignation" },
      imported: { format: "pgn", event: "Été" },
      visibility: "unlisted",
    });
    expect((await api.play({ id: open.id, token: body.token }, "d6")).ply).toBe(2);
  });

  it("issues a working token even when every game is rejected", async () => {
    const { body } = await upload("f5a1");
    expect(body.rejected[0].detail).toMatch(/a1 flips nothing/);
    expect(await countOf(body.token)).toBe(0);
  });

  it.each([
    "application/x-www-form-urlencoded",
    "application/json",
    "text/plain; charset=UTF-8",
    "pgn",
    "",
  ])("takes the content type %j", async (type) => {
    const reply = await fetch(`${api.url}/v1/imports`, {
      method: "POST",
      body: Buffer.from(PGN),
      headers: { "content-type": type },
    });
    expect((await reply.json()).games[0].players[0].name).toBe("Zoé");
  });

  it.each([
    ["latin1", "windows-1252"],
    ["utf16le", "utf-16"],
  ])("decodes %s only when told to", async (encoding, charset) => {
    const bytes = Buffer.from(PGN, encoding);
    expectProblem(await upload(bytes), 422, "unreadable_file", /not valid UTF-8/);
    const { body } = await upload(bytes, { "content-type": `text/plain; charset="${charset}"` });
    expect(body.games[0].players[0].name).toBe("Zoé");
  });

  it("keeps a rejection short, whatever the file holds", async () => {
    const rules = JSON.stringify({ ["x".repeat(5000)]: 1 }).replaceAll('"', '\\"');
    const { body } = await upload(`[Variant "Connect Four"]\n[Rules "${rules}"]\n*`);
    expect(body.rejected[0].detail).toMatch(/^rules: .{100,400}$/);
  });

  it("lets ?format= settle a doubt", async () => {
    const { body } = await upload("f5 {good} d6 (f6)", { query: "?format=pgn" });
    expect(body.games).toMatchObject([{ ply: 2 }]);
    expectProblem(await upload("f5", { query: "?format=doc" }), 400, "invalid_request", /wthor/);
  });

  it("refuses what is no file of games", async () => {
    expectProblem(await upload(""), 422, "unreadable_file", /empty/);
    expectProblem(await api.post("/v1/imports"), 422, "unreadable_file", /empty/);
    expectProblem(await upload("[]"), 422, "unreadable_file", /no games/);
    expectProblem(await upload("Once upon a time"), 422, "unreadable_file", /'Once upon a time'/);
    expectProblem(
      await upload("f5", { "content-type": "text/plain; charset=x" }),
      422,
      "unreadable_file",
      /no charset called 'x'/,
    );
    expectProblem(
      await upload("f5", { "content-type": "multipart/form-data; boundary=x" }),
      415,
      "unsupported_media_type",
      /--data-binary/,
    );
    expectProblem(await upload("f5", { token: "unknown" }), 403, "token_invalid");
  });

  it("stores nothing of a file that is past a limit", async () => {
    const token = await newToken();
    expectProblem(
      await upload("44\n".repeat(MAX_IMPORT_GAMES + 1), { token }),
      413,
      "too_large",
      /50000 games/,
    );
    expectProblem(
      await upload(`44\n${"4".repeat(MAX_GAME_LENGTH + 1)}`, { token }),
      413,
      "too_large",
      /line 2/,
    );
    expect(await countOf(token)).toBe(0);
  });

  const announce = (bytes) => {
    const started = request(`${api.url}/v1/imports`, {
      method: "POST",
      headers: { "content-length": bytes },
      agent: false,
    });
    started.on("error", () => {}).flushHeaders();
    return started;
  };

  it("refuses too many bytes before they are sent", async () => {
    const started = announce(MAX_FILE_BYTES + 1);
    expect((await once(started, "response"))[0].statusCode).toBe(413);
    started.destroy();
  });

  it("takes a file of unstated length, up to the limit", async () => {
    const statusOf = async (...chunks) => {
      const started = request(`${api.url}/v1/imports`, { method: "POST", agent: false });
      for (const chunk of chunks) started.on("error", () => {}).write(chunk);
      const [response] = await once(started.end(), "response");
      return response.resume().statusCode;
    };
    expect(await statusOf("f5", "d6\n")).toBe(201);
    expect(await statusOf(Buffer.alloc(MAX_FILE_BYTES, "f5\n"), "\n")).toBe(413);
  });

  it("is busy while large files take up the room, and not after", async () => {
    const large = [announce(MAX_FILE_BYTES), announce(MAX_FILE_BYTES)];
    let count = 0;
    await new Promise((resolve) =>
      api.server.app.server.on("request", () => ++count === 2 && resolve()),
    );
    expectProblem(await upload("f5"), 503, "busy");
    for (const started of large) started.destroy();
    await expect.poll(async () => (await upload("f5")).status).toBe(201);
  });
});

describe("an import with an Idempotency-Key", () => {
  it("happens once, though it is sent twice at once and again after a restart", async () => {
    const options = { token: await newToken(), "idempotency-key": "k" };
    const file = `a1\n${many(40)}`;
    const [first, second] = await Promise.all([upload(file, options), upload(file, options)]);
    await api.restart();
    expect(second.body).toEqual(first.body);
    expect((await upload(file, options)).body).toEqual(first.body);
    expect(await countOf(options.token)).toBe(40);
  });

  it("goes on from where it was cut off", async () => {
    const token = await newToken();
    const { archive, games } = api.server.features;
    const cut = new AbortController();
    games.onChange(() => cut.abort());
    const importing = archive.imports.run(callerWith(token, "k"), {
      bytes: Buffer.alloc(many(50).length, many(1)),
      signal: cut.signal,
      spend: () => {},
    });
    await expect(importing).rejects.toThrow(/cut off/);
    const stored = (await api.get("/v1/games?scope=mine&limit=100", token)).body.games
      .map(({ id }) => id)
      .reverse();
    expect(stored.length).toBeGreaterThan(0);
    expect(stored.length).toBeLessThan(50);

    const { body } = await upload(many(50), { token, "idempotency-key": "k" });
    expect(body.games.slice(0, stored.length).map(({ id }) => id)).toEqual(stored);
    expect([body.games.length, await countOf(token)]).toEqual([50, 50]);
  });

  it("is refused if the key was used for anything else", async () => {
    const token = await newToken();
    await upload("f5", { token, "idempotency-key": "file" });
    await api.post("/v1/games", token, { kind: "othello" }, { "idempotency-key": "game" });
    for (const key of ["file", "game"]) {
      expectProblem(
        await upload("d3\nd3c3", { token, "idempotency-key": key }),
        422,
        "idempotency_mismatch",
      );
    }
    expect(await countOf(token)).toBe(2);
  });
});

describe("a long import", () => {
  it("reports its progress through the client", async () => {
    // The server is held in the middle of the file until the client has seen it there.
    const { creator } = api.server.features.games;
    const add = creator.addImported.bind(creator);
    let onProgress = (_progress) => {};
    const seen = new Promise((resolve) => {
      onProgress = resolve;
    });
    vi.spyOn(creator, "addImported").mockImplementationOnce((...games) =>
      seen.then(() => add(...games)),
    );
    const report = await new Flipdrop(api.url).importFile(many(30), { onProgress });
    expect([await seen, report.games.length]).toEqual([{ done: 0, total: 30 }, 30]);
  });

  it("shows its progress to its owner alone, and lets a live game go on", async () => {
    const [token, other, live] = [
      await newToken(),
      await newToken(),
      await api.create({ kind: "othello" }),
    ];
    const progress = async (who) => (await api.get("/v1/imports", who)).body.imports;
    const importing = upload(many(600), { token });
    await expect.poll(() => progress(token)).toHaveLength(1);
    await api.play(live, "f5");
    expect(await progress(other)).toEqual([]);
    const [{ done, total }] = await progress(token);
    expect([done < total, total]).toEqual([true, 600]);
    expect(new Set((await importing).body.games.map(({ id }) => id)).size).toBe(600);
    expect([await progress(token), await countOf(token)]).toEqual([[], 600]);
  });
});

describe("exports", () => {
  it("carry a shuffled game between two players to another server, without a secret", async () => {
    const { id, host, guest } = await api.createRemote({
      rules: { events: [{ type: "shuffle", chance: 1 }] },
      clock: { initial: 600 },
    });
    for (const player of [host, guest, host, guest])
      await api.act(player, "moves", { move: "4" }, { "idempotency-key": String(Math.random()) });
    const { text, headers } = await api.get(`/v1/games/${id}/export`);
    expect(headers["content-disposition"]).toBe(`attachment; filename="connect-four-${id}.json"`);
    const { log } = await api.server.features.games.reader.getRecord(id);
    const secrets = [
      host.token,
      host.playerId,
      guest.playerId,
      host.invites[0].code,
      log[0].setup.players[1].inviteHash,
      log[2].receipt.key,
    ];
    for (const secret of secrets) expect(text).not.toContain(secret);

    const { body } = await upload(text, { server: elsewhere });
    const [original, copy] = [await api.read({ id }), await elsewhere.read(body.games[0])];
    expect([copy.board, copy.clock.remainingMs]).toEqual([
      original.board,
      original.clock.remainingMs,
    ]);
    expect((await elsewhere.get(`/v1/games/${copy.id}/moves`)).body).toEqual(
      (await api.get(`/v1/games/${id}/moves`)).body,
    );
    await elsewhere.play({ id: copy.id, token: body.token }, "1", "2");
  });

  it("say when a format cannot hold a game", async () => {
    const { id } = await api.create({ kind: "connect-four", moves: "44" });
    expect((await api.get(`/v1/games/${id}/export?format=transcript`)).text).toBe("44\n");
    expectProblem(
      await api.get(`/v1/games/${id}/export?format=ggf`),
      422,
      "unsupported_format",
      /Othello.*json/,
    );
    expectProblem(await api.get("/v1/games/none/export"), 404, "not_found");
  });

  it.each(["json", "pgn", "ggf", "sgf", "transcript"])(
    "give all of a token's games as %s, oldest first",
    async (format) => {
      const client = new Flipdrop(api.url);
      const odd = await client.createGame({
        kind: "connect-four",
        rules: { events: [{ type: "shuffle" }] },
      });
      const plies = Array.from({ length: 25 }, (_, index) => index + 2);
      await client.importFile(
        new Blob(plies.map((ply) => `${OTHELLO.drawWithEmpties.slice(0, 2 * ply)}\n`)),
      );
      const text = await client.exportGames({ format });
      const note = ["ggf", "sgf"].includes(format) ? "[1 game is" : `Game ${odd.id} is`;
      expect(text.includes(`${note} left out`)).toBe(format !== "json");
      const report = await new Flipdrop(elsewhere.url).importFile(text);
      expect([report.format, report.rejected]).toEqual([format, []]);
      expect(report.games.map(({ ply }) => ply)).toEqual(format === "json" ? [0, ...plies] : plies);
    },
  );

  it("filter by kind and tag, and need a token", async () => {
    const { token } = await api.create({ kind: "othello", tag: "cup" });
    await api.create({ kind: "connect-four" }, token);
    expect((await api.get("/v1/exports?tag=cup", token)).body).toMatchObject([{ kind: "othello" }]);
    expect((await api.get("/v1/exports?kind=connect-four", token)).body).toHaveLength(1);
    expectProblem(await api.get("/v1/exports"), 401, "token_required");
  });
});

it.each([
  ["1\t4\t4\r\n2\t5\t3\r\n3\t1\r\n", { ply: 5 }],
  [
    '[White "One"]\n[Black "Two"]\n[Variant "Connect Four"]\n1. 4 4 *',
    { players: [{ name: "One" }, { name: "Two" }] },
  ],
  ['[Date "2024.13.45"]\n1. f5 d6 *', { imported: { date: "2024.13.45" } }],
])("imports %j as one game", async (file, game) => {
  const { games } = (await api.post("/v1/imports", undefined, file)).body;
  expect(await Promise.all(games.map((imported) => api.read(imported)))).toMatchObject([game]);
});
