import { useEffect, useState } from "preact/hooks";
import { isOnline, isRefusal } from "../../connection.ts";
import { playerId } from "../../seats.ts";

const MAX_KEPT = 50;
const RETRY_MS = 3000;

/** The last answers, so that a screen that is returned to stands at once as it did. */
const kept = new Map<string, unknown>();

/** Something that is read from the server. */
export interface Loaded<Value> {
  readonly value: Value | undefined;
  readonly error: Error | undefined;
  reload(): void;
}

/** When to read again. */
interface LoadOptions {
  /** A pause after which to read again, while the tab is in sight. No error ends that. */
  readonly refreshMs?: number | undefined;
  /** Values whose change means that what is read has changed. */
  readonly revisions?: readonly unknown[];
  /** It is the same for every player, as a screen's code is, and so stays when the player changes. */
  readonly isCommon?: boolean;
}

/**
 * Reads from the server, and again after an outage or a change of player. After any failure but a
 * refusal the last answer stands, and it tries again.
 * @param name - Names what is read. A new one reads anew.
 */
export function useLoaded<Value>(
  name: string,
  load: (signal: AbortSignal) => Promise<Value>,
  { refreshMs, revisions = [], isCommon = false }: LoadOptions = {},
): Loaded<Value> {
  const key = isCommon ? name : `${playerId.value} ${name}`;
  const [outcome, setOutcome] = useState<{
    key: string;
    value?: Value | undefined;
    error?: Error;
  }>();
  const [reloads, setReloads] = useState(0);
  const reload = (): void => setReloads((count) => count + 1);
  const lastAnswer = (): Value | undefined => kept.get(key) as Value | undefined;

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function read(): Promise<void> {
      try {
        const value = await load(signal);
        if (signal.aborted) return;
        keep(key, value);
        setOutcome({ key, value });
        readAfter(refreshMs);
      } catch (error) {
        if (signal.aborted) return;
        if (isRefusal(error)) kept.delete(key);
        setOutcome({ key, value: lastAnswer(), error: error as Error });
        readAfter(isRefusal(error) ? refreshMs : RETRY_MS);
      }
    }
    function readAfter(delayMs: number | undefined): void {
      if (delayMs) timer = setTimeout(readInSight, delayMs);
    }
    function readInSight(): void {
      if (!document.hidden) read();
      else document.addEventListener("visibilitychange", readInSight, { once: true, signal });
    }
    read();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [key, reloads, refreshMs, ...revisions, isOnline.value]);

  if (outcome?.key === key) return { value: outcome.value, error: outcome.error, reload };
  return { value: lastAnswer(), error: undefined, reload };
}

function keep(key: string, value: unknown): void {
  kept.delete(key);
  kept.set(key, value);
  if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value as string);
}
