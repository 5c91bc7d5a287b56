const TICK_MS = 20;
/** A shorter delay is ordinary work, and is charged as the network's delay is. */
const SHORTEST_STALL_MS = 100;

/** Measures the time in which this process could not read a request: it was busy, or not running. */
export class StallMonitor {
  readonly #timer = setInterval(() => this.#tick(), TICK_MS).unref();
  #tickedAt = performance.now();
  #endedStallsMs = 0;

  /** @returns All stalls so far, with any that is under way, in whole milliseconds. */
  stalledMs(): number {
    const gapMs = performance.now() - this.#tickedAt;
    return this.#endedStallsMs + (gapMs >= SHORTEST_STALL_MS ? Math.round(gapMs) : 0);
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #tick(): void {
    this.#endedStallsMs = this.stalledMs();
    this.#tickedAt = performance.now();
  }
}
