import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import {
  ADMIN_TOKEN,
  expectProblem,
  ownServer,
  serverWithTime,
  useServer,
} from "../../support/api.ts";
import { newApp } from "../../support/apps.ts";
import { startReceiver, status } from "../../support/receiver.ts";
import { CONTEST } from "../../support/tournaments.ts";

const HOUR_MS = 3600 * 1000;
const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });

/** An app whose webhook is a receiver of its own. */
async function hooked({ server = api, answer = undefined, types = undefined } = {}) {
  const receiver = await startReceiver(answer);
  const app = await newApp(server, { webhook: { url: receiver.url, types } });
  const standing = async () => (await app.get(null, "/v1/app")).body.webhook;
  return {
    app,
    receiver,
    standing,
    stored: async () => (await app.get(null, "/v1/app/events")).body.events,
    change: (webhook, headers = {}) =>
      server.send("PATCH", `/v1/admin/apps/${app.id}`, {
        token: ADMIN_TOKEN,
        body: { webhook },
        headers,
      }),
    /** Waits until nothing is pending, and gives all that was posted. */
    async posted() {
      await expect.poll(standing).toMatchObject({ pending: 0 });
      return receiver.events(app.webhookSecret);
    },
  };
}

/** Waits until another app has been posted a game, by when a webhook that was due has had its turn. */
async function anotherAppIsServed(server = api) {
  const other = await hooked({ server });
  await other.app.finish("ann", "bob");
  expect(await other.posted()).toHaveLength(2);
}

describe("a webhook", () => {
  it("posts its own app's events, signed, and as /app/events has them", async () => {
    const { app, receiver, posted, stored, standing } = await hooked();
    await app.finish("ann", "客", { rated: true, metadata: { thread: "😀" } });
    await anotherAppIsServed();
    const events = await posted();
    expect(events).toEqual(await stored());
    expect(events).toMatchObject([
      { type: "game-started" },
      {
        type: "game-finished",
        game: { metadata: { thread: "😀" }, players: [{ user: "ann" }, { user: "客" }] },
      },
    ]);
    expect(receiver.posts[0]).toMatchObject({
      path: "/hook?key=in-the-url",
      headers: { "content-type": "application/json", "webhook-id": `${app.id}_${events[0].id}` },
    });
    expect(await standing()).toMatchObject({ url: receiver.url, lastError: null, missed: 0 });
  });

  it("posts a tournament's end after its last game, as the key sees it", async () => {
    const { app, receiver, posted, stored } = await hooked();
    const client = new Flipdrop(api.url, { token: app.key });
    const { id, code } = await client.tournaments.create({ ...CONTEST, gamesPerPairing: 1 });
    for (const user of ["ann", "bob"])
      await client.as(user).tournaments.join(id, { code, name: user });
    const [gameId] = (await client.tournaments.start(id)).playing;
    await client.as("bob").resign(gameId);
    await expect.poll(() => receiver.posts).toHaveLength(3);
    const events = await posted();
    expect(events).toEqual(await stored());
    expect(events[2].type).toBe("tournament-finished");
    expect(events[2].tournament).toEqual(await client.tournaments.get(id));
    expect(events[2].tournament.standings).toMatchObject([{ user: "ann" }, { user: "bob" }]);
    const stream = client.app.events({ after: events[1].id });
    expect((await stream.next()).value).toEqual(events[2]);
    await stream.return(undefined);
  });

  it("posts a result that is stored and not yet acknowledged with its finished game", async () => {
    const { app, receiver } = await hooked({ types: ["game-finished"] });
    const { id } = await app.start("ann", "bob");
    let acknowledge = () => {};
    const held = vi
      .spyOn(api.server.platform.database.driver, "afterGroupCommit")
      .mockImplementationOnce(
        () =>
          new Promise((resolve) => {
            acknowledge = resolve;
          }),
      );
    onTestFinished(() => held.mockRestore());
    const resigning = app.post("bob", `/v1/games/${id}/resign`);
    await expect.poll(() => receiver.posts).toHaveLength(1);
    acknowledge();
    expect(receiver.events(app.webhookSecret)[0].game.result).toEqual(
      (await resigning).body.result,
    );
  });

  it("announces a result whose game was deleted first", async () => {
    const { app, receiver, change, posted, stored } = await hooked();
    // A sender that has read the game before its deletion never gets past the game's start.
    receiver.answer = (response) =>
      status(receiver.posts.at(-1).body.includes('"game-started"') ? 503 : 204)(response);
    const { id } = await app.finish("ann", "bob");
    expect((await api.send("DELETE", `/v1/admin/games/${id}`, { token: ADMIN_TOKEN })).status).toBe(
      204,
    );
    await change({ url: receiver.url, types: ["game-finished"] });
    const event = {
      type: "deleted-game-finished",
      gameId: id,
      result: { winner: 0, reason: "resignation" },
    };
    expect((await posted()).at(-1)).toMatchObject(event);
    expect(await stored()).toMatchObject([event]);
  });

  it("posts only its types, and begins with what happens after it is set", async () => {
    const { app, receiver, change, stored, standing } = await hooked();
    expect((await change(null)).body).not.toHaveProperty("webhook");
    await app.finish("ann", "bob");
    expect(await stored()).toHaveLength(2);
    const { webhookSecret } = (await change({ url: receiver.url, types: ["game-finished"] })).body;
    const { id } = await app.finish("ann", "bob");
    await expect.poll(standing).toMatchObject({ pending: 0 });
    expect(webhookSecret).not.toBe(app.webhookSecret);
    expect(receiver.events(webhookSecret)).toMatchObject([{ type: "game-finished", game: { id } }]);
  });

  it("shows its secret only in the reply that makes it, and in a retry of that", async () => {
    const { app, receiver, change } = await hooked();
    const webhook = { url: receiver.url };
    const replies = [
      await change(webhook),
      await app.get(null, "/v1/app"),
      await api.get("/v1/admin/apps", ADMIN_TOKEN),
      await api.post(`/v1/admin/apps/${app.id}/key`, ADMIN_TOKEN),
    ];
    for (const { text } of replies) expect(text).not.toContain("whsec_");
    await change(null);
    const secretOf = async () =>
      (await change(webhook, { "idempotency-key": app.id })).body.webhookSecret;
    const secret = await secretOf();
    expect([secret, await secretOf()]).toEqual([expect.stringMatching(/^whsec_/), secret]);
  });

  it("is set only by the operator, and only to an HTTP URL", async () => {
    const { app, receiver, change } = await hooked();
    const { url } = receiver;
    expectProblem(
      await app.send("PATCH", null, `/v1/admin/apps/${app.id}`, { webhook: { url } }),
      403,
      "forbidden",
    );
    for (const webhook of [
      {},
      { url: "hook" },
      { url: url.replace("http", "ftp") },
      { url, types: [] },
      { url, types: ["moved"] },
    ])
      expect((await change(webhook)).body.code, JSON.stringify(webhook)).toBe("invalid_request");
  });

  it.each([
    ["removed", "DELETE", (id) => `/v1/admin/apps/${id}`],
    ["banned", "POST", (id) => `/v1/admin/players/${id}/ban`],
  ])("posts nothing more once its app is %s", async (_, method, pathOf) => {
    const held = [];
    const { app, receiver } = await hooked({ answer: (response) => held.push(response) });
    await app.finish("ann", "bob");
    await expect.poll(() => held).toHaveLength(1);
    expect((await api.send(method, pathOf(app.id), { token: ADMIN_TOKEN })).ok).toBe(true);
    held[0].end();
    await anotherAppIsServed();
    expect(receiver.posts).toHaveLength(1);
  });
});

