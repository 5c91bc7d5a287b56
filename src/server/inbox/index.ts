import type { Games, TurnWishes } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Tournaments } from "../tournaments/index.ts";
import { InboxRepository } from "./repository.ts";
import { inboxRoutes } from "./routes.ts";
import { Inbox } from "./services/inbox.ts";

export { positionAt, storedAt } from "./repository.ts";
export type { InboxEvent } from "./schemas.ts";
export { APP_ENTRY_TYPES } from "./services/inbox.ts";
export type { Inbox };

/** One list or stream of events for all of a player's games, or all of an app's. */
export function inboxFeature(
  platform: Platform,
  games: Games,
  tournaments: Tournaments,
  wantsTurns: TurnWishes,
): Inbox {
  const repository = new InboxRepository(platform.database);
  const inbox = new Inbox(platform, repository, games, tournaments, wantsTurns);
  inboxRoutes(platform.http, inbox, games);
  return inbox;
}
