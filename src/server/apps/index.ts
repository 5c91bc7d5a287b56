import type { Games } from "../games/index.ts";
import type { Identities } from "../platform/caller.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import { AppRepository } from "./repository.ts";
import { operatorRoutes } from "./routes/operator.ts";
import { ownRoutes } from "./routes/own.ts";
import { Apps } from "./services/apps.ts";
import { TokenIdentities } from "./services/identities.ts";
import { Sessions } from "./services/sessions.ts";

export type { Apps };

/** Other products with users of their own: their keys, their origins and their session tokens. */
export function appsFeature(
  platform: Platform,
  players: Players,
  games: Games,
): { apps: Apps; identities: Identities } {
  const apps = new Apps(platform, new AppRepository(platform.database), players);
  const sessions = new Sessions(apps, players, games, platform.now);
  ownRoutes(platform.http, apps, sessions);
  operatorRoutes(platform, apps);
  const identities = new TokenIdentities(players, apps, sessions, platform.settings.adminToken);
  return { apps, identities };
}
