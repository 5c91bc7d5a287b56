// The session token, which lives in memory alone, and its renewal by the parent.
import { signal } from "@preact/signals";
import type { Game } from "flipdrop/client";
import { useEffect, useState } from "preact/hooks";
import { client, isUnknownToken } from "../connection.ts";
import { sendOnce } from "../play/sending/send.ts";
import { playerId } from "../seats.ts";
import { canPlay, tellParent } from "./parent.ts";

/** What an Authorization header can carry. */
const TOKEN = /^[!-~]{1,200}$/;
/** The parent may have missed the request, or failed to reach its backend. */
const ASK_AGAIN_MS = 10_000;
/** Keeps a parent that answers with bad tokens from being asked in a tight loop. */
const MIN_ASKING_GAP_MS = 1000;

/** Whether the board has no token that works, and waits for one. */
export const needsToken = signal(false);

const token = signal<string | undefined>(undefined);
const waiting: (() => void)[] = [];
let askedAt = Number.NEGATIVE_INFINITY;
let askingTimer: ReturnType<typeof setTimeout> | undefined;

/** Uses this token from now on, and lets the requests that waited for one go ahead. */
export function takeToken(next: string): void {
  if (!TOKEN.test(next)) return;
  clearTimeout(askingTimer);
  client.token = next;
  token.value = next;
  needsToken.value = false;
  for (const resume of waiting.splice(0)) resume();
}

/** Carries out an action. If its token has expired, it is made again with the parent's next one. */
export function sendInSession(request: () => Promise<Game>): Promise<Game> {
  return sendOnce(() => withToken(request));
}

/**
 * Finds out whose token the board holds, so that their seats can be played.
 * @param isWaiting - Whether the game still waits for a player, who may be this one.
 * @returns Why the token cannot play, if the server refuses it for good.
 */
export function useSeat(id: string, isWaiting: boolean): Error | undefined {
  const [refusal, setRefusal] = useState<Error>();
  useEffect(() => {
    if (!canPlay) return undefined;
    const leaving = new AbortController();
    const { signal } = leaving;
    const settle = (game?: Game, error?: Error): void => {
      if (signal.aborted) return;
      playerId.value = game?.players.find(({ seat }) => game.you?.seats.includes(seat))?.player;
      setRefusal(error);
    };
    // Without `wait`, the server would take an expired token for a spectator's.
    withToken(() => client.getGame(id, { wait: 0, signal })).then(settle, (error: Error) =>
      settle(undefined, error),
    );
    return () => leaving.abort();
  }, [id, isWaiting, token.value]);
  return refusal;
}

async function withToken(request: () => Promise<Game>): Promise<Game> {
  for (;;) {
    if (!client.token) await nextToken();
    const used = client.token;
    try {
      return await request();
    } catch (error) {
      if (!isUnknownToken(error)) throw error;
      if (client.token === used) client.token = undefined;
    }
  }
}

function nextToken(): Promise<void> {
  if (!needsToken.value) askIn(askedAt + MIN_ASKING_GAP_MS - performance.now());
  needsToken.value = true;
  return new Promise((resolve) => waiting.push(resolve));
}

function askIn(delayMs: number): void {
  askingTimer = setTimeout(
    () => {
      askedAt = performance.now();
      tellParent({ type: "token-expired" });
      askIn(ASK_AGAIN_MS);
    },
    Math.max(0, delayMs),
  );
}
