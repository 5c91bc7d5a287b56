import type { Moment } from "../engine/game/events.ts";
import type { Store } from "../store/store.ts";

const BEAT_INTERVAL_MS = 500;
/** A longer silence of every server is an outage. */
const LONGEST_GAP_MS = 1500;

/**
 * The time that game clocks are charged: time since 1970, less every outage. Deadlines are stored
 * on this scale, so an outage moves them all by changing one number.
 */
export class GameClock {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly #store: Store;
  #downtimeMs = 0;
  #lastBeatAt: number | null = null;
  #beating: Promise<void> | null = null;

  /**
   * @param store - Holds the heartbeat.
   * @param now - Reads the time.
   */
  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.now = now;
  }

  /** All outages so far. A stored deadline plus this is a time since 1970. */
  get downtimeMs(): number {
    return this.#downtimeMs;
  }

  /**
   * @param at - Milliseconds since 1970.
   * @returns The same moment on both scales. Call `beat` first if a clock depends on it.
   */
  moment(at: number): Moment {
    return { at, clockAt: at - this.#downtimeMs };
  }

  /**
   * Writes a heartbeat unless the last is recent, so that no outage is left uncounted.
   * @returns Settles when `downtimeMs` can be trusted.
   * @throws UnavailableError while the database is away.
   */
  async beat(): Promise<void> {
    if (this.#lastBeatAt !== null && this.now() - this.#lastBeatAt < BEAT_INTERVAL_MS) return;
    this.#beating ??= this.#write().finally(() => {
      this.#beating = null;
    });
    await this.#beating;
  }

  async #write(): Promise<void> {
    const at = this.now();
    // A database's only server knows at its start that none was running, however briefly.
    const isRestart = this.#lastBeatAt === null && !this.#store.database.shared;
    this.#downtimeMs = await this.#store.beat(at, isRestart ? 0 : LONGEST_GAP_MS);
    this.#lastBeatAt = at;
  }
}
