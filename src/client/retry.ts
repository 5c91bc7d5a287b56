import { nanoid } from "nanoid";
import { IdleTimeout, PASSING_FAILURES, pause, retryDelayMs } from "./timing.ts";

/** How a client reaches its server. */
export interface Transport {
  readonly baseUrl: string;
  readonly fetch: (url: string, init: RequestInit) => Promise<Response>;
  /** How long to keep trying while the server is unreachable or busy. */
  readonly retryForMs: number;
  /** How long one try may go unanswered, on top of its `wait`. */
  readonly timeoutMs: number;
  /** Is told, after every try, whether the server was reached. */
  readonly onConnection: (isOnline: boolean) => void;
}

/**
 * Sends a request until it is answered. Every try carries the same `Idempotency-Key`, so an action
 * happens once however many of them arrive.
 * @param transport - How to send, and for how long.
 * @returns The reply, read to its end.
 * @throws The last network error once the time for retries is up, or the signal's reason.
 */
export async function sendWithRetries(transport: Transport, request: Request): Promise<Response> {
  const { url, method, headers, signal } = request;
  const isPost = method === "POST";
  const isWrite = isPost || method === "DELETE";
  if (isWrite && !headers.has("idempotency-key")) headers.set("idempotency-key", nanoid());
  const body = isPost ? await request.arrayBuffer() : undefined;
  const waitMs = Number(new URL(url).searchParams.get("wait")) * 1000;

  let giveUpAt: number | undefined;
  for (let failures = 1; ; failures++) {
    const timeout = new IdleTimeout(transport.timeoutMs + waitMs, signal);
    const outcome = await transport
      .fetch(url, { method, headers, body, signal: timeout.signal })
      .then(readWhole)
      .catch((error: Error) => error);
    timeout.stop();
    // Reading it from the request keeps that alive: a collected request's signal never fires.
    request.signal.throwIfAborted();

    const response = outcome instanceof Error ? undefined : outcome;
    transport.onConnection(response !== undefined);
    if (response && !PASSING_FAILURES.includes(response.status)) return response;

    const delayMs = retryDelayMs(failures, response);
    giveUpAt ??= Date.now() + transport.retryForMs;
    if (Date.now() + delayMs > giveUpAt) {
      if (response) return response;
      throw outcome;
    }
    await pause(delayMs, signal);
  }
}

/** A connection can also break in the middle of a body, and that try has failed like any other. */
async function readWhole(response: Response): Promise<Response> {
  const bytes = await response.arrayBuffer();
  return new Response(bytes.byteLength > 0 ? bytes : null, response);
}
