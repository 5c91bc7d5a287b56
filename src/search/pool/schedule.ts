/** In the queue, a later deadline than this counts as this, so that long searches get their turn. */
const MAX_QUEUE_DEADLINE_MS = 1500;
/** An analysis gets this long before a bot interrupts it, so that it has a result. */
const ANALYSIS_FLOOR_MS = 50;
/** No analysis cuts a bot's thinking shorter than this. */
const BOT_FLOOR_MS = 100;
/** However urgent the analyses are, bots are kept from all threads no longer than this. */
const MAX_BOT_STARVATION_MS = 100;
const MAX_BATCH = 50;
/** An owner who has more searches waiting than this is crowding the queue. */
const MOST_WAITING_PER_OWNER = 2;
/** Others may pass such an owner's searches, and keep a thread from them, for this long. */
const CROWDED_DELAY_MS = 200;

/** The properties of a search that decide when it runs. */
export interface Schedulable {
  readonly isBot: boolean;
  readonly askedAt: number;
  readonly deadline: number;
  readonly owner?: string | undefined;
}

/** Searches that one thread runs in a row. */
export type Batch<Job> = readonly [Job, ...Job[]];

/**
 * Shares threads among searches so that each answers by its deadline: the most urgent starts
 * first, and the more there are, the less time each gets. The searches of an owner who crowds the
 * queue give way to those of others. It never reads the time.
 */
export class SearchSchedule<Job extends Schedulable> {
  readonly #threads: number;
  readonly #waiting: Job[] = [];
  /** With the time at which each started. */
  readonly #running = new Map<Job, number>();
  #lastBotEndedAt = -Infinity;
  #lastInOrderAt = -Infinity;

  /** @param threads - How many searches run at once. */
  constructor(threads: number) {
    this.#threads = threads;
  }

  /** Queues a search, in order of urgency. */
  add(job: Job): void {
    const before = this.#waiting.findLastIndex((other) => rankOf(other) <= rankOf(job));
    this.#waiting.splice(before + 1, 0, job);
  }

  /** @param job - A search that is no longer wanted. One that has started must still `finish`. */
  withdraw(job: Job): void {
    const place = this.#waiting.indexOf(job);
    if (place >= 0) this.#waiting.splice(place, 1);
  }

  /**
   * Overdue searches do only a minimal search, so they run in batches. That saves a trip to
   * the thread for each, and their moves are stored in one commit, which clears a backlog sooner.
   * @returns The searches for each thread that is free. A batch counts as its first search.
   */
  start(now: number): Batch<Job>[] {
    const batches: Batch<Job>[] = [];
    const isOverdue = ({ deadline }: Job): boolean => deadline <= now;
    while (this.#running.size < this.#threads && this.#waiting.length > 0) {
      const [job] = this.#waiting.splice(this.#placeOfNext(now), 1) as [Job];
      const batched = isOverdue(job) ? this.#waiting.filter(isOverdue).slice(0, MAX_BATCH - 1) : [];
      for (const other of batched) this.withdraw(other);
      this.#running.set(job, now);
      batches.push([job, ...batched]);
    }
    return batches;
  }

  /**
   * Frees a search's thread.
   * @param job - A search that has given its thread back.
   */
  finish(job: Job, now: number): void {
    this.#running.delete(job);
    if (job.isBot) this.#lastBotEndedAt = now;
  }

  /** @returns Each running search, with the time at which it must stop for those that wait. */
  stopTimes(): [Job, number][] {
    // The queue is dealt out over the threads, first to those with the oldest analyses.
    const running = [...this.#running].sort(([a], [b]) => Number(a.isBot) - Number(b.isBot));
    const isCrowding = this.#crowding();
    return running.map(([job, startedAt], thread) => {
      const followers = this.#waiting.filter((_, place) => place % this.#threads === thread);
      const sharedMs = allowanceMs(job, startedAt, followers);
      if (isCrowding(job) || !followers.some(isCrowding)) return [job, startedAt + sharedMs];
      const others = followers.filter((follower) => !isCrowding(follower));
      const leastMs = Math.min(allowanceMs(job, startedAt, others), CROWDED_DELAY_MS);
      return [job, startedAt + Math.max(sharedMs, leastMs)];
    });
  }

  #placeOfNext(now: number): number {
    const isCrowding = this.#crowding();
    const mayPass = now - this.#lastInOrderAt < CROWDED_DELAY_MS;
    const passing = mayPass ? this.#waiting.findIndex((job) => !isCrowding(job)) : -1;
    if (passing > 0) return passing;
    this.#lastInOrderAt = now;
    const firstBot = this.#areBotsStarved(now) ? this.#waiting.findIndex(({ isBot }) => isBot) : 0;
    return Math.max(firstBot, 0);
  }

  /** @returns The test of whether a search's owner is crowding the queue as it now is. */
  #crowding(): (job: Job) => boolean {
    const counts = new Map<string | undefined, number>();
    for (const { owner } of this.#waiting) counts.set(owner, (counts.get(owner) ?? 0) + 1);
    return ({ owner }) => owner !== undefined && (counts.get(owner) ?? 0) > MOST_WAITING_PER_OWNER;
  }

  #areBotsStarved(now: number): boolean {
    const isBotRunning = [...this.#running.keys()].some(({ isBot }) => isBot);
    return !isBotRunning && now - this.#lastBotEndedAt > MAX_BOT_STARVATION_MS;
  }
}

function rankOf({ askedAt, deadline }: Schedulable): number {
  return Math.min(deadline, askedAt + MAX_QUEUE_DEADLINE_MS);
}

/** The time until each follower's deadline is shared evenly by it and all that are before it. */
function allowanceMs(
  running: Schedulable,
  startedAt: number,
  followers: readonly Schedulable[],
): number {
  let timeMs = running.deadline - startedAt;
  for (const [place, follower] of followers.entries()) {
    let shareMs = (follower.deadline - startedAt) / (place + 2);
    if (follower.isBot && !running.isBot) shareMs = Math.min(shareMs, ANALYSIS_FLOOR_MS);
    if (running.isBot && !follower.isBot) shareMs = Math.max(shareMs, BOT_FLOOR_MS);
    timeMs = Math.min(timeMs, shareMs);
  }
  return timeMs;
}
