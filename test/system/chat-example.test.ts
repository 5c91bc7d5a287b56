// The chat bot of examples/chat, as a real process that is killed between any two messages.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { ADMIN_TOKEN, serverWithTime } from "../support/api.ts";
import { newApp } from "../support/apps.ts";
import { deliver, startExample } from "../support/examples.ts";
import { freePort } from "../support/ports.ts";

const MOST_LINES = 59;
/** Longer than the bot allows for a move. */
const TOO_LONG_MS = 181_000;
const PATIENCE = { timeout: 120_000 };

it("is under 60 lines", () => {
  const lines = readFileSync("examples/chat/bot.mts", "utf8").trimEnd().split("\n");
  expect(lines.length).toBeLessThanOrEqual(MOST_LINES);
});

it("announces each result once, a loss on time included, though it is killed after every message", async () => {
  const { server, pass } = await serverWithTime({ ADMIN_TOKEN });
  const [botPort, chatPort] = [String(await freePort()), String(await freePort())];
  const BOT = `http://127.0.0.1:${botPort}`;
  const app = await newApp(server, { webhook: { url: `${BOT}/webhook` } });
  const CHAT_SECRET = randomBytes(24).toString("base64");
  const chat = await startExample("chat/chat.mts", { PORT: chatPort, BOT, CHAT_SECRET });
  const startBot = () =>
    startExample("chat/bot.mts", {
      PORT: botPort,
      FLIPDROP: server.url,
      APP_KEY: app.key,
      WEBHOOK_SECRET: app.webhookSecret,
      CHAT: chat.url,
      CHAT_SECRET,
    });
  const results = () => chat.output().match(/^.* wins .*$/gm) ?? [];

  /** Has a new bot answer one message, and kills it. */
  async function say(line, answer) {
    const bot = await startBot();
    const seen = chat.output().length;
    chat.child.stdin.write(`${line}\n`);
    await expect.poll(() => chat.output().slice(seen), PATIENCE).toContain(answer);
    await bot.stop("SIGKILL");
  }

  await say("north: !play south", "north to move.");
  await say("south: !drop 1", "No game here waits for your move.");
  await say("north: !drop 9", "off the board");
  for (const [ply, column] of [..."121212"].entries()) {
    const [mover, next] = ply % 2 ? ["south", "north"] : ["north", "south"];
    await say(`${mover}: !drop ${column}`, `${next} to move.`);
  }
  await say("north: !drop 1", "🔴⬜⬜⬜⬜⬜⬜\n🔴🟡");

  await say("#club north: !play south", "north to move.");
  await say("#club north: !drop 4", "south to move.");
  await say("#club south: !drop 4", "north to move.");
  await pass(TOO_LONG_MS);
  const events = async () => (await app.get(null, "/v1/app/events")).body.events;
  const ends = async () => (await events()).filter(({ type }) => type === "game-finished");
  await expect.poll(ends, PATIENCE).toHaveLength(2);

  const bot = await startBot();
  const announced = ["#lobby bot: north wins (connection).", "#club bot: south wins (timeout)."];
  await expect
    .poll(
      async () => {
        // The server pauses ever longer between tries, which this skips.
        await pass(TOO_LONG_MS);
        return results();
      },
      { ...PATIENCE, interval: 500 },
    )
    .toEqual(announced);
  const [win] = await ends();
  const forged = { ...win, game: { ...win.game, id: "forged" } };
  expect(await deliver(`${BOT}/webhook`, app.webhookSecret, win)).toBe(200);
  expect(await deliver(`${BOT}/webhook`, CHAT_SECRET, forged)).toBe(500);
  const message = { id: "1", room: "lobby", user: "north", text: "!top" };
  expect(await deliver(`${BOT}/chat`, app.webhookSecret, message)).toBe(500);
  await bot.stop("SIGKILL");

  await say("north: !top", "1. north 1662\n2. south 1338");
  await say("#club north: !top", "1. south 1662\n2. north 1338");
  expect(results()).toHaveLength(announced.length);
});
