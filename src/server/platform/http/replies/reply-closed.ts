import type { FastifyReply } from "fastify";

/** Calls a listener when the reply has ended or its client has left: at once, if that is past. */
export function whenClosed({ raw }: FastifyReply, listener: () => void): void {
  if (raw.closed) listener();
  // A stream of many games has a listener for each.
  else raw.setMaxListeners(0).once("close", listener);
}

/** @returns A signal that is aborted when the reply has ended or its client has left. */
export function closedSignal(reply: FastifyReply): AbortSignal {
  const closed = new AbortController();
  whenClosed(reply, () => closed.abort());
  return closed.signal;
}
