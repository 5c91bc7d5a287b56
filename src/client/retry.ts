import { nanoid } from "nanoid";
import { FlipdropError } from "./error.ts";
import { IdleTimeout, MS_PER_SECOND, PASSING_FAILURES, pause, retryDelayMs } from "./timing.ts";

/** The redirects after which a request is sent again as it was. */
const REPEATING_REDIRECTS = [307, 308];
const MAX_REDIRECTS = 5;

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
  const isWrite = method !== "GET" && method !== "HEAD";
  if (isWrite && !headers.has("idempotency-key")) headers.set("idempotency-key", nanoid());
  const body = isWrite && method !== "DELETE" ? await request.arrayBuffer() : undefined;
  const waitMs = Number(new URL(url).searchParams.get("wait")) * MS_PER_SECOND;

  let giveUpAt: number | undefined;
  for (let failures = 1; ; failures++) {
    const timeout = new IdleTimeout(transport.timeoutMs + waitMs, signal);
    const init = { method, headers, body, signal: timeout.signal };
    const outcome = await (isWrite ? sendWrite(transport, url, init) : transport.fetch(url, init))
      .then(readWhole)
      .catch((error: Error) => error);
    timeout.stop();
    // Reading it from the request keeps that alive: a collected request's signal never fires.
    request.signal.throwIfAborted();

    if (outcome instanceof FlipdropError) throw outcome;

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

/** Left to itself, fetch follows a 301 or 302 with a GET, whose success would pass for the write's. */
async function sendWrite(
  transport: Transport,
  url: string,
  init: RequestInit,
  redirects = 0,
): Promise<Response> {
  const response = await transport.fetch(url, { ...init, redirect: "manual" });
  const { status, type, headers } = response;
  const location = status >= 300 && status < 400 ? headers.get("location") : null;
  if (location === null && type !== "opaqueredirect") return response;
  await response.body?.cancel();
  const target = new URL(location ?? "", url);
  const isSafe = REPEATING_REDIRECTS.includes(status) && target.origin === new URL(url).origin;
  if (isSafe && redirects < MAX_REDIRECTS)
    return sendWrite(transport, target.href, init, redirects + 1);
  const where = location === null ? "" : `, which is now at ${target.origin}`;
  throw FlipdropError.foreign(
    response,
    `nothing was done. Give the client the server's own address${where}.`,
  );
}

/** A connection can also break in the middle of a body, and that try has failed like any other. */
async function readWhole(response: Response): Promise<Response> {
  const bytes = await response.arrayBuffer();
  return new Response(bytes.byteLength > 0 ? bytes : null, response);
}
