import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import { InboxRepository } from "./repository.ts";
import { inboxRoutes } from "./routes.ts";
import { Inbox } from "./services/inbox.ts";

/** One list or stream of events for all of a player's games. */
export function inboxFeature(platform: Platform, games: Games): void {
  const inbox = new Inbox(platform, new InboxRepository(platform.database), games);
  inboxRoutes(platform.http, inbox, games);
}
