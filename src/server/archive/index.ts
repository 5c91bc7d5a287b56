import type { Games } from "../games/index.ts";
import type { Api } from "../platform/http/api.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import { RecordKeyRepository } from "./repository.ts";
import { exportRoutes } from "./routes/exports.ts";
import { importRoutes } from "./routes/imports.ts";
import { Exports } from "./services/exports.ts";
import { Imports } from "./services/imports.ts";

export { exportFormat } from "./schemas.ts";
export { EXPORT_BYTES, type Exports } from "./services/exports.ts";

/** What the archive offers. */
export interface GameArchive {
  readonly imports: Imports;
  readonly exports: Exports;
}

/** Files of games, in and out. */
export function archiveFeature(platform: Platform, players: Players, games: Games): GameArchive {
  const { database, http, settings, slicer } = platform;
  const imports = new Imports(players, games, new RecordKeyRepository(database));
  const exports = new Exports(games, slicer);
  platform.onClose(() => imports.close());
  http.addRoutes({
    tags: [{ name: "Files", description: "Bring games in and take them out." }],
    register(app: Api): void {
      importRoutes(app, imports, settings.rateLimit);
      exportRoutes(app, exports, http);
    },
  });
  return { imports, exports };
}
