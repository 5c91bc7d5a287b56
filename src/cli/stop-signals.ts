import type { EventEmitter } from "node:events";

/** A terminal or a service manager sends these to a whole process group, and npm passes them on too. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A signal this soon after the first is a duplicate of it. */
const DUPLICATE_WINDOW_MS = 1000;

/** What to do about requests to stop. */
export interface StopHandlers {
  /** Is called at the first. */
  stop(signal: NodeJS.Signals): void;
  /** Is called when somebody asks again. */
  force(signal: NodeJS.Signals): void;
}

/** Listens for requests to stop, and counts one that is delivered twice as one. */
export function onStopSignals(source: EventEmitter, { stop, force }: StopHandlers): void {
  let firstAt: number | null = null;
  for (const signal of STOP_SIGNALS) {
    // The listener stays: while there is none, a signal kills the process.
    source.on(signal, () => {
      if (firstAt === null) {
        firstAt = performance.now();
        stop(signal);
      } else if (performance.now() - firstAt > DUPLICATE_WINDOW_MS) force(signal);
    });
  }
}
