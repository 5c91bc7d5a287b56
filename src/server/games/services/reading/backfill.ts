import type { FeedBackfill, SubjectRange } from "../../../platform/feed/types.ts";
import { feedEntriesOf, GAME_ENTRY_TYPES } from "../../feed-entries.ts";
import { PUBLIC_AUDIENCE } from "../../listings.ts";
import type { GameRepository } from "../../repository/game-repository.ts";
import { creationOf } from "../storing/game-store.ts";
import type { BulkReader } from "./bulk-reader.ts";

/**
 * @param scope - All games, or only the finished public ones, which spares reading the rest.
 * @returns What lets a new consumer of the feed start from the games that are stored already.
 */
export function gameBackfill(
  repository: GameRepository,
  bulk: BulkReader,
  scope: "all" | "public",
): FeedBackfill {
  const publicIds = async ({ after, through }: SubjectRange, limit: number): Promise<string[]> => {
    const ranges = [{ audience: PUBLIC_AUDIENCE, stage: "finished", after } as const];
    const rows = await repository.list({
      ranges,
      kind: undefined,
      tag: undefined,
      order: "oldest",
      limit,
    });
    return rows.map(({ gameId }) => gameId).filter((id) => id <= through);
  };
  return {
    types: GAME_ENTRY_TYPES,
    lastSubject: (transaction) => repository.lastId(transaction),
    async read(range: SubjectRange, limit: number): ReturnType<FeedBackfill["read"]> {
      const ids = await (scope === "all"
        ? repository.idsIn(range, limit)
        : publicIds(range, limit));
      // Each game is told as if it had been created just as it now is.
      const entries = await bulk.readUncached(ids, (record) => feedEntriesOf(creationOf(record)));
      return {
        entries: entries.flat(),
        covered: { ...range, through: ids[limit - 1] ?? range.through },
      };
    },
  };
}
