import { FlipdropError } from "flipdrop/client";
import { useEffect, useState } from "preact/hooks";
import { isOnline } from "../connection.ts";
import { playerId } from "../seats.ts";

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

/**
 * Reads from the server, and again after an outage or a change of player. After a fault of the server's
 * the last answer stands, and it tries again.
 * @param name - Names what is read. A new one reads anew.
 * @param options - A pause after which to read again while the tab is in sight, and values whose change means the same.
 */
export function useLoaded<Value>(
  name: string,
  load: (signal: AbortSignal) => Promise<Value>,
  {
    refreshMs,
    revisions = [],
  }: { refreshMs?: number | undefined; revisions?: readonly unknown[] } = {},
): Loaded<Value> {
  const key = `${playerId.value} ${name}`;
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
        if (!document.hidden || !timer || !refreshMs) {
          const value = await load(signal);
          if (signal.aborted) return;
          keep(key, value);
          setOutcome({ key, value });
        }
        if (refreshMs) timer = setTimeout(read, refreshMs);
      } catch (error) {
        if (signal.aborted) return;
        const mayPass = error instanceof FlipdropError && !isRefusal(error);
        if (mayPass) timer = setTimeout(read, RETRY_MS);
        setOutcome({ key, value: mayPass ? lastAnswer() : undefined, error: error as Error });
      }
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

function isRefusal({ status }: FlipdropError): boolean {
  return status >= 400 && status < 500;
}

function keep(key: string, value: unknown): void {
  kept.delete(key);
  kept.set(key, value);
  if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value as string);
}
