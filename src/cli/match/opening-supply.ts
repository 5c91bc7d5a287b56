import {
  drawOpenings,
  MAX_OPENING_PLIES,
  refuseOpeningLength,
  type WantedOpenings,
} from "../../competition/openings.ts";
import type { OpeningText } from "../../engine/opening.ts";
import type { Random } from "../../engine/random.ts";
import { assertAccepted, Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { readListedOpening } from "../../formats/lines/positions.ts";
import { SearchEngine } from "../../search/pool/search-engine.ts";
import { searcherFor } from "../../search/registry.ts";
import { UserError } from "../../user-error.ts";

/** How long to search an opening that looks even. Work stands in for the time, so that a seed repeats the draw. */
const CONFIRM_MS = 20;

/** A match's openings. Random ones are drawn as they are needed, since a test may run to any length. */
export class OpeningSupply {
  readonly #rules: Rules;
  readonly #random: Random;
  readonly #known: OpeningText[];
  readonly #seen = new Set<string>();
  readonly #search = new SearchEngine();
  /** The length of those to draw; null once there are no more. */
  #plies: number | null = null;
  #drawing: Promise<void> = Promise.resolve();

  /**
   * @param wanted - Any list has been checked.
   * @throws UserError if no game outlasts the plies.
   */
  constructor(rules: Rules, wanted: WantedOpenings, random: Random) {
    this.#random = random;
    this.#rules = rules;
    if ("plies" in wanted) {
      if (wanted.plies > MAX_OPENING_PLIES)
        throw new UserError(`--openings: Give ${MAX_OPENING_PLIES} plies at most.`);
      const refusal = refuseOpeningLength(rules, wanted.plies, random);
      if (refusal) throw new UserError(`--openings: ${refusal.detail}`);
      this.#plies = wanted.plies;
      this.#known = [];
    } else {
      this.#known = wanted.map((text) => assertAccepted(readListedOpening(rules, text)));
    }
  }

  /**
   * @param index - From 0. Past the last that there is, they begin again.
   * @returns That opening, which is the same for every pairing.
   */
  async at(index: number): Promise<OpeningText> {
    if (this.#plies !== null && index >= this.#known.length) {
      this.#drawing = this.#drawing.then(() => this.#drawUpTo(index));
      await this.#drawing;
    }
    return this.#known[index % this.#known.length] ?? {};
  }

  /** Draws no more, and frees the thread that judged them. */
  async close(): Promise<void> {
    this.#plies = null;
    await this.#drawing.catch(() => {});
    await this.#search.close();
  }

  async #drawUpTo(index: number): Promise<void> {
    const rules = this.#rules;
    const { nodesPerMs } = searcherFor(rules);
    while (this.#plies !== null && this.#known.length <= index) {
      const drawn = await drawOpenings(rules, {
        plies: this.#plies,
        count: 1,
        confirmMs: CONFIRM_MS,
        random: this.#random,
        seen: this.#seen,
        analyse: (position, timeMs) =>
          this.#search.setPosition({ rules, position }).go({ nodes: timeMs * nodesPerMs }),
        isOverdue: () => this.#plies === null,
      });
      if (drawn instanceof Refusal) this.#plies = null;
      else this.#known.push(...drawn);
    }
  }
}
