// Deadlines are set by the server's clock, and the device's may be wrong.
import { MS_PER_SECOND } from "./timing.ts";
import type { Game, Seat } from "./types.ts";

/** The server's time, as its replies' `Date` headers show it, and what game clocks read by it. */
export class ServerClock {
  #aheadMs = 0;

  /**
   * The header has whole seconds and was written some time during the request. That bounds the
   * difference, and the estimate moves only as far as it must.
   * @param sentAt - When the request left, by the device's clock.
   */
  observe(response: Response, sentAt: number): void {
    const date = Date.parse(response.headers.get("date") ?? "");
    if (Number.isNaN(date)) return;
    this.#aheadMs = Math.min(
      Math.max(this.#aheadMs, date - Date.now()),
      date + MS_PER_SECOND - sentAt,
    );
  }

  /** @returns The server's time, in milliseconds since 1970. */
  now(): number {
    return Date.now() + this.#aheadMs;
  }

  /**
   * @param time - A moment as the API writes it.
   * @returns How far ahead it is; less than 0 if it is past.
   */
  msUntil(time: string): number {
    return Date.parse(time) - this.now();
  }

  /** @returns What that seat's clock reads now, or null in a game without one. */
  timeLeftMs({ clock, turn, result }: Game, seat: Seat): number | null {
    if (!clock) return null;
    if (result?.reason === "timeout" && result.winner !== seat) return 0;
    const deadline = turn === seat && clock.started[seat] ? clock.deadline : null;
    const leftMs = Math.min(clock.remainingMs[seat], deadline ? this.msUntil(deadline) : Infinity);
    return Math.max(0, leftMs);
  }

  /** @returns How long the mover has for a first move, before the game is aborted; null if none is due. */
  firstMoveLeftMs({ clock, turn }: Game): number | null {
    const isDue = turn !== null && clock?.started[turn] === false;
    return isDue && clock.deadline ? Math.max(0, this.msUntil(clock.deadline)) : null;
  }
}

/** @returns A length of time as a clock shows it, such as `4:05` or `1:00:00`. Part of a second counts as one. */
export function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / MS_PER_SECOND));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const pad = (part: number): string => String(part % 60).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds)}`;
}
