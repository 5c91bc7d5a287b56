import { type GameSearch, type Games, listRoute } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import { IndexReader, type ReaderFor } from "./repository/index-reader.ts";
import { IndexWriter } from "./repository/index-writer.ts";
import { explorerRoutes } from "./routes.ts";
import { Explorer } from "./services/explorer.ts";
import { Indexer } from "./services/indexer.ts";
import { gameSearch } from "./services/search.ts";

/** What the index offers to other features. */
export interface SearchIndex extends Pick<Indexer, "expectGames" | "keepUp"> {
  readonly search: GameSearch;
}

/** The search index, with the opening explorer and the list of games, whose filters read it. */
export function explorerFeature(platform: Platform, games: Games): SearchIndex {
  const { database, http } = platform;
  const indexer = new Indexer(new IndexWriter(database), games, platform);
  const readerFor: ReaderFor = (query) => new IndexReader(database, query);
  const search = gameSearch(indexer, readerFor);
  listRoute(http, games, search);
  explorerRoutes(http, new Explorer(indexer, readerFor, games), indexer);
  return {
    search,
    expectGames: (playerId, count) => indexer.expectGames(playerId, count),
    keepUp: () => indexer.keepUp(),
  };
}
