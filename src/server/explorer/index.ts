import { type GameSearch, type Games, listRoute } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import { AudienceRepository } from "./repository/audiences.ts";
import { IndexReader } from "./repository/index-reader.ts";
import { IndexedGameRepository } from "./repository/indexed-games.ts";
import { explorerRoute, rebuildRoute } from "./routes.ts";
import { Explorer } from "./services/explorer.ts";
import { Indexer } from "./services/indexer.ts";
import { gameSearch } from "./services/search.ts";

/** What the index offers to other features. */
export interface SearchIndex extends Pick<Indexer, "expectGames" | "keepUp"> {
  readonly search: GameSearch;
}

/** The search index, with the opening explorer and the list of games, whose filters read it. */
export function explorerFeature(platform: Platform, games: Games): SearchIndex {
  const { database, feed, http, log, now, slicer } = platform;
  const audiences = new AudienceRepository(database);
  const indexedGames = new IndexedGameRepository(database);
  const indexer = new Indexer({ audiences, indexedGames, feed, log, now, slicer, games });
  const reader = new IndexReader(database);
  const search = gameSearch(indexer, reader);
  listRoute(http, games, search);
  explorerRoute(http, new Explorer(indexer, reader, games));
  rebuildRoute(http, indexer);
  return {
    search,
    expectGames: (playerId, count) => indexer.expectGames(playerId, count),
    keepUp: () => indexer.keepUp(),
  };
}
