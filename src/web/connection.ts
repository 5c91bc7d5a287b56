// The shared client, and whether the server can be reached.
import { computed, signal } from "@preact/signals";
import { Flipdrop, FlipdropError } from "flipdrop/client";

/** A move that is lost on a dead connection is sent again this soon. */
const ACTION_TIMEOUT_MS = 4000;

/** The client sends a request again after each of these, for as long as it takes. */
const BUSY_STATUSES = [429, 502, 503, 504];
/** Longer than the client's own pause between two tries. */
const RETRY_MARGIN_MS = 4000;

const areRequestsAnswered = signal(true);
const isStreamAlive = signal(true);

export const isOnline = computed(() => areRequestsAnswered.value && isStreamAlive.value);
/** Whether the server has lately put a request off. */
export const isServerBusy = signal(false);

let busyTimer: ReturnType<typeof setTimeout> | undefined;

/** It starts without a token. The page gives it the stored one, and an embedded board its parent's. */
export const client = clientWith();

// The browser often knows first. If it is wrong, the next reply says so.
addEventListener("offline", () => reportRequests(false));
addEventListener("online", () => reportRequests(true));

/** @returns A client that waits out any outage, for a token that is not, or not yet, the shared one's. */
export function clientWith(token?: string): Flipdrop {
  return new Flipdrop(new URL(".", document.baseURI).href, {
    token,
    retryForMs: Number.POSITIVE_INFINITY,
    actionTimeoutMs: ACTION_TIMEOUT_MS,
    onConnection: reportRequests,
    fetch: (url, init) => fetch(url, init).then(noteIfBusy),
  });
}

function reportRequests(areAnswered: boolean): void {
  areRequestsAnswered.value = areAnswered;
}

function noteIfBusy(response: Response): Response {
  if (!BUSY_STATUSES.includes(response.status)) return response;
  const askedMs = Number(response.headers.get("retry-after")) * 1000 || 0;
  isServerBusy.value = true;
  clearTimeout(busyTimer);
  busyTimer = setTimeout(() => {
    isServerBusy.value = false;
  }, askedMs + RETRY_MARGIN_MS);
  return response;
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

/** @returns Whether the server itself said no. Any other failure may pass. */
export function isRefusal(error: unknown): boolean {
  return error instanceof FlipdropError && error.status < 500 && error.code !== "internal";
}
