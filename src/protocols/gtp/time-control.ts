import { type BySeat, type Seat, withSeat } from "../../engine/board.ts";
import { MS_PER_SECOND } from "../../engine/clock.ts";
import type { OwnClock } from "../../search/thinking-time.ts";

/** What a side has left: main time while `stones` is 0, and else a period for that many moves. */
interface TimeLeft {
  readonly ms: number;
  readonly stones: number;
}

/** GTP's clocks: main time, and then Canadian overtime. They run here too, since `time_left` is optional. */
export class TimeControl {
  readonly #period: TimeLeft;
  readonly #full: TimeLeft;
  #left: BySeat<TimeLeft>;

  /** Takes the arguments of `time_settings`. The defaults are its way to say that there is no limit. */
  constructor(mainSeconds = 0, periodSeconds = 1, stones = 0) {
    const isUnlimited = periodSeconds > 0 && stones === 0;
    this.#period = { ms: periodSeconds * MS_PER_SECOND, stones: periodSeconds > 0 ? stones : 0 };
    this.#full = { ms: isUnlimited ? Infinity : mainSeconds * MS_PER_SECOND, stones: 0 };
    this.#left = [this.#full, this.#full];
  }

  /** Gives both sides their whole time again. */
  reset(): void {
    this.#left = [this.#full, this.#full];
  }

  /** Takes the arguments of `time_left`. */
  set(seat: Seat, seconds: number, stones: number): void {
    this.#left = withSeat(this.#left, seat, { ms: seconds * MS_PER_SECOND, stones });
  }

  /** @returns That side's clock, in the terms that a bot plans by. */
  clockOf(seat: Seat): OwnClock {
    const { ms, stones } = this.#left[seat];
    if (stones > 0) return { incrementMs: null, leftMs: ms / stones };
    const period = this.#period;
    if (period.stones > 0) return { incrementMs: null, leftMs: period.ms / period.stones };
    return { incrementMs: 0, leftMs: ms };
  }

  /** Charges a side for a move. */
  spend(seat: Seat, spentMs: number): void {
    const { ms, stones } = this.#left[seat];
    const rest = { ms: ms - spentMs, stones: Math.max(stones - 1, 0) };
    this.#left = withSeat(this.#left, seat, stones === 1 ? this.#period : rest);
  }
}
