import { createParser } from "eventsource-parser";
import { FlipdropError } from "./error.ts";
import type { Transport } from "./retry.ts";
import { IdleTimeout, PASSING_FAILURES, pause, retryDelayMs } from "./timing.ts";
import type { GameEvent } from "./types.ts";

/** The server sends a heartbeat every 15 s, so a stream this silent is dead. */
const LONGEST_SILENCE_MS = 40_000;

/**
 * Follows a game's stream, reconnecting for as long as it takes.
 * @param after - The last version that the caller has.
 * @returns Every later event, once and in order.
 * @throws FlipdropError if there is no such game, as after it is deleted.
 */
export async function* followEvents(
  transport: Transport,
  id: string,
  after: number,
  signal?: AbortSignal,
): AsyncGenerator<GameEvent> {
  let version = after;
  for (let failures = 1; !signal?.aborted; failures++) {
    const timeout = new IdleTimeout(LONGEST_SILENCE_MS, signal);
    let response: Response | undefined;
    try {
      const url = `${transport.baseUrl}/v1/games/${encodeURIComponent(id)}/events?after=${version}`;
      response = await transport.fetch(url, {
        headers: { accept: "text/event-stream" },
        signal: timeout.signal,
      });
      if (response.ok && response.body) {
        transport.onConnection(true);
        failures = 1;
        for await (const event of readEvents(response.body, timeout)) {
          version = event.version;
          yield event;
        }
      } else if (!PASSING_FAILURES.includes(response.status)) {
        throw new FlipdropError(response, await response.json().catch(() => null));
      }
    } catch (error) {
      if (error instanceof FlipdropError) throw error;
    } finally {
      timeout.abort();
    }
    if (!signal?.aborted) transport.onConnection(false);
    await pause(retryDelayMs(failures, response), signal);
  }
}

async function* readEvents(
  body: NonNullable<Response["body"]>,
  timeout: IdleTimeout,
): AsyncGenerator<GameEvent> {
  const arrived: GameEvent[] = [];
  const parser = createParser({ onEvent: ({ data }) => arrived.push(JSON.parse(data)) });
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    timeout.restart();
    parser.feed(chunk.value);
    yield* arrived.splice(0);
  }
}
