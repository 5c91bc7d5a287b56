import { createParser } from "eventsource-parser";
import { expect } from "vitest";

/** Opens a game's stream, and gathers its events until it ends or is closed. */
export async function openStream(url, id, headers = {}, query = "") {
  const leaving = new AbortController();
  const response = await fetch(`${url}/v1/games/${id}/events${query}`, {
    headers: { accept: "text/event-stream", ...headers },
    signal: leaving.signal,
  });
  const events = [];
  const parser = createParser({
    onEvent: (event) => events.push({ id: event.id, ...JSON.parse(event.data) }),
  });
  const ended = (async () => {
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream()))
      parser.feed(chunk);
  })().catch(() => {});
  return {
    response,
    events,
    ended,
    versions: () => events.map((event) => Number(event.id)),
    reach: (version) => expect.poll(() => events.at(-1)?.version).toBe(version),
    close: () => leaving.abort(),
  };
}
