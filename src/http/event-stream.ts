// Server-sent events. The libraries for them write without regard to backpressure and serialise
// an event once for each reader; the format itself is two lines.
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { FastifyReply } from "fastify";
import type { Game } from "../engine/game/game.ts";
import { eventJson } from "../formats/json/history.ts";
import type { Update } from "../service/game-record.ts";
import { follow } from "../service/live.ts";
import type { Context } from "./api.ts";

export const EVENT_STREAM_TYPE = "text/event-stream";

/** Well within the 60 s after which most proxies close a silent connection. */
const HEARTBEAT_INTERVAL_MS = 15_000;
/** A reader whose socket stays full for this long is dropped. It can resume where it was. */
const STALL_LIMIT_MS = 10_000;
const RECONNECT_DELAY_MS = 1000;

const STREAM_HEADERS = {
  "content-type": `${EVENT_STREAM_TYPE}; charset=utf-8`,
  "cache-control": "no-cache, no-transform",
  // nginx holds replies back in a buffer unless it is told not to.
  "x-accel-buffering": "no",
};

/** A game's readers wake one after another, so remembering one frame serves them all. */
let lastFrame: { readonly game: Game; readonly downtimeMs: number; readonly text: string } | null =
  null;

/**
 * Sends a game's events until the reader leaves, the game is deleted or the server stops.
 * @param context - The services.
 * @param reply - Taken over from Fastify.
 * @param id - The game.
 * @param afterVersion - The last version that the reader has.
 * @throws Refused, before anything is sent, if too many streams are open.
 */
export function streamEvents(
  context: Context,
  reply: FastifyReply,
  id: string,
  afterVersion: number,
): void {
  context.openReplies.checkRoom(reply);
  const watch = context.openReplies.hold(reply, id);
  const response = reply.hijack().raw;
  response.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...STREAM_HEADERS });
  response.write(`retry: ${RECONNECT_DELAY_MS}\n\n`);

  const heartbeat = setInterval(() => {
    if (!response.writableNeedDrain) response.write(":\n\n");
  }, HEARTBEAT_INTERVAL_MS);
  send(response, follow(context.ledger, watch, id, afterVersion), context)
    // With the database away the stream ends, and the reader resumes it later.
    .catch((err: unknown) => reply.log.debug({ err }, "A stream ended early"))
    .finally(() => {
      clearInterval(heartbeat);
      response.end();
    });
}

async function send(
  response: ServerResponse,
  updates: AsyncIterable<Update>,
  { clock }: Context,
): Promise<void> {
  for await (const update of updates) {
    if (response.destroyed) return;
    if (!response.write(frameOf(update, clock.downtimeMs))) await drained(response);
  }
}

function frameOf({ event, game }: Update, downtimeMs: number): string {
  if (lastFrame?.game !== game || lastFrame.downtimeMs !== downtimeMs) {
    const text = `id: ${game.version}\ndata: ${JSON.stringify(eventJson(event, game, downtimeMs))}\n\n`;
    lastFrame = { game, downtimeMs, text };
  }
  return lastFrame.text;
}

function drained(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const stalled = setTimeout(() => response.destroy(), STALL_LIMIT_MS);
    const done = (): void => {
      clearTimeout(stalled);
      response.off("drain", done).off("close", done);
      resolve();
    };
    response.on("drain", done).on("close", done);
  });
}
