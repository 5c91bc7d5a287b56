// JSON replies that Fastify does not serialise itself: those that are text already, or too long for one turn.

import type { FastifyReply } from "fastify";
import { streamOf } from "./streaming.ts";

const JSON_TYPE = "application/json; charset=utf-8";

/** A long list in a reply, as batches of its items' JSON. Each is made when the client is ready for it. */
export class JsonList {
  constructor(readonly batches: AsyncIterable<readonly string[]>) {}
}

/** Sends a body that is JSON already. */
export function sendJsonText(reply: FastifyReply, json: string): FastifyReply {
  return reply.type(JSON_TYPE).send(json);
}

/**
 * A group commit answers many requests at once. If all are serialised first, their writes follow closely,
 * and a client on the same machine is woken once for them all. That saves a twentieth of a move's cost.
 * @returns The body's text, for the handler to return. It keeps the body's type, which the route checks.
 */
export function serialised<Body>(reply: FastifyReply, body: Body): Body {
  reply.type(JSON_TYPE);
  return JSON.stringify(body) as Body;
}

/** Sends an object as a stream. Any of its fields may be a `JsonList`. */
export function streamJson(
  reply: FastifyReply,
  fields: Readonly<Record<string, unknown>>,
): FastifyReply {
  return reply.type(JSON_TYPE).send(streamOf(reply, objectParts(fields)));
}

async function* objectParts(fields: Readonly<Record<string, unknown>>): AsyncGenerator<string> {
  let separator = "";
  yield "{";
  for (const [name, value] of Object.entries(fields)) {
    yield `${separator}${JSON.stringify(name)}:`;
    if (value instanceof JsonList) yield* listParts(value);
    else yield JSON.stringify(value);
    separator = ",";
  }
  yield "}";
}

async function* listParts({ batches }: JsonList): AsyncGenerator<string> {
  let separator = "";
  yield "[";
  for await (const items of batches) {
    yield separator + items.join(",");
    separator = ",";
  }
  yield "]";
}
