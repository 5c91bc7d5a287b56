import type { FeedBackfill, SubjectRange } from "../../platform/feed/types.ts";
import { feedEntriesOf, GAME_ENTRY_TYPES } from "../feed-entries.ts";
import type { GameRepository } from "../repository/game-repository.ts";
import type { BulkReader } from "./bulk-reader.ts";
import { creationOf } from "./game-store.ts";

/** @returns What lets a new consumer of the feed start from the games that are stored already. */
export function gameBackfill(repository: GameRepository, bulk: BulkReader): FeedBackfill {
  return {
    types: GAME_ENTRY_TYPES,
    lastSubject: (transaction) => repository.lastId(transaction),
    async read(range: SubjectRange, limit: number): ReturnType<FeedBackfill["read"]> {
      const ids = await repository.idsIn(range, limit);
      // Each game is told as if it had been created just as it now is.
      const entries = await bulk.readUncached(ids, (record) => feedEntriesOf(creationOf(record)));
      return {
        entries: entries.flat(),
        covered: { ...range, through: ids[limit - 1] ?? range.through },
      };
    },
  };
}
