import {
  drawOpenings,
  refuseOpeningLength,
  type WantedOpenings,
} from "../../../../competition/openings.ts";
import type { OpeningText } from "../../../../engine/opening.ts";
import { Refusal } from "../../../../engine/refusal.ts";
import type { Rules } from "../../../../engine/rules.ts";
import { readListedOpening } from "../../../../formats/lines/positions.ts";
import { SearchEngine } from "../../../../search/pool/search-engine.ts";
import { steadyNow } from "../../../../search/pool/task.ts";
import { ApiError, fieldError, orThrow } from "../../../platform/api-error.ts";
import { secureRandom } from "../../../platform/crypto.ts";
import { Mutex } from "../../../platform/mutex.ts";
import type { Platform } from "../../../platform/platform.ts";

/** A few openings are each searched for long, and many share that time. */
const CONFIRMING = { leastMs: 20, mostMs: 300 };

/** How much the draws of one queue may cost. */
export interface DrawLimits {
  /** A draw that has taken this long goes with the openings that it has. */
  readonly drawMs: number;
  /** What a draw's openings share for their longer searches. */
  readonly confirmingMs: number;
  /** With more, the last would wait longer than a client does. */
  readonly waiting: number;
}

const BUSY = new ApiError("busy", "The server is drawing openings for others. Try again shortly.");

/** Gives games and tournaments their openings. Draws take turns, so that they leave the threads to others too. */
export class OpeningDraws {
  readonly #drawing = new Mutex();
  readonly #closing = new AbortController();
  #waiting = 0;

  constructor(
    private readonly platform: Pick<Platform, "searchPool" | "slicer" | "onClose">,
    private readonly limits: DrawLimits,
  ) {
    platform.onClose(() => this.#closing.abort(BUSY));
  }

  /** @throws ApiError if `openingsFor` would. It draws nothing. */
  async check(rules: Rules, wanted: WantedOpenings): Promise<void> {
    if ("plies" in wanted)
      orThrow(
        await this.platform.slicer.run(() =>
          refuseOpeningLength(rules, wanted.plies, secureRandom),
        ),
      );
    else await this.#read(rules, wanted);
  }

  /**
   * @param count - How many can be used. A list is taken whole.
   * @throws ApiError if a listed opening cannot be played, or none can be drawn.
   */
  async openingsFor(rules: Rules, wanted: WantedOpenings, count: number): Promise<OpeningText[]> {
    if (!("plies" in wanted)) return this.#read(rules, wanted);
    if (this.#waiting >= this.limits.waiting) throw BUSY;
    this.#waiting++;
    return this.#drawing
      .run(() => this.#draw(rules, wanted.plies, count))
      .finally(() => this.#waiting--);
  }

  async #read(rules: Rules, texts: readonly string[]): Promise<OpeningText[]> {
    const openings: OpeningText[] = [];
    for (const [index, text] of texts.entries()) {
      const opening = await this.platform.slicer.run(
        () => readListedOpening(rules, text),
        texts.length,
      );
      if (opening instanceof Refusal) throw fieldError(`openings.${index}`, opening.detail);
      openings.push(opening);
    }
    return openings;
  }

  async #draw(rules: Rules, plies: number, count: number): Promise<OpeningText[]> {
    const engine = new SearchEngine({ pool: this.platform.searchPool });
    const { signal } = this.#closing;
    const dueAt = steadyNow() + this.limits.drawMs;
    const { leastMs, mostMs } = CONFIRMING;
    const openings = await drawOpenings(rules, {
      plies,
      count,
      confirmMs: Math.min(Math.max(this.limits.confirmingMs / count, leastMs), mostMs),
      random: secureRandom,
      analyse: (position, timeMs) => engine.setPosition({ rules, position }).go({ timeMs, signal }),
      isOverdue: () => steadyNow() > dueAt,
    });
    return orThrow(openings);
  }
}
