import { LONGEST_TIMER_MS } from "../../engine/clock.ts";
import type { Move } from "../../engine/rules.ts";
import { spellAnalysis } from "../analyse.ts";
import { type AnalysisOptions, BOT_TIME_MS, checkSearch, type Subject } from "../limits.ts";
import type { Analysis } from "../searcher.ts";
import { SearchPool } from "./pool.ts";
import { type Question, type Scheduling, type SearchRunner, steadyNow } from "./task.ts";
import { Threads } from "./threads.ts";

/** A way to give a search up. */
export interface Cancellable {
  /** Ends the search, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

interface MoveOptions extends Pick<AnalysisOptions, "timeMs">, Cancellable {
  readonly seed?: number | undefined;
}

/**
 * The search, as everything that must not block uses it: set a position, go, stop. It thinks on
 * another thread, about one position at a time.
 */
export class SearchEngine {
  readonly #runner: SearchRunner;
  readonly #scheduling: Scheduling;
  readonly #ownThread: Threads | undefined;
  #subject: Subject | undefined;
  #stopping: AbortController | undefined;

  /** @param shared - A server's threads, and this engine's place among their users. By default it has one of its own. */
  constructor(shared?: Scheduling & { readonly pool: SearchRunner }) {
    if (shared) this.#runner = shared.pool;
    else {
      this.#ownThread = new Threads({ count: 1, idleMs: Infinity, isNice: false });
      this.#runner = new SearchPool(this.#ownThread);
    }
    this.#scheduling = { owner: shared?.owner, onStart: shared?.onStart };
  }

  /**
   * Sets what later searches are about, and stops any that is under way.
   * @returns This engine.
   */
  setPosition({ rules, position }: Subject): this {
    this.stop();
    this.#subject = { rules, position };
    return this;
  }

  /**
   * Analyses the position until it is solved, a limit is reached, or `stop` is called.
   * @returns The best that was found by then.
   * @throws RangeError if there is no unfinished position, or a limit makes no sense.
   */
  async go(options: AnalysisOptions & Cancellable = {}): Promise<Analysis<string>> {
    const { timeMs = Infinity, nodes, all = false } = options;
    const { subject, ask, hasTime } = this.#begin({ ...options, timeMs });
    let found = (await ask({ all, nodes })) as Analysis;
    // Shared threads cut a search short for a more urgent one, which must not change this answer.
    while (found.repeatable === false && hasTime()) {
      const again = (await ask({ all, nodes })) as Analysis;
      if (again.repeatable || again.nodes > found.nodes) found = again;
    }
    return spellAnalysis(subject.rules, found);
  }

  /**
   * Picks a bot's move, which varies from call to call. `stop` makes it answer at once.
   * @param level - From 1 to 10.
   * @param limits - The longest that it may think; 1.5 s by default. With `seed`, that time sets an
   *   amount of work instead, and the same position and seed always give the same move.
   * @throws RangeError if there is no unfinished position, or no such level.
   */
  async chooseMove(
    level: number,
    { timeMs = BOT_TIME_MS, seed, signal }: MoveOptions = {},
  ): Promise<string> {
    const repeatable = seed === undefined ? undefined : { seed, workMs: Math.max(timeMs, 0) };
    const { subject, ask } = this.#begin({ level, timeMs: repeatable ? Infinity : timeMs, signal });
    return subject.rules.notation.spell((await ask({ level, repeatable })) as Move);
  }

  /** Makes the search that is under way answer now, with the best that it has. */
  stop(): void {
    // Without a reason, every search would pay for an error's stack trace.
    this.#stopping?.abort("Stopped.");
  }

  /** Frees its own thread and tables, once any search has answered. An idle thread keeps no program running. */
  async close(): Promise<void> {
    this.stop();
    await this.#ownThread?.close();
  }

  #begin(options: AnalysisOptions & Cancellable & { timeMs: number; level?: number }): {
    subject: Subject;
    ask(question: Question): Promise<unknown>;
    hasTime(): boolean;
  } {
    const subject = this.#subject;
    if (!subject) throw new RangeError("There is no position. Call setPosition first.");
    checkSearch(subject, options);
    this.stop();
    this.#stopping = new AbortController();
    const stop = this.#stopping.signal;
    const deadline = steadyNow() + Math.min(options.timeMs, LONGEST_TIMER_MS);
    const search = { ...subject, ...this.#scheduling, deadline, stop, signal: options.signal };
    return {
      subject,
      ask: (question) => this.#runner.run(search, question),
      hasTime: () => !stop.aborted && steadyNow() < deadline,
    };
  }
}
