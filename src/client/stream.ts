import { createParser } from "eventsource-parser";
import { headersOf, type Sender } from "./calls.ts";
import { FlipdropError } from "./error.ts";
import type { Transport } from "./retry.ts";
import { IdleTimeout, MS_PER_SECOND, PASSING_FAILURES, pause, retryDelayMs } from "./timing.ts";

const STREAM_TYPE = "text/event-stream";
/** What the server uses unless it is told otherwise. */
const USUAL_HEARTBEAT_SECONDS = 15;
/** A stream is dead once it has missed two heartbeats, and this much more. */
const SILENCE_MARGIN_MS = 1000;

/** With this `heartbeat`, a connection that drops in silence is noticed within 4 s. Use it while a clock runs. */
export const QUICK_HEARTBEAT = 1.5;

/** How to follow a stream. */
export interface StreamOptions {
  /** Seconds between the server's signs of life, from 1 to 15. Two that are missed mean a new connection. */
  readonly heartbeat?: number | undefined;
  /** Ends the stream. */
  readonly signal?: AbortSignal | undefined;
}

/** A stream of the API. */
export interface StreamRequest extends StreamOptions, Sender {
  readonly path: string;
  readonly query?: Readonly<Record<string, string>> | undefined;
  /** The id of the last message that the caller has. */
  readonly after?: string | number | undefined;
}

/**
 * Follows a stream of server-sent events, reconnecting for as long as it takes, and resuming after
 * the last message that had an id.
 * @returns The data of each message.
 * @throws FlipdropError if the server refuses it, or something else answers.
 */
export async function* followStream<Message>(
  transport: Transport,
  { path, query, after, heartbeat, signal, ...sender }: StreamRequest,
): AsyncGenerator<Message> {
  const search = new URLSearchParams(query);
  if (after !== undefined) search.set("after", String(after));
  if (heartbeat !== undefined) search.set("heartbeat", String(heartbeat));
  const headers = { accept: STREAM_TYPE, ...headersOf(sender) };
  const silenceMs = 2 * (heartbeat ?? USUAL_HEARTBEAT_SECONDS) * MS_PER_SECOND + SILENCE_MARGIN_MS;

  for (let failures = 1; !signal?.aborted; failures++) {
    const timeout = new IdleTimeout(silenceMs, signal);
    const startedAt = Date.now();
    let response: Response | undefined;
    try {
      response = await transport.fetch(`${transport.baseUrl}${path}?${search}`, {
        headers,
        // Browsers make requests for one cacheable address wait for each other.
        cache: "no-store",
        signal: timeout.signal,
      } as RequestInit);
      if (!PASSING_FAILURES.includes(response.status)) {
        const body = await streamOf(response);
        transport.onConnection(true);
        for await (const { id, data } of readMessages(body, timeout)) {
          if (id !== undefined) search.set("after", id);
          yield JSON.parse(data);
        }
      }
    } catch (error) {
      if (error instanceof FlipdropError) throw error;
    } finally {
      timeout.abort();
    }
    // A stream that ends as soon as it begins counts as a failure, so that it is asked for ever less often.
    if (Date.now() - startedAt > MS_PER_SECOND) failures = 1;
    if (!signal?.aborted) transport.onConnection(false);
    await pause(retryDelayMs(failures, response), signal);
  }
}

async function streamOf(response: Response): Promise<NonNullable<Response["body"]>> {
  if (!response.ok) throw new FlipdropError(response, await response.json().catch(() => null));
  const type = response.headers.get("content-type") ?? STREAM_TYPE;
  if (response.body && type.toLowerCase().startsWith(STREAM_TYPE)) return response.body;
  throw FlipdropError.foreign(
    response,
    "is no stream of events. Check the server's address, and any proxy.",
  );
}

async function* readMessages(
  body: NonNullable<Response["body"]>,
  timeout: IdleTimeout,
): AsyncGenerator<{ id?: string | undefined; data: string }> {
  const arrived: { id?: string | undefined; data: string }[] = [];
  const parser = createParser({ onEvent: (message) => arrived.push(message) });
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    // A slow caller is not a silent server.
    timeout.suspend();
    parser.feed(chunk.value);
    yield* arrived.splice(0);
    timeout.restart();
  }
}

/** Follows a stream on one client's server. */
export type FollowStream = <Message>(request: StreamRequest) => AsyncGenerator<Message>;
