// A mock chat in a terminal, for bot.mts. Type `north: !play south`, or `#club north: !top`.
// Like a real one, it signs each command that it sends to the bot, and takes posts over HTTP.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";

/** What somebody says in a room. */
export interface Message {
  readonly id: string;
  readonly room: string;
  readonly user: string;
  readonly text: string;
}

const { BOT = "http://127.0.0.1:4001", CHAT_SECRET = "", PORT = 4000 } = process.env;
const LINE = /^(?:#(\w+) )?(\w+): *(.+)$/;
const signer = new Webhook(CHAT_SECRET);
const shown = new Set<string>();

function show({ id, room, user, text }: Message): void {
  if (!shown.has(id)) console.log(`#${room} ${user}:${text.includes("\n") ? "\n" : " "}${text}`);
  shown.add(id);
}

async function askBot(message: Message): Promise<void> {
  const [body, now] = [JSON.stringify(message), new Date()];
  const headers = {
    "webhook-id": message.id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": signer.sign(message.id, now, body),
  };
  const reply = await fetch(`${BOT}/chat`, { method: "POST", headers, body });
  show({ id: randomUUID(), room: message.room, user: "bot", text: await reply.text() });
}

const server = createServer((request, reply) =>
  json(request)
    .then((message) => show(message as Message))
    .then(
      () => reply.end(),
      () => reply.writeHead(400).end(),
    ),
).listen(Number(PORT), "127.0.0.1", () => console.log(`The chat is at http://127.0.0.1:${PORT}`));

for await (const line of createInterface({ input: process.stdin })) {
  const [, room = "lobby", user, text] = LINE.exec(line) ?? [];
  if (!user || !text) console.log("Type a user and a message, such as north: !play south");
  else if (text.startsWith("!"))
    await askBot({ id: randomUUID(), room, user, text }).catch(() =>
      console.log("The bot is away."),
    );
}
server.close();
