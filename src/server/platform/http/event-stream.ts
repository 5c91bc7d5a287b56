// Server-sent events. The libraries for them write without regard to backpressure and serialise
// an event once for each reader; the format itself is two lines.
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { FastifyReply } from "fastify";
import type { EventText } from "../../games/services/event-history.ts";
import { follow } from "../../games/services/game-reader.ts";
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

/**
 * Sends a game's events until the reader leaves, the game is deleted or the server stops.
 * @param context - The services.
 * @param reply - Taken over from Fastify.
 * @param id - The game.
 * @param afterVersion - The last version that the reader has.
 * @param onSent - Is told the version of the last event of each batch that is sent.
 * @throws Refused, before anything is sent, if too many streams are open.
 */
export function streamEvents(
  context: Context,
  reply: FastifyReply,
  id: string,
  afterVersion: number,
  onSent: (version: number) => void,
): void {
  context.openReplies.checkRoom(reply);
  const watch = context.openReplies.hold(reply, id);
  const response = reply.hijack().raw;
  response.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...STREAM_HEADERS });
  response.write(`retry: ${RECONNECT_DELAY_MS}\n\n`);

  const heartbeat = setInterval(() => {
    if (!response.writableNeedDrain) response.write(":\n\n");
  }, HEARTBEAT_INTERVAL_MS);
  const send = async (events: readonly EventText[]): Promise<boolean> => {
    if (response.destroyed) return false;
    const frames = events.map(({ version, json }) => `id: ${version}\ndata: ${json}\n\n`);
    if (!response.write(frames.join(""))) await drained(response);
    onSent(events.at(-1)?.version ?? 0);
    return true;
  };
  follow(context, watch, id, afterVersion, send)
    // With the database away the stream ends, and the reader resumes it later.
    .catch((err: unknown) => reply.log.debug({ err }, "A stream ended early"))
    .finally(() => {
      clearInterval(heartbeat);
      response.end();
    });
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
