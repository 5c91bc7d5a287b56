import type { SearchIndex } from "../explorer/index.ts";
import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import { ImportRepository } from "./repository.ts";
import { exportRoutes } from "./routes/exports.ts";
import { importRoutes } from "./routes/imports.ts";
import { Exports } from "./services/exports.ts";
import { ImportThread } from "./services/import-thread.ts";
import { Imports } from "./services/imports.ts";

export { exportFormat } from "./schemas.ts";
export { EXPORT_BYTES, type Exports } from "./services/exports.ts";

/** What the archive offers. */
export interface GameArchive {
  readonly imports: Imports;
  readonly exports: Exports;
}

/** Files of games, in and out. */
export function archiveFeature(
  platform: Platform,
  { players, games, index }: { players: Players; games: Games; index: SearchIndex },
): GameArchive {
  const { database, http, settings, slicer } = platform;
  const repository = new ImportRepository(database);
  const thread = new ImportThread();
  const imports = new Imports(repository, thread, players, games, index.indexer, platform);
  const exports = new Exports(games, index.search, slicer);
  platform.onClose(() => thread.worker.close());
  importRoutes(http, imports, settings.rateLimit);
  exportRoutes(http, exports);
  return { imports, exports };
}
