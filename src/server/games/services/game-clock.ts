import type { Moment } from "../../../engine/game/events.ts";
import { UnavailableError } from "../../platform/database/errors.ts";
import type { Store } from "../repository/game-repository.ts";

const BEAT_INTERVAL_MS = 500;
/** A longer silence of every server is an outage. */
const LONGEST_GAP_MS = 1500;

/**
 * The time that game clocks are charged: time since 1970, less every outage and stall. Deadlines are stored
 * on this scale, so an outage moves them all by changing one number.
 */
export class GameClock {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly #store: Store;
  readonly #stalledMs: () => number;
  #countedStallsMs = 0;
  #downtimeMs = 0;
  #lastBeatAt: number | null = null;
  #beating: Promise<void> | null = null;

  /**
   * @param store - Holds the heartbeat.
   * @param now - Reads the time.
   * @param stalledMs - Reads for how long, in all, this process has been unable to serve.
   */
  constructor(store: Store, now: () => number, stalledMs: () => number) {
    this.#stalledMs = stalledMs;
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
   * Notes when a request arrived.
   * @returns A function that gives that moment. If the request has since sat through an outage it
   * gives the present instead: the outage is not charged, so it cannot be counted back from.
   */
  arrival(): () => Moment {
    const at = this.now();
    const downtimeMs = this.#downtimeMs;
    return () => this.moment(this.#downtimeMs === downtimeMs ? at : this.now());
  }

  /**
   * Writes a heartbeat unless the last is recent, so that no outage is left uncounted.
   * @returns Settles when `downtimeMs` can be trusted.
   * @throws UnavailableError while the database is away, or takes no moves.
   */
  async beat(): Promise<void> {
    // The heartbeat's one row can still be written when a table is locked or cannot grow.
    if (this.#store.writer.isFailing) throw new UnavailableError("commits are failing");
    // A beat can itself sit through an outage, which only the one after it counts.
    for (let beats = 0; beats < 2 && this.#isBeatDue(); beats++) {
      this.#beating ??= this.#write().finally(() => {
        this.#beating = null;
      });
      await this.#beating;
    }
  }

  #isBeatDue(): boolean {
    if (this.#stalledMs() > this.#countedStallsMs) return true;
    return this.#lastBeatAt === null || this.now() - this.#lastBeatAt >= BEAT_INTERVAL_MS;
  }

  async #write(): Promise<void> {
    const at = this.now();
    // A database's only server knows at its start that none was running, however briefly.
    const isRestart = this.#lastBeatAt === null && !this.#store.database.shared;
    const stalledMs = this.#stalledMs();
    // A longer stall is an outage if every server had it. If not, the others served meanwhile.
    const least = this.#downtimeMs + Math.min(stalledMs - this.#countedStallsMs, LONGEST_GAP_MS);
    this.#downtimeMs = await this.#store.beat(at, isRestart ? 0 : LONGEST_GAP_MS, least);
    this.#countedStallsMs = stalledMs;
    this.#lastBeatAt = at;
  }
}
