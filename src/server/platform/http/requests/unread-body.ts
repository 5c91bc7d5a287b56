import type { FastifyReply, FastifyRequest } from "fastify";
import { MAX_BODY_BYTES } from "./bodies.ts";

/**
 * Node drops the rest of a body that no route has read as fast as it arrives, and a few refused
 * uploads would take the whole event loop. This drops one chunk of a large body in each turn.
 * Closing the connection instead could keep the sender from reading the reply.
 */
export function paceUnreadBody({ raw, headers }: FastifyRequest, reply: FastifyReply): void {
  const isLarge =
    headers["transfer-encoding"] || Number(headers["content-length"]) > MAX_BODY_BYTES;
  if (!isLarge) return;
  // Node leaves a body alone once somebody has begun to read it.
  raw.read(0);
  reply.raw.once("finish", () => {
    raw.on("data", () => {
      raw.pause();
      setImmediate(() => raw.resume());
    });
    raw.resume();
  });
}
