import type { Games } from "../games/index.ts";
import type { Inbox } from "../inbox/index.ts";
import type { Leaving } from "../leaving/index.ts";
import type { Identities } from "../platform/caller.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import { AppRepository } from "./repository/apps.ts";
import { DeliveryRepository } from "./repository/deliveries.ts";
import { operatorRoutes } from "./routes/operator.ts";
import { ownRoutes } from "./routes/own.ts";
import { Apps } from "./services/apps.ts";
import { AppDirectory } from "./services/directory.ts";
import { TokenIdentities } from "./services/identities.ts";
import { Sessions } from "./services/sessions.ts";
import { Webhooks } from "./services/webhooks.ts";

export type { Apps };

/** Finds apps. Games ask it what an app wants stored, so it starts before them. */
export function appDirectoryFeature({ database }: Platform, players: Players): AppDirectory {
  return new AppDirectory(new AppRepository(database), players);
}

/** Other products with users of their own: their keys, origins, session tokens and webhooks. */
export function appsFeature(
  platform: Platform,
  directory: AppDirectory,
  {
    players,
    games,
    inbox,
    leaving,
  }: { players: Players; games: Games; inbox: Inbox; leaving: Leaving },
): { apps: Apps; identities: Identities } {
  const { database } = platform;
  const deliveries = new DeliveryRepository(database);
  const apps = new Apps(
    platform,
    new AppRepository(database),
    directory,
    deliveries,
    players,
    leaving,
  );
  const sessions = new Sessions(apps, directory, players, games, platform.now);
  const webhooks = new Webhooks(platform, deliveries, { directory, games, inbox });
  ownRoutes(platform.http, apps, sessions, webhooks);
  operatorRoutes(platform, apps, webhooks);
  const identities = new TokenIdentities(players, apps, sessions, platform.settings.adminToken);
  return { apps, identities };
}
