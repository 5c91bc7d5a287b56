import type { SearchedList } from "../../games/index.ts";
import {
  type IndexQuery,
  type IndexReader,
  inOrder,
  type Sample,
} from "../repository/index-reader.ts";

/** A criterion that fewer games pass is read whole from its index. One that more pass is soon met by a walk. */
const SAMPLE_SIZE = 4000;
/** How many games one query walks past. */
const GAMES_PER_STRETCH = 4000;
/** How many games one query looks up by their ids, which costs far more. */
const GAMES_PER_LOOKUP = 250;

/** Gives those of the games that a list has, in the order given. */
type ListCheck = (ids: string[]) => Promise<string[]>;

/**
 * The games of a list that pass a search. If some criterion has few games, those are checked against
 * the others. If all have many, the audience is walked in order until enough have passed.
 */
export class Matches {
  private constructor(
    private readonly index: IndexReader,
    private readonly query: IndexQuery,
    private readonly list: SearchedList /** Of the criterion with the fewest games. */,
    private readonly sample?: Sample,
  ) {}

  /** Reads a sample of each criterion, to learn which has the fewest games. */
  static async of(index: IndexReader, query: IndexQuery, list: SearchedList): Promise<Matches> {
    const samples: Sample[] = [];
    for (const criterion of query.criteria) {
      const sample = await index.sample(query.audience, criterion, SAMPLE_SIZE);
      if (sample) samples.push(sample);
    }
    samples.sort((a, b) => Number(b.isWhole) - Number(a.isWhole) || a.ids.length - b.ids.length);
    return new Matches(index, query, list, samples[0]);
  }

  /** @returns The first of them that come after that id. */
  first(limit: number, after: string | undefined): Promise<string[]> {
    // The list has the last word, since the index follows a ban only in the background.
    const check: ListCheck = (ids) => this.list.among(ids);
    if (!this.sample?.isWhole) return this.#walk(limit, after, check);
    const ids = inOrder(this.sample.ids, this.query.order);
    const ahead = after === undefined ? ids : ids.filter((id) => this.#follows(id, after));
    return this.#passingInSample(ahead, limit, check);
  }

  /** @returns How many there are, or `most` if they are more. */
  async count(most: number): Promise<number> {
    const check: ListCheck = async (ids) => (this.list.isNarrowed ? this.list.among(ids) : ids);
    const sampled = await this.#passingInSample(this.sample?.ids ?? [], most, check);
    if (this.sample?.isWhole || sampled.length === most) return sampled.length;
    return (await this.#walk(most, undefined, check)).length;
  }

  #passingInSample(ids: string[], limit: number, check: ListCheck): Promise<string[]> {
    const criteria = this.query.criteria.filter((each) => each !== this.sample?.criterion);
    // A game is in a sample twice if both its names match.
    return firstPassing([...new Set(ids)], limit, async (some) =>
      check(await this.index.passingAmong({ ...this.query, criteria }, some)),
    );
  }

  async #walk(limit: number, start: string | undefined, check: ListCheck): Promise<string[]> {
    const found: string[] = [];
    for (let after = start; found.length < limit; ) {
      const wanted = limit - found.length;
      const { ids, last } = await this.#step(after, wanted);
      found.push(...(await firstPassing(ids, wanted, check)));
      if (last === null) break;
      after = last;
    }
    return found;
  }

  /** @returns The next games that pass the criteria, and the id up to which those are all; null for the end. */
  async #step(
    after: string | undefined,
    wanted: number,
  ): Promise<{ ids: string[]; last: string | null }> {
    const stretch = await this.index.nextStretch(this.query, after, GAMES_PER_STRETCH);
    if (!stretch) return { ids: [], last: null };
    if (!this.list.isNarrowed) {
      const ids = await this.index.passingIn(this.query, stretch, wanted);
      return { ids, last: ids[wanted - 1] ?? stretch.last };
    }
    // A list with few games, such as a tag's, gets further by its own next ones.
    const listed = await this.list.idsAfter(after, GAMES_PER_LOOKUP);
    const last = listed[GAMES_PER_LOOKUP - 1] ?? null;
    if (last === null || (stretch.last !== null && this.#follows(last, stretch.last)))
      return { ids: await this.index.passingAmong(this.query, listed), last };
    const ids = await this.index.passingIn(this.query, stretch, GAMES_PER_STRETCH);
    return { ids, last: stretch.last };
  }

  #follows(id: string, other: string): boolean {
    return this.query.order === "oldest" ? id > other : id < other;
  }
}

/** Checks the ids a few at a time, until `limit` have passed. */
async function firstPassing(ids: string[], limit: number, check: ListCheck): Promise<string[]> {
  const found: string[] = [];
  for (let start = 0, size = limit; start < ids.length && found.length < limit; size *= 2) {
    const some = ids.slice(start, start + Math.min(size, GAMES_PER_LOOKUP));
    found.push(...(await check(some)));
    start += some.length;
  }
  return found.slice(0, limit);
}
