import type { Games } from "../games/index.ts";
import type { Inbox } from "../inbox/index.ts";
import type { Identities } from "../platform/caller.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import { AppRepository } from "./repository/apps.ts";
import { DeliveryRepository } from "./repository/deliveries.ts";
import { operatorRoutes } from "./routes/operator.ts";
import { ownRoutes } from "./routes/own.ts";
import { Apps } from "./services/apps.ts";
import { TokenIdentities } from "./services/identities.ts";
import { Sessions } from "./services/sessions.ts";
import { Webhooks } from "./services/webhooks.ts";

export type { Apps };

/** Other products with users of their own. Games ask it what an app wants stored, so it starts before them. */
export function appsFeature(platform: Platform, players: Players): Apps {
  const { database } = platform;
  return new Apps(platform, new AppRepository(database), new DeliveryRepository(database), players);
}

/**
 * What the server does for apps: their routes, their session tokens and their webhooks.
 * @returns Whose each token is.
 */
export function appServicesFeature(
  platform: Platform,
  { apps, players, games, inbox }: { apps: Apps; players: Players; games: Games; inbox: Inbox },
): Identities {
  const sessions = new Sessions(apps, players, games, platform.now);
  const webhooks = new Webhooks(platform, new DeliveryRepository(platform.database), {
    apps,
    games,
    inbox,
  });
  ownRoutes(platform.http, apps, sessions, webhooks);
  operatorRoutes(platform, apps, webhooks);
  return new TokenIdentities(players, apps, sessions, platform.settings.adminToken);
}
