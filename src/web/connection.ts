// The shared client, with the connection status and the server's time taken from its replies.
import { Flipdrop } from "flipdrop/client";
import { useEffect, useState } from "preact/hooks";
import { readStored } from "./storage.ts";

/** The `Date` header has whole seconds, so it cannot prove a smaller difference. */
const LEAST_SKEW_MS = 2000;

const watchers = new Set<(isOnline: boolean) => void>();
let skewMs = 0;

export const client = new Flipdrop(new URL(".", location.href).href, {
  token: readStored("token"),
  retryForMs: Number.POSITIVE_INFINITY,
  onConnection: report,
  async fetch(url: string, init: RequestInit): Promise<Response> {
    const response = await fetch(url, init);
    const aheadMs = Date.parse(response.headers.get("date") ?? "") - Date.now();
    skewMs = Math.abs(aheadMs) > LEAST_SKEW_MS ? aheadMs : 0;
    return response;
  },
});

// Another tab may be the one that is issued the token.
addEventListener("storage", () => {
  client.token = readStored("token");
});

// The browser often knows first. If it is wrong, the next reply says so.
addEventListener("offline", () => report(false));

function report(isOnline: boolean): void {
  for (const watcher of watchers) watcher(isOnline);
}

/** @returns Whether the last try reached the server. */
export function useOnline(): boolean {
  const [isOnline, setOnline] = useState(true);
  useEffect(() => {
    watchers.add(setOnline);
    return () => void watchers.delete(setOnline);
  }, []);
  return isOnline;
}

/**
 * @param time - A moment as the API writes it.
 * @returns How far ahead it is by the server's clock, even if this device's is wrong.
 */
export function msUntil(time: string): number {
  return Date.parse(time) - Date.now() - skewMs;
}
