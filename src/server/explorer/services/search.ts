import { idPrefixOf, type SearchRequest, stampOf } from "../../games/index.ts";
import type { TimeSlicer } from "../../platform/time-slicer.ts";
import { type Criterion, criteriaOf } from "../criteria.ts";
import { LAST_STAMP } from "../repository/posting-blocks.ts";
import { AFTER_ALL } from "../terms.ts";
import type { Indexer, IndexStore } from "./indexer.ts";

/** A text that is part of more names than this is common enough to be found by skimming. */
const MAX_KEYS = 2000;
/** Many terms mostly mean many games, which a short walk finds. So they are looked up only once it has cost as much. */
const TERMS_PER_GAME_WALKED = 3;
/** To skim this many games costs about as much as to walk past one. */
const SKIMMED_PER_GAME_WALKED = 200;
const SHORTEST_RUN = 8;
const LONGEST_RUN = 200;

/** The first games that one source has, from some place on. */
interface Run {
  readonly stamps: readonly number[];
  /** The run holds all that its source has up to this place among the ids; null if it holds all the rest. */
  readonly end: string | null;
}

/** Answers the search filters of lists and exports. */
export class Search {
  readonly #indexer: Indexer;
  readonly #store: IndexStore;
  readonly #slicer: TimeSlicer;

  constructor(indexer: Indexer, store: IndexStore, slicer: TimeSlicer) {
    this.#indexer = indexer;
    this.#store = store;
    this.#slicer = slicer;
  }

  /**
   * The list and each filter give their next few games. The source that gets furthest with them is
   * the most selective here, so its games are the ones checked against the rest.
   * @returns The ids of the first games in the list that pass all the filters.
   * @throws ApiError if a filter makes no sense, or the index is far behind.
   */
  async find(request: SearchRequest): Promise<string[]> {
    const { filters, kind, playerId, order, limit } = request;
    const criteria = criteriaOf(filters, kind);
    const audience = await this.#indexer.audienceOf(playerId);
    const termLists = await Promise.all(
      criteria.map(({ terms }) => this.#resolve(audience, terms)),
    );
    const compare = (a: string, b: string): number => (a < b === (order === "oldest") ? -1 : 1);

    const found: string[] = [];
    let { after } = request;
    let walked = 0;
    for (let size = Math.max(limit, SHORTEST_RUN); found.length < limit; size *= 2) {
      const next = { ...request, after, limit: Math.min(size, LONGEST_RUN) };
      walked += next.limit;
      const mostTerms = TERMS_PER_GAME_WALKED * walked;
      const runs = await Promise.all([
        this.#runOfList(next),
        ...criteria.flatMap(({ text }, index) => {
          const terms = termLists[index];
          if (terms && terms.length <= mostTerms + (text ? 0 : LONGEST_RUN))
            return this.#runOfTerms(audience, terms, next);
          return text ? this.#runOfText(text, next) : [];
        }),
      ]);
      const { stamps, end } = runs.reduce((best, run) =>
        goesFurther(run, best, compare) ? run : best,
      );
      const candidates = await this.#store.indexedGames.withStamps(stamps);
      const isInRun = (id: string): boolean =>
        (after === undefined || (id !== after && compare(after, id) < 0)) &&
        (end === null || id === end || compare(id, end) < 0);
      const passing = await this.#slicer.run(() =>
        [...candidates]
          .filter(([id, game]) => isInRun(id) && criteria.every(({ passes }) => passes(game)))
          .map(([id]) => id),
      );
      if (passing.length > 0) found.push(...(await request.listedAmong(passing.sort(compare))));
      if (end === null) break;
      after = end;
    }
    return found.slice(0, limit);
  }

  async #resolve(audience: number, terms: Criterion["terms"]): Promise<readonly number[] | null> {
    const found = await Promise.all(
      terms.map((each) =>
        typeof each === "number"
          ? [each]
          : this.#store.postings.termsUnder(audience, each, MAX_KEYS),
      ),
    );
    return found.every((some) => some !== null) ? found.flat() : null;
  }

  async #runOfList({ listed, after, limit }: SearchRequest): Promise<Run> {
    const ids = await listed(after, limit);
    return { stamps: stampsOf(ids), end: ids[limit - 1] ?? null };
  }

  async #runOfText(text: string, { order, after, limit }: SearchRequest): Promise<Run> {
    const games = SKIMMED_PER_GAME_WALKED * limit;
    const { ids, end } = await this.#store.indexedGames.skim(text, { order, after, limit, games });
    return { stamps: stampsOf(ids), end };
  }

  async #runOfTerms(
    audience: number,
    terms: readonly number[],
    { order, after, limit }: SearchRequest,
  ): Promise<Run> {
    const first = order === "newest" ? LAST_STAMP : 0;
    // A cursor is any text of an id's form, and so can be past every stamp.
    const from = after === undefined ? first : Math.min(stampOf(after), LAST_STAMP);
    const { stamps, hasMore } = await this.#store.postings.stamps(audience, terms, {
      order,
      from,
      limit,
    });
    const last = idPrefixOf(stamps.at(-1) ?? from) + (order === "newest" ? "" : AFTER_ALL);
    return { stamps, end: hasMore ? last : null };
  }
}

function stampsOf(ids: readonly string[]): number[] {
  return [...new Set(ids.map(stampOf))];
}

function goesFurther(run: Run, other: Run, compare: (a: string, b: string) => number): boolean {
  if (run.end === null) return other.end !== null || run.stamps.length < other.stamps.length;
  return other.end !== null && compare(other.end, run.end) < 0;
}
