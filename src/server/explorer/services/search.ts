import { type GameSearch, MAX_TOTAL } from "../../games/index.ts";
import { criteriaOf } from "../criteria.ts";
import type { IndexReader } from "../repository/index-reader.ts";
import type { Indexer } from "./indexer.ts";
import { Matches } from "./matches.ts";

/**
 * @returns What answers the search filters of lists and exports. It throws ApiError if a filter makes
 * no sense, or the index is not ready.
 */
export function gameSearch(indexer: Indexer, index: IndexReader): GameSearch {
  return async ({ list, filters, after, limit, wantsTotal }) => {
    const criteria = criteriaOf(filters, list.kind);
    const audience = await indexer.audienceOf(list.playerId);
    const matches = await Matches.of(index, { audience, criteria, order: list.order }, list);
    const ids = await matches.first(limit, after);
    if (!wantsTotal) return { ids };
    const isOnlyPage = after === undefined && ids.length < limit;
    return { ids, total: isOnlyPage ? ids.length : await matches.count(MAX_TOTAL) };
  };
}
