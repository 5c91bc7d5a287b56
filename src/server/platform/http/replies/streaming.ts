import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { Readable } from "node:stream";
import type { FastifyError, FastifyReply } from "fastify";
import { logLateError } from "./error-handlers.ts";

/** A client that stops reading would otherwise hold the reply's memory for good. */
const STALLED_AFTER_MS = 60_000;

/**
 * @param reply - Is cut off if its client stops reading.
 * @param parts - The body, each part made only when the client is ready for it.
 * @returns What to send.
 */
export function streamOf(reply: FastifyReply, parts: AsyncIterable<string>): Readable {
  // Fastify would read the whole body of a reply to HEAD, only to drop it.
  if (reply.request.method === "HEAD") return Readable.from([]);
  reply.raw.setTimeout(STALLED_AFTER_MS);
  const { httpVersion, socket } = reply.request.raw;
  if (httpVersion === "1.0") resetIfCut(reply.raw, socket);
  return Readable.from(parts, { objectMode: false }).on("error", (error: FastifyError) => {
    if (reply.raw.headersSent) logLateError(error, reply.request);
  });
}

/**
 * HTTP/1.0 has no chunks: a body ends when the connection closes, so a cut one would look whole.
 * A failure, a stall and a shutdown all cut it by `destroy`, and Node has no option to make that
 * send a TCP reset.
 */
function resetIfCut(response: ServerResponse, socket: Socket): void {
  const { destroy } = socket;
  const restore = (): void => {
    socket.destroy = destroy;
  };
  response.once("finish", restore);
  socket.destroy = (error?: Error): Socket => {
    restore();
    // A socket that is already shutting down cannot be reset.
    return socket.writableEnded ? socket.destroy(error) : socket.resetAndDestroy();
  };
}
