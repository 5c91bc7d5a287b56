// The shared client, and whether the server can be reached.
import { computed, signal } from "@preact/signals";
import { Flipdrop, FlipdropError } from "flipdrop/client";

/** A move that is lost on a dead connection is sent again this soon. */
const ACTION_TIMEOUT_MS = 4000;

const areRequestsAnswered = signal(true);
const isStreamAlive = signal(true);

export const isOnline = computed(() => areRequestsAnswered.value && isStreamAlive.value);

/** It starts without a token. The page gives it the stored one, and an embedded board its parent's. */
export const client = new Flipdrop(new URL(".", document.baseURI).href, {
  retryForMs: Number.POSITIVE_INFINITY,
  actionTimeoutMs: ACTION_TIMEOUT_MS,
  onConnection: reportRequests,
});

// The browser often knows first. If it is wrong, the next reply says so.
addEventListener("offline", () => reportRequests(false));
addEventListener("online", () => reportRequests(true));

function reportRequests(areAnswered: boolean): void {
  areRequestsAnswered.value = areAnswered;
}

/** Notes whether the streams that the tabs share are connected. */
export function reportStream(isAlive: boolean): void {
  if (isAlive && !isStreamAlive.value) reportRequests(true);
  isStreamAlive.value = isAlive;
}

/** @returns Whether the server has never seen the token, or it has expired or been revoked. */
export function isUnknownToken(error: unknown): boolean {
  return error instanceof FlipdropError && error.code === "token_invalid";
}
