// Records a filled database at the latest migration, with what the API says of each game in it,
// the requests that filled it, and an export.
// Run it once for each new migration. The tests open every record with today's code.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { Flipdrop, type NewGame } from "../src/client/index.ts";
import { listTables } from "../src/server/platform/database/sqlite/tables.ts";
import { readSettings } from "../src/server/platform/settings.ts";
import { startServer } from "../src/server/start.ts";
import { newSqlite } from "../test/support/databases.ts";

const ADMIN_TOKEN = "the-operator-of-this-record";
const FOLDER = "test/server/released";

const database = newSqlite();
const server = await startServer(
  readSettings({ PORT: "0", LOG_LEVEL: "error", DATABASE_URL: database.url, ADMIN_TOKEN }),
);
const requests: object[] = [];

/** Notes each request that has a token and a key, with the reply that a retry must agree with. */
async function recordingFetch(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const headers = Object.fromEntries(new Headers(init.headers));
  if (headers.authorization && headers["idempotency-key"]) {
    const { id, token, invites, games } = (await response.clone().json()) as Record<
      string,
      unknown
    >;
    const body = await new Response(init.body).text();
    requests.push({
      path: new URL(url).pathname,
      headers,
      body,
      reply: { id, token, invites, games },
    });
  }
  return response;
}

const host = new Flipdrop(server.url, { fetch: recordingFetch });
const guest = new Flipdrop(server.url, { fetch: recordingFetch });

async function joined(request: NewGame): Promise<string> {
  const { id, invites } = await host.createGame({
    ...request,
    players: [{ name: "Høst" }, { control: "invite" }],
  });
  await guest.join(id, { code: invites[0]?.code, name: "客" });
  return id;
}

const bargained = await joined({
  kind: "othello",
  clock: { initial: 86_400, increment: 5 },
  tag: "cup",
  visibility: "public",
});
await host.move(bargained, "d3");
await guest.move(bargained, "c3");
await guest.takeback(bargained, "offer");
await host.takeback(bargained, "accept");
await host.draw(bargained, "offer");
await guest.draw(bargained, "decline");
await guest.draw(bargained, "offer");
await host.draw(bargained, "accept");
await guest.rematch(bargained);

const shuffled = await joined({
  kind: "connect-four",
  rules: {
    width: 5,
    win: [{ type: "shape", rows: ["XX", "XX"] }],
    events: [{ type: "shuffle", chance: 1 }],
  },
  position: { rows: "...../...../...../...../...../XO...", turn: 0 },
});
await host.move(shuffled, "3");
await guest.move(shuffled, "3");

const flagged = await joined({ kind: "connect-four", clock: { perMove: 1 } });
await host.move(flagged, "1");
await guest.move(flagged, "2");
await setTimeout(2000);

const rules = { autoPass: true, misere: true };
await host.resign(
  (await host.createGame({ kind: "othello", rules, moves: "d3c3b3b2f5a3a1c1" })).id,
);
await host.createGame({
  kind: "connect-four",
  moves: "1212121",
  players: [{}, { control: "bot", level: 3 }],
});
await host.createGame({
  kind: "othello",
  players: [{}, { control: "open" }],
  visibility: "public",
});
await host.importFile(new Blob(['[Event "Club"]\n[Black "One"]\n[White "Two"]\n1. f5 d6 *\n']));
await host.importFile("f5f6\n4455\n", { fileName: "club night.txt" });
await host.createToken();
await guest.me.setUsername("Guest");
// A sign-in can be tried again only for minutes, so it is not among the recorded requests.
await new Flipdrop(server.url).me.signIn((await guest.me.createSignInLink()).code, "Phone");
const rated = await guest.createGame({
  kind: "othello",
  rated: true,
  players: [{}, { control: "bot" }],
});
await guest.move(rated.id, "f5", { wait: 10 });
await guest.resign(rated.id);
await guest.review(rated.id, { timeMs: 1 });
await host.createGame({ kind: "othello", players: [{}, { control: "open", player: "guest" }] });
await guest.me.update({ challenges: "nobody" });
await guest.me.listEvents();
await guest.players.get("guest");
const cup = await host.tournaments.create({
  name: "Cup",
  kind: "connect-four",
  format: "swiss",
  clock: { perMove: 60 },
  openings: ["44"],
});
await host.tournaments.join(cup.id);
await host.tournaments.addBot(cup.id, 1);
await host.tournaments.start(cup.id);
await host.tournaments.withdraw(cup.id);
const operator = new Flipdrop(server.url, { token: ADMIN_TOKEN }).admin;
const { key } = await operator.createApp({
  name: "Chat",
  origins: ["https://example.org"],
  // No tournament of the app ends, so nothing is ever posted.
  webhook: { url: "http://127.0.0.1:0/events", types: ["tournament-finished"] },
});
const app = new Flipdrop(server.url, { token: key });
const pooled = await app.createGame({
  kind: "connect-four",
  players: [{ user: "one", name: "One" }, { user: "二" }],
  rated: true,
  pool: "Room",
  metadata: { thread: 1 },
});
await app.as("one").move(pooled.id, "4");
await app.as("二").move(pooled.id, "4");
await app.as("二").resign(pooled.id);
const sought = { kind: "othello", clock: { perMove: 60 }, pool: "Club" } as const;
const [found] = await Promise.all(
  [host, new Flipdrop(server.url)].map((each) => each.seeks.find(sought)),
);
await host.resign(found?.id ?? "");
const leaver = new Flipdrop(server.url);
await leaver.me.setUsername("Leaver");
const left = await host.createGame({ kind: "othello", players: [{}, { control: "open" }] });
await leaver.join(left.id);
await leaver.me.delete();
while (!(await host.getGame(left.id)).result) await setTimeout(100);
const invited = await host.createGame({ kind: "othello", players: [{}, { control: "invite" }] });
const invite = { id: invited.id, code: invited.invites[0]?.code };

const exported = await host.exportGames();

await host.explore({ kind: "othello", scope: "mine" });
const { games } = await host.listGames({ scope: "mine" });
const names = (await server.platform.database.query(listTables)).map(({ name }) => name);
await server.close();

const file = new Sqlite(database.path);
const tables = Object.fromEntries(
  names.map((table) => [table, file.prepare(`SELECT * FROM "${table}"`).all()]),
);
file.close();
await database.remove();

const migration = readdirSync("prisma/migrations")
  .filter((name) => /^\d/.test(name))
  .sort()
  .at(-1);
mkdirSync(FOLDER, { recursive: true });
writeFileSync(
  `${FOLDER}/${migration}.json`,
  `${JSON.stringify({ token: host.token, tables, games, requests, invite, exported })}\n`,
  { flag: "wx" },
);
