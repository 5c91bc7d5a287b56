import { Refusal } from "../../../engine/refusal.ts";
import { type GameSearch, MAX_TOTAL, type SearchedList } from "../../games/index.ts";
import { fieldError, orThrow } from "../../platform/api-error.ts";
import { periodOf } from "../periods.ts";
import { OPENINGS, type Target } from "../positions.ts";
import {
  GAMES_PER_STRETCH,
  type IndexReader,
  type OpenIndex,
  type Sample,
} from "../repository/index-reader.ts";

/** How many games one query looks up by their ids, which costs far more than walking past them. */
const GAMES_PER_LOOKUP = 250;

/** Gives those of the games that pass, in the order given. */
type Check = (ids: string[]) => Promise<string[]>;

/**
 * @returns What answers the search filters of lists and exports. It throws ApiError if a filter makes
 * no sense, or the index is not ready.
 */
export function gameSearch(open: OpenIndex): GameSearch {
  return async ({ list, filters, after, limit, wantsTotal }) => {
    const { since, until, timeZone, moves } = filters;
    const { kind, order, playerId } = list;
    const period = (since ?? until) === undefined ? undefined : periodOf(since, until, timeZone);
    if (period === null) throw fieldError("until", "It is earlier than since. Exchange the two.");
    const targets = moves === undefined ? undefined : targetsOf(moves, kind);
    const index = await open(playerId, { ...filters, order, kind, period, targets });
    const matches = new Matches(index, list, await index.smallestSample());
    const ids = await matches.first(limit, after);
    if (!wantsTotal) return { ids };
    const isOnlyPage = after === undefined && ids.length < limit;
    return { ids, total: isOnlyPage ? ids.length : await matches.count(MAX_TOTAL) };
  };
}

/** Without a kind, the moves count for each game in which they can be played. */
function targetsOf(moves: string, onlyKind: string | undefined): Target[] {
  const targets: Target[] = [];
  const refusals: Refusal[] = [];
  for (const [kind, openings] of OPENINGS) {
    if (kind !== (onlyKind ?? kind)) continue;
    const target = openings.read(moves);
    if (target instanceof Refusal) refusals.push(target);
    else targets.push(target);
  }
  if (targets.length > 0) return targets;
  // If the moves are legal in one game and only too many, that is the game that was meant.
  orThrow(refusals.find(({ code }) => code !== "illegal_move" || refusals.length === 1));
  throw fieldError("moves", "They are legal in no game that is indexed. Add kind to learn why.");
}

/**
 * The games of a list that pass a search. If few games pass some filter, those are checked against
 * the other filters. If many pass each, the audience is walked in order until enough have passed all.
 */
export class Matches {
  constructor(
    private readonly index: IndexReader,
    private readonly list: SearchedList,
    private readonly sample: Sample | undefined,
  ) {}

  /** @returns The first of them that come after that id. */
  first(limit: number, after: string | undefined): Promise<string[]> {
    // A ban hides games from the list at once, but from the index only later, so the list is always asked.
    const check: Check = (ids) => this.list.among(ids);
    if (!this.sample?.isWhole) return this.#walk(limit, after, check);
    const ahead = this.sample.ids.filter((id) => after === undefined || this.#follows(id, after));
    return this.#passingInSample(this.index.inOrder(ahead), limit, check);
  }

  /** @returns How many there are, or `most` if they are more. */
  async count(most: number): Promise<number> {
    const check: Check = async (ids) => (this.list.isNarrowed ? this.list.among(ids) : ids);
    const sampled = await this.#passingInSample(this.sample?.ids ?? [], most, check);
    if (this.sample?.isWhole || sampled.length === most) return sampled.length;
    return (await this.#walk(most, undefined, check)).length;
  }

  #passingInSample(ids: string[], limit: number, check: Check): Promise<string[]> {
    // A game is in a sample twice if both its names match.
    return firstPassing([...new Set(ids)], limit, async (some) =>
      check(await this.index.passingAmong(some, this.sample)),
    );
  }

  async #walk(limit: number, after: string | undefined, check: Check): Promise<string[]> {
    const found: string[] = [];
    while (found.length < limit) {
      const wanted = limit - found.length;
      const [ids, last] = await this.#step(after, wanted);
      found.push(...(await firstPassing(ids, wanted, check)));
      if (last === null) break;
      after = last;
    }
    return found;
  }

  /** @returns The next games that pass the filters, and the last id that was looked at; null at the end. */
  async #step(after: string | undefined, wanted: number): Promise<[string[], string | null]> {
    const stretch = await this.index.nextStretch(after);
    if (!stretch) return [[], null];
    if (!this.list.isNarrowed) {
      const ids = await this.index.passingIn(stretch, wanted);
      return [ids, ids[wanted - 1] ?? stretch.last];
    }
    // In a list with few games, such as a tag's, its own next games may reach further than the stretch.
    const listed = await this.list.idsAfter(after, GAMES_PER_LOOKUP);
    const last = listed[GAMES_PER_LOOKUP - 1] ?? null;
    if (last === null || (stretch.last !== null && this.#follows(last, stretch.last)))
      return [await this.index.passingAmong(listed), last];
    return [await this.index.passingIn(stretch, GAMES_PER_STRETCH), stretch.last];
  }

  #follows(id: string, other: string): boolean {
    return this.list.order === "oldest" ? id > other : id < other;
  }
}

/** Checks the ids a few at a time, until `limit` have passed. */
async function firstPassing(ids: string[], limit: number, check: Check): Promise<string[]> {
  const found: string[] = [];
  for (let start = 0, size = limit; start < ids.length && found.length < limit; size *= 2) {
    const some = ids.slice(start, start + Math.min(size, GAMES_PER_LOOKUP));
    found.push(...(await check(some)));
    start += some.length;
  }
  return found.slice(0, limit);
}
