import { type GameSearch, type Games, listRoute } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import { IndexReader, type OpenIndex } from "./repository/index-reader.ts";
import { IndexWriter } from "./repository/index-writer.ts";
import { explorerRoutes } from "./routes.ts";
import { Explorer } from "./services/explorer.ts";
import { Indexer } from "./services/indexer.ts";
import { gameSearch } from "./services/search.ts";

/** What the index offers to other features. */
export interface SearchIndex {
  readonly search: GameSearch;
  readonly indexer: Pick<Indexer, "expectGames" | "keepUp">;
}

/** The search index, with the opening explorer and the list of games, whose filters read it. */
export function explorerFeature(platform: Platform, players: Players, games: Games): SearchIndex {
  const { database, http } = platform;
  const indexer = new Indexer(new IndexWriter(database), games, players.redactor, platform);
  const open: OpenIndex = async (playerId, query) =>
    new IndexReader(database, await indexer.audienceOf(playerId), query);
  const search = gameSearch(open);
  listRoute(http, games, search);
  explorerRoutes(http, new Explorer(open, indexer, games, players.redactor), indexer);
  return { search, indexer };
}
