import type { Moment } from "../../../../engine/game/events.ts";
import type { Game } from "../../../../engine/game/game.ts";
import type { HeartbeatRepository } from "../../repository/heartbeat-repository.ts";
import { StallMonitor } from "./stall-monitor.ts";

const BEAT_INTERVAL_MS = 500;
/** A longer silence of every server is an outage. */
const LONGEST_GAP_MS = 1500;

/** Longer than the client's longest pause between two tries. */
const RECONNECTING_MS = 5000;
const LEAST_OUTAGE_MS = 1000;

/** When a request arrived. Only `GameClock` can read it. */
export interface ArrivalTime {
  readonly at: number;
  readonly downtimeMs: number;
}

/**
 * The time that game clocks are charged: time since 1970, less all downtime, which is every outage
 * and stall. Deadlines are stored on this scale, so downtime moves them all by changing one number.
 * Only this class accounts for downtime. It writes a heartbeat whenever it needs an up-to-date total.
 */
export class GameClock {
  readonly #stalls: StallMonitor | null;
  #downtimeMs = 0;
  #countedStallsMs = 0;
  /** When this server first beat, or last learned of an outage. */
  #resumed: Moment = { at: 0, clockAt: 0 };
  #lastBeatAt: number | null = null;
  #beating: Promise<void> | null = null;

  /** @param now - `Date.now`, or a stand-in, whose time does not pass during a stall, so none is counted. */
  constructor(
    private readonly heartbeats: HeartbeatRepository,
    private readonly now: () => number,
  ) {
    this.#stalls = now === Date.now ? new StallMonitor() : null;
  }

  /** @returns The present, for `momentOf` to time a request by. */
  arrival(): ArrivalTime {
    return { at: this.now(), downtimeMs: this.#downtimeMs };
  }

  /**
   * @param isTimed - Whether a game's clock will be charged by it, so that all downtime must be counted.
   * @param arrival - When the request arrived; by default, now. A request that has since sat
   * through downtime is timed at the present instead, since downtime cannot be counted back from.
   * @throws UnavailableError if it is timed, and the database is away.
   */
  async momentOf(isTimed: boolean, arrival?: ArrivalTime): Promise<Moment> {
    if (isTimed) await this.checkHeartbeat();
    const at = arrival?.downtimeMs === this.#downtimeMs ? arrival.at : this.now();
    return { at, clockAt: at - this.#downtimeMs };
  }

  /**
   * A tournament's players never chose their moment, and after an outage they need time to connect again.
   * @returns How much of the game's current turn has fallen in that time, and is charged to nobody.
   */
  graceOf({ setup: { tournament }, clock }: Game, now: Moment): number {
    const { at, clockAt } = this.#resumed;
    if (!tournament || !clock || tournament.startedAt >= at) return 0;
    const end = Math.min(now.clockAt, clockAt + RECONNECTING_MS);
    return Math.max(0, end - Math.max(clockAt, clock.turnStartedAt));
  }

  /** Brings `wallTimeOf` up to date if it can. Without that a deadline may show too early, which is no reason to hide a game. */
  async refresh(): Promise<void> {
    await this.checkHeartbeat().catch(() => {});
  }

  /** @returns A time on the clocks' scale, such as a deadline, in milliseconds since 1970. */
  wallTimeOf(clockAt: number | null): number | null {
    return clockAt === null ? null : clockAt + this.#downtimeMs;
  }

  /**
   * Writes a heartbeat unless the last is recent, so that no downtime is left uncounted.
   * @throws UnavailableError while the database is away, or takes no moves.
   */
  async checkHeartbeat(): Promise<void> {
    this.heartbeats.checkCommits();
    // A beat can itself sit through an outage, which only the one after it counts.
    for (let beats = 0; beats < 2 && this.#isBeatDue(); beats++) {
      this.#beating ??= this.#beat().finally(() => {
        this.#beating = null;
      });
      await this.#beating;
    }
  }

  close(): void {
    this.#stalls?.close();
  }

  #isBeatDue(): boolean {
    if (this.#lastBeatAt === null || this.now() - this.#lastBeatAt >= BEAT_INTERVAL_MS) return true;
    return this.#stalledMs() > this.#countedStallsMs;
  }

  #stalledMs(): number {
    return this.#stalls?.stalledMs() ?? 0;
  }

  async #beat(): Promise<void> {
    const at = this.now();
    const stalledMs = this.#stalledMs();
    const knownMs = this.#downtimeMs;
    this.#downtimeMs = await this.heartbeats.write({
      at,
      isFirst: this.#lastBeatAt === null,
      longestGapMs: LONGEST_GAP_MS,
      // A longer stall is an outage if every server had it. If not, the others served meanwhile.
      leastDowntimeMs:
        this.#downtimeMs + Math.min(stalledMs - this.#countedStallsMs, LONGEST_GAP_MS),
    });
    if (this.#lastBeatAt === null || this.#downtimeMs - knownMs >= LEAST_OUTAGE_MS)
      this.#resumed = { at, clockAt: at - this.#downtimeMs };
    this.#countedStallsMs = stalledMs;
    this.#lastBeatAt = at;
  }
}
