// A chat bot that hosts Connect Four, and stores nothing. docs/apps.md says how to run it.
import { createServer, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { type AppEvent, Flipdrop, FlipdropError, type Game, type NewGame } from "flipdrop/client";
import { Webhook } from "standardwebhooks";
import type { Message } from "./chat.mts";

const { FLIPDROP = "http://localhost:3000", CHAT = "http://127.0.0.1:4000" } = process.env;
const { APP_KEY, WEBHOOK_SECRET = "", CHAT_SECRET = "", PORT = 4001 } = process.env;
const RULES = { kind: "connect-four", rated: true, clock: { perMove: 180 } } as const;
const app = new Flipdrop(FLIPDROP, { token: APP_KEY });

const draw = ({ emoji, players, turn }: Game): string =>
  `${emoji}${turn === null ? "" : `${players[turn].user} to move.`}`;
const explain = (error: Error): string =>
  error instanceof FlipdropError ? error.message : "The game server is away.";

async function answer({ room, user, text }: Message): Promise<string> {
  const [command, word = ""] = text.split(/\s+/);
  if (command === "!top") {
    const { players } = await app.players.leaderboard({ kind: RULES.kind, pool: room });
    return players.map((row) => `${row.rank}. ${row.user} ${row.rating}`).join("\n") || "Nobody.";
  }
  if (command === "!play") {
    const game: NewGame = { ...RULES, players: [{ user }, { user: word }], tag: room, pool: room };
    return draw(await app.createGame(game, { include: "emoji" }));
  }
  if (command !== "!drop") return "Say !play USER, !drop COLUMN or !top.";
  const [game] = (await app.as(user).listGames({ scope: "mine", turn: "mine", tag: room })).games;
  if (!game) return "No game here waits for your move.";
  return draw(await app.as(user).move(game.id, word, { include: "emoji" }));
}

async function announce({ id, tag, players, result }: Game): Promise<void> {
  const winner = players.find(({ seat }) => seat === result?.winner)?.user ?? "Nobody";
  // An event may come twice. The chat shows only the first message with each id.
  const message = { id, room: tag, user: "bot", text: `${winner} wins (${result?.reason}).` };
  const reply = await fetch(CHAT, { method: "POST", body: JSON.stringify(message) });
  if (!reply.ok) throw new Error(`The chat answered ${reply.status}.`);
}

async function verified<Body>(request: IncomingMessage, secret: string): Promise<Body> {
  const headers = request.headers as Record<string, string>;
  return new Webhook(secret).verify(await buffer(request), headers) as Body;
}

async function handle(request: IncomingMessage): Promise<unknown> {
  if (request.url === "/chat") return answer(await verified(request, CHAT_SECRET)).catch(explain);
  const event = await verified<AppEvent>(request, WEBHOOK_SECRET);
  if (event.type === "game-finished") await announce(event.game);
}

// Flipdrop sends an event again until it gets a 2xx, so the reply waits for the announcement.
createServer((request, reply) =>
  handle(request).then(
    (text) => reply.end(text),
    (error) => reply.writeHead(500).end(String(error)),
  ),
).listen(Number(PORT), "127.0.0.1", () => console.log(`The bot is at http://127.0.0.1:${PORT}`));