describe("your-turn", () => {
  const turnsIn = (events) =>
    events.map(({ type, game }) =>
      type === "your-turn" ? `${game.players[game.turn].user} ${game.ply}` : type,
    );

  it("is stored and posted for each turn of a user, and not for an offer", async () => {
    const { app, posted, stored } = await hooked({
      types: ["game-started", "your-turn", "game-finished"],
    });
    const { id } = await app.start("ann", "bob");
    await app.post("ann", `/v1/games/${id}/moves`, { move: "4" });
    await app.post("bob", `/v1/games/${id}/moves`, { move: "4" });
    expect((await app.post("ann", `/v1/games/${id}/draw`, { action: "offer" })).status).toBe(200);
    await app.post("bob", `/v1/games/${id}/resign`);
    const events = await posted();
    expect(turnsIn(events)).toEqual(["game-started", "ann 0", "bob 1", "ann 2", "game-finished"]);
    expect(events).toEqual(await stored());
  });

  it("follows a bot's move, and is not told of the bot's own turn", async () => {
    const { app, receiver, posted } = await hooked({ types: ["your-turn"] });
    await app.start({ control: "bot", level: 1 }, "ann");
    await expect.poll(() => receiver.posts).toHaveLength(1);
    expect(turnsIn(await posted())).toEqual(["ann 1"]);
  });

  it("is stored only while it is asked for, even in a game in play", async () => {
    const { app, receiver, change, stored } = await hooked();
    const { id } = await app.start("ann", "bob");
    const move = (user) => app.post(user, `/v1/games/${id}/moves`, { move: "4" });
    await move("ann");
    await stored();
    await change({ url: receiver.url, types: ["your-turn"] });
    await move("bob");
    await change({ url: receiver.url });
    await move("ann");
    expect(turnsIn(await stored())).toEqual(["game-started", "ann 2"]);
  });
});

