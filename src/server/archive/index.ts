import type { SearchIndex } from "../explorer/index.ts";
import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import { ImportRepository } from "./repository/imports.ts";
import { RecordKeyRepository } from "./repository/record-keys.ts";
import { exportRoutes } from "./routes/exports.ts";
import { importHistoryRoutes } from "./routes/import-history.ts";
import { importRoutes } from "./routes/imports.ts";
import { Exports } from "./services/exports.ts";
import { ImportHistory } from "./services/import-history.ts";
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
  features: { players: Players; games: Games; index: SearchIndex },
): GameArchive {
  const { games, index } = features;
  const { database, http, receipts, settings, slicer } = platform;
  const store = {
    keys: new RecordKeyRepository(database),
    imports: new ImportRepository(database),
  };
  const imports = new Imports(features, store, platform);
  const history = new ImportHistory(store.imports, receipts, imports, games);
  const exports = new Exports(games, index.search, slicer);
  platform.onClose(() => imports.close());
  importRoutes(http, imports, settings.rateLimit);
  importHistoryRoutes(http, history);
  exportRoutes(http, exports);
  return { imports, exports };
}
