// Server-sent events. The libraries for them write without regard to backpressure and serialise
// an event once for each reader; the format itself is two lines.

import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { fieldError } from "../../api-error.ts";
import { preferredType } from "../requests/negotiation.ts";
import { logLateError } from "./error-handlers.ts";

export const EVENT_STREAM_TYPE = "text/event-stream";

/** A reader whose socket stays full for this long is dropped. It can resume where it was. */
const STALL_LIMIT_MS = 10_000;
const RECONNECT_DELAY_MS = 1000;

const STREAM_HEADERS = {
  "content-type": `${EVENT_STREAM_TYPE}; charset=utf-8`,
  "cache-control": "no-cache, no-transform",
  // nginx holds replies back in a buffer unless it is told not to.
  "x-accel-buffering": "no",
};

/** One message of a stream. A reader resumes after its `id`, if it has one. */
export interface StreamMessage {
  readonly id?: number | string | undefined;
  readonly json: string;
}

/** Sends messages, waits until the reader can take more, and says whether the reader is still there. */
export type SendMessages = (messages: readonly StreamMessage[]) => Promise<boolean>;

/** @returns Whether a request to a route that has both asks for the stream, and not for JSON. */
export function wantsStream(request: FastifyRequest): boolean {
  const types = ["application/json", EVENT_STREAM_TYPE];
  return request.method === "GET" && preferredType(request, types) === EVENT_STREAM_TYPE;
}

/**
 * A browser that reconnects repeats its first URL, so this header outranks the query.
 * @param schema - Reads one of the stream's ids.
 * @returns The id after which the reader resumes, if it names one.
 */
export function lastEventId<Id>(
  { headers }: FastifyRequest,
  schema: z.ZodType<Id>,
): Id | undefined {
  if (!headers["last-event-id"]) return undefined;
  const id = schema.safeParse(headers["last-event-id"]);
  if (id.error) throw fieldError("Last-Event-ID", "Give the id of the last event that you have.");
  return id.data;
}

/**
 * Takes a reply over from Fastify and makes it a stream.
 * @param heartbeatSeconds - The longest that the stream stays silent.
 * @param produce - Sends the messages. The stream ends when it does.
 */
export function streamEvents(
  reply: FastifyReply,
  heartbeatSeconds: number,
  produce: (send: SendMessages) => Promise<void>,
): FastifyReply {
  const response = reply.hijack().raw;
  response.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...STREAM_HEADERS });
  response.write(`retry: ${RECONNECT_DELAY_MS}\n\n`);

  const heartbeat = setInterval(() => {
    if (!response.writableNeedDrain) response.write(":\n\n");
  }, heartbeatSeconds * 1000);
  const send: SendMessages = async (messages) => {
    if (response.destroyed) return false;
    if (messages.length === 0) return true;
    const frames = messages.map(
      ({ id, json }) => `${id === undefined ? "" : `id: ${id}\n`}data: ${json}\n\n`,
    );
    if (!response.write(frames.join(""))) await drained(response);
    return true;
  };
  produce(send)
    // With the database away the stream ends, and the reader resumes it later.
    .catch((error) => logLateError(error, reply.request))
    .finally(() => {
      clearInterval(heartbeat);
      response.end();
    });
  return reply;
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