describe("a receiver that fails", () => {
  it("is tried after pauses that double up to an hour, and for three days", async () => {
    let time = Date.now();
    const server = await ownServer({ ADMIN_TOKEN, RATE_LIMIT: "0" }, { now: () => time });
    const { database } = server.server.platform;
    const { app, receiver, standing, stored, posted } = await hooked({
      server,
      answer: status(500),
    });
    const storedAt = time;
    await app.finish("ann", "bob");
    await stored();
    const read = () =>
      database.query((client) => client.delivery.findUnique({ where: { appId: app.id } }));
    const skipTo = (later) => {
      time = later;
      database.notifier.notify(["deliveries"]);
    };
    for (let failures = 1; failures <= 18; failures++) {
      await expect.poll(read).toMatchObject({ failures, lease: null });
      const { dueAt } = await read();
      expect(dueAt - time).toBe(Math.min(100 * 2 ** (failures - 1), HOUR_MS));
      if (failures === 5) await anotherAppIsServed(server);
      expect(receiver.posts).toHaveLength(failures);
      skipTo(failures < 18 ? dueAt : storedAt + 71 * HOUR_MS);
    }
    await expect.poll(read).toMatchObject({ failures: 19, lease: null });
    expect(await standing()).toMatchObject({
      pending: 2,
      missed: 0,
      lastError: "The receiver replied 500.",
    });
    expect(new Set(receiver.posts.map(({ headers }) => headers["webhook-id"])).size).toBe(1);

    const { id } = await app.start("ann", "bob");
    await stored();
    skipTo(storedAt + 73 * HOUR_MS);
    await expect.poll(read).toMatchObject({ missed: 2, lease: null });
    expect(await standing()).toMatchObject({ pending: 1, missed: 2 });
    receiver.answer = status(200);
    skipTo(storedAt + 75 * HOUR_MS);
    expect((await posted()).at(-1).game.id).toBe(id);
    expect(await standing()).toMatchObject({ lastError: null, missed: 2 });
    expect(await stored()).toHaveLength(3);
  });

  it("is posted an event that grew old while the server was off", async () => {
    const { server, pass } = await serverWithTime({ ADMIN_TOKEN });
    const { app, receiver, posted, stored } = await hooked({ server, answer: () => {} });
    await app.finish("ann", "bob");
    await stored();
    await expect.poll(() => receiver.posts).toHaveLength(1);
    await pass(100 * HOUR_MS);
    await server.restart(() => {
      receiver.answer = status(200);
    });
    expect((await posted()).slice(-2)).toEqual(await stored());
  });

  it("by hanging holds up no move and no other app, and is given up on", async () => {
    const { app, standing } = await hooked({ answer: () => {} });
    await app.finish("ann", "bob");
    await anotherAppIsServed();
    await app.finish("ann", "bob");
    await expect
      .poll(standing, { timeout: 60_000, interval: 250 })
      .toMatchObject({ pending: 4, lastError: "The receiver did not reply in 10 seconds." });
  });

  it.each([
    ["a body", "HTTP/1.1 200 OK\r\n\r\n", "x", { pending: 0, lastError: null }],
    [
      "interim replies",
      "",
      "HTTP/1.1 102 Processing\r\n\r\n",
      { pending: 1, lastError: "The receiver's reply was too long." },
    ],
  ])("by a flood of %s is cut off", async (_, head, piece, outcome) => {
    let written = 0;
    const flood = ({ socket }) => {
      const chunk = piece.repeat(Math.ceil(16_000 / piece.length));
      const more = (error) => {
        written = Math.max(written, socket.bytesWritten ?? 0);
        if (!error) socket.write(chunk, (failure) => setImmediate(more, failure));
      };
      socket.write(head, more);
    };
    const { app, standing } = await hooked({ answer: flood });
    await app.start("ann", "bob");
    await expect.poll(standing).toMatchObject(outcome);
    // The system's buffers take some megabytes that are never read.
    expect(written).toBeLessThan(20_000_000);
  });

  it.each([302, 307])("by a redirect %i is not followed", async (code) => {
    const target = await startReceiver();
    const { app, standing } = await hooked({ answer: status(code, { location: target.url }) });
    await app.start("ann", "bob");
    await expect.poll(standing).toMatchObject({
      pending: 1,
      lastError: `The receiver replied ${code}. Redirects are not followed.`,
    });
    expect(target.posts).toEqual([]);
  });

  it("has its URL in no log and no error, and its events go to the next URL", async () => {
    const logged = [];
    const log = pino({ level: "trace" }, { write: (line) => logged.push(line) });
    const server = await ownServer({ ADMIN_TOKEN }, { log });
    const { app, receiver, change, standing } = await hooked({
      server,
      answer: ({ socket }) => socket.destroy(),
    });
    await app.finish("ann", "bob");
    await expect.poll(standing).toMatchObject({ lastError: "The request failed: ECONNRESET." });
    await change({ url: receiver.url.replace("//", "//in-the-url:%zz@") });
    await expect.poll(standing).toMatchObject({ lastError: "The request failed: URIError." });
    const next = await startReceiver();
    await change({ url: next.url });
    await expect.poll(standing).toMatchObject({ pending: 0, lastError: null });
    expect(next.events(app.webhookSecret).at(-1).type).toBe("game-finished");
    expect(logged.join()).toContain("An app's webhook has failed");
    expect(logged.join()).not.toMatch(/in-the-url|whsec_/);
  });
});
