import { setTimeout } from "node:timers/promises";

/**
 * Runs a background task over and over, with a pause after each run. A failed run is reported
 * only if the one before it succeeded, so an outage does not flood the log.
 * @param pauseMs - The pause.
 * @param task - The work.
 * @param report - Is told of a failure.
 * @returns A function that ends the repetition, and waits for a run under way.
 */
export function repeat(
  pauseMs: number,
  task: () => Promise<void>,
  report: (error: unknown) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async (): Promise<void> => {
    let isFailing = false;
    while (!signal.aborted) {
      try {
        await task();
        isFailing = false;
      } catch (error) {
        if (!isFailing) report(error);
        isFailing = true;
      }
      await setTimeout(pauseMs, null, { signal }).catch(() => {});
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
