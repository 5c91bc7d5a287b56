import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import { AudienceRepository } from "./repository/audiences.ts";
import { IndexedGameRepository } from "./repository/indexed-games.ts";
import { PostingRepository } from "./repository/postings.ts";
import { explorerRoute } from "./routes.ts";
import { Explorer } from "./services/explorer.ts";
import { Indexer } from "./services/indexer.ts";
import { Search } from "./services/search.ts";

/** What the index offers to other features. */
export type SearchIndex = Pick<Indexer, "expectGames">;

/** The search index, with the opening explorer and the filters that read it. */
export function explorerFeature(platform: Platform, games: Games): SearchIndex {
  const { database, feed, http, now, slicer } = platform;
  const store = {
    audiences: new AudienceRepository(database),
    indexedGames: new IndexedGameRepository(database),
    postings: new PostingRepository(database),
  };
  const indexer = new Indexer({ ...store, feed, now, slicer, games });
  const search = new Search(indexer, store, slicer);
  const explorer = new Explorer(indexer, store.postings, games);
  games.lists.searchWith((request) => search.find(request));
  http.addRoutes({
    tags: [{ name: "Study", description: "What others have played." }],
    register: (app) => explorerRoute(app, explorer),
  });
  return indexer;
}
