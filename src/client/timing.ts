export const MS_PER_SECOND = 1000;

const FIRST_DELAY_MS = 50;
const LONGEST_DELAY_MS = 3000;

/** Statuses of transient failures: the same request may succeed later. */
export const PASSING_FAILURES: readonly number[] = [429, 502, 503, 504];

/**
 * @param failures - How many tries in a row have failed.
 * @param response - The last reply, if there was one.
 * @returns How long to wait: what the server asked for, or ever longer, spread out at random.
 */
export function retryDelayMs(failures: number, response?: Response): number {
  const askedMs = Number(response?.headers.get("retry-after")) * MS_PER_SECOND;
  const backoffMs = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures - 1));
  return askedMs || backoffMs * (0.5 + Math.random() / 2);
}

/**
 * Resolves after a delay. It never rejects.
 * @param signal - Cuts the pause short.
 */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timeout = new IdleTimeout(ms, signal);
    if (timeout.signal.aborted) resolve();
    timeout.signal.addEventListener("abort", () => resolve());
  });
}

/** A signal that aborts with its parent, or after an idle timeout. */
export class IdleTimeout {
  readonly #controller = new AbortController();
  readonly #limitMs: number;
  readonly #parent: AbortSignal | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly signal: AbortSignal = this.#controller.signal;

  /**
   * @param limitMs - The idle timeout.
   * @param parent - Aborts it at once.
   */
  constructor(limitMs: number, parent?: AbortSignal) {
    this.#limitMs = limitMs;
    this.#parent = parent;
    this.restart();
    parent?.addEventListener("abort", this.abort);
    if (parent?.aborted) this.abort();
  }

  /** Restarts the timer. */
  restart(): void {
    this.suspend();
    if (!this.signal.aborted) this.#timer = setTimeout(this.abort, this.#limitMs);
  }

  /** Clears the timer until the next `restart`. */
  suspend(): void {
    clearTimeout(this.#timer);
  }

  /** Clears the timer and the listener on the parent, without aborting. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#parent?.removeEventListener("abort", this.abort);
  }

  /** Aborts now. */
  readonly abort = (): void => {
    this.stop();
    this.#controller.abort(this.#parent?.reason ?? new Error("The server did not answer in time."));
  };
}
