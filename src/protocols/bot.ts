import type { Rules } from "../engine/rules.ts";
import { BOT_TIME_MS, type Subject } from "../search/limits.ts";
import type { SearchEngine } from "../search/pool/search-engine.ts";
import { MAX_LEVEL } from "../search/searcher.ts";
import { LOCAL_RESERVE, type OwnClock, shareOfClockMs } from "../search/thinking-time.ts";

/** One of our levels, minding a clock. */
export class Bot {
  readonly search: SearchEngine;
  /** Unset if the user has chosen none. */
  readonly level: number | undefined;
  /** The longest that it thinks, however much its clock has. */
  readonly maxTimeMs: number;
  #warmedFor: Rules | undefined;

  constructor(search: SearchEngine, level?: number, maxTimeMs: number = BOT_TIME_MS) {
    this.search = search;
    this.level = level;
    this.maxTimeMs = maxTimeMs;
  }

  /** Starts any thread and loads what those rules need, which would otherwise cost a first move's time. */
  async warmUp(rules: Rules): Promise<void> {
    if (rules === this.#warmedFor) return;
    this.#warmedFor = rules;
    await this.search.setPosition({ rules, position: rules.start }).go({ timeMs: 0 });
  }

  /**
   * @param game - Unfinished.
   * @param usualLevel - Is played unless the user has chosen one.
   * @param seed - Makes the move the same every time. Its share of the clock then sets an amount of work.
   */
  move(
    game: Subject,
    clock: OwnClock,
    usualLevel: number = MAX_LEVEL,
    seed?: number,
  ): Promise<string> {
    const timeMs = Math.min(shareOfClockMs(game.position, clock, LOCAL_RESERVE), this.maxTimeMs);
    return this.search.setPosition(game).chooseMove(this.level ?? usualLevel, { timeMs, seed });
  }
}
