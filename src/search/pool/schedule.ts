// How searches share the threads, so that each answers by its deadline.

/** In the queue, a later deadline than this counts as this, so that long searches get their turn. */
const MAX_PATIENCE_MS = 1500;
/** An analysis gets this long before a bot interrupts it, so that it has something to say. */
const ANALYSIS_FLOOR_MS = 50;
/** No analysis cuts a bot's thinking shorter than this. */
const BOT_FLOOR_MS = 100;

/** What the schedule knows of a search. Times are by `steadyNow`. */
export interface Claim {
  readonly isBot: boolean;
  readonly askedAt: number;
  readonly deadline: number;
}

/**
 * @param claim - A search that waits.
 * @returns Its rank in the queue: the lowest starts first.
 */
export function rankOf({ askedAt, deadline }: Claim): number {
  return Math.min(deadline, askedAt + MAX_PATIENCE_MS);
}

/**
 * The time until each waiting search's deadline is shared evenly by it and all that are before it.
 * @param running - A search that has a thread.
 * @param startedAt - When it got it.
 * @param waiting - The queue, in order.
 * @param threads - How many searches run at once.
 * @returns When the running search must stop.
 */
export function stopTimeOf(
  running: Claim,
  startedAt: number,
  waiting: readonly Claim[],
  threads: number,
): number {
  let timeMs = running.deadline - startedAt;
  for (const [place, next] of waiting.entries()) {
    let shareMs = (next.deadline - startedAt) / (2 + Math.floor(place / threads));
    if (next.isBot && !running.isBot) shareMs = Math.min(shareMs, ANALYSIS_FLOOR_MS);
    if (running.isBot && !next.isBot) shareMs = Math.max(shareMs, BOT_FLOOR_MS);
    timeMs = Math.min(timeMs, shareMs);
  }
  return startedAt + timeMs;
}
