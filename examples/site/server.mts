// A site with logins of its own, which frames the board and gives points for wins.
// docs/apps.md says how to run it. A real site keeps these two maps in its database.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer, json } from "node:stream/consumers";
import { type AppEvent, Flipdrop, FlipdropError } from "flipdrop/client";
import { Webhook, WebhookVerificationError } from "standardwebhooks";

const { FLIPDROP = "http://localhost:3000", APP_ID, APP_KEY, WEBHOOK_SECRET = "" } = process.env;
/** Browsers may reach Flipdrop at another address than this server does. */
const { FLIPDROP_PUBLIC = FLIPDROP, PORT = 4002 } = process.env;
const POINTS_FOR_A_WIN = 10;
const SESSION_SECONDS = 120;
const PAGE = readFileSync(new URL("page.html", import.meta.url));

const app = new Flipdrop(FLIPDROP, { token: APP_KEY });
const webhook = new Webhook(WEBHOOK_SECRET);
const usersByCookie = new Map<string, string>();
/** An event may come twice, and has the same id each time. So a repeat adds no win. */
const winnersByEvent = new Map<string, string>();

function award(event: AppEvent): void {
  if (event.type !== "game-finished") return;
  const { id, game } = event;
  const users = game.players.map(({ user }) => user);
  // It is too easy to beat oneself, or a weak bot, whose seat has no user.
  if (users.includes(undefined) || users[0] === users[1]) return;
  const winner = game.players.find(({ seat }) => seat === game.result?.winner)?.user;
  if (winner !== undefined) winnersByEvent.set(id, winner);
}

async function homeOf(user: string): Promise<object> {
  const { games } = await app.listGames({ scope: "app", user, limit: 1 });
  const wins = [...winnersByEvent.values()].filter((winner) => winner === user).length;
  const board = `${FLIPDROP_PUBLIC}/embed/${APP_ID}`;
  return { user, points: wins * POINTS_FOR_A_WIN, board, game: games[0]?.id };
}

async function handle(request: IncomingMessage, reply: ServerResponse): Promise<unknown> {
  if (request.method !== "POST") return reply.setHeader("content-type", "text/html").end(PAGE);
  if (request.url === "/webhook") {
    const headers = request.headers as Record<string, string>;
    award(webhook.verify(await buffer(request), headers) as AppEvent);
    return reply.end();
  }

  const send = (value: object): unknown => reply.end(JSON.stringify(value));
  const { name, opponent, game } = (await json(request)) as Record<string, string | undefined>;
  if (request.url === "/login" && name) {
    // A real site checks a password here.
    const cookie = randomUUID();
    usersByCookie.set(cookie, name);
    reply.setHeader("set-cookie", `login=${cookie}; HttpOnly; SameSite=Strict`);
    return send({});
  }

  // The user comes from the login, and never from what the page says.
  const user = usersByCookie.get(/\blogin=([\w-]+)/.exec(request.headers.cookie ?? "")?.[1] ?? "");
  if (user === undefined) return reply.writeHead(401).end("Log in first.");
  if (request.url === "/home") return send(await homeOf(user));
  if (request.url === "/token" && game)
    return send(await app.app.createSession({ user, game, expiresIn: SESSION_SECONDS }));
  if (request.url !== "/play") return reply.writeHead(404).end("There is no such page.");
  const other = opponent ? { user: opponent, name: opponent } : { control: "bot" as const };
  await app.createGame({ kind: "connect-four", players: [{ user, name: user }, other] });
  return send({});
}

createServer((request, reply) =>
  handle(request, reply).catch((error: Error) => {
    const isRefusal = error instanceof FlipdropError || error instanceof WebhookVerificationError;
    reply.writeHead(isRefusal ? 400 : 500).end(error.message);
  }),
).listen(Number(PORT), "127.0.0.1", () => console.log(`The site is at http://127.0.0.1:${PORT}`));
