import { Readable } from "node:stream";
import type { FastifyReply } from "fastify";

/** A client that stops reading would otherwise hold the reply's memory for good. */
const STALLED_AFTER_MS = 60_000;

/**
 * @param reply - Is cut off if its client stops reading.
 * @param parts - The body, each part made only when the client is ready for it.
 * @returns What to send.
 */
export function streamOf(reply: FastifyReply, parts: AsyncIterable<string>): Readable {
  reply.raw.setTimeout(STALLED_AFTER_MS);
  return Readable.from(parts, { objectMode: false });
}
