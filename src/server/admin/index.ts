import type { Games } from "../games/index.ts";
import type { Leaving } from "../leaving/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Devices, Players } from "../players/index.ts";
import type { Ratings } from "../ratings/index.ts";
import { CountRepository } from "./repository/counts.ts";
import { RosterRepository } from "./repository/roster.ts";
import { moderationRoutes } from "./routes/moderation.ts";
import { monitoringRoutes } from "./routes/monitoring.ts";
import { overviewRoutes } from "./routes/overview.ts";
import { Roster } from "./services/roster.ts";
import { Totals } from "./services/totals.ts";

/** Health, metrics, and the operator's lists, totals and actions. */
export function adminFeature(
  platform: Platform,
  features: {
    players: Players;
    devices: Devices;
    games: Games;
    ratings: Ratings;
    leaving: Leaving;
  },
): void {
  const { database, now, slicer } = platform;
  const counts = new CountRepository(database, slicer);
  const roster = new Roster(platform, new RosterRepository(database), counts, features);
  overviewRoutes(platform, new Totals(counts, features, now), roster);
  moderationRoutes(platform, features);
  monitoringRoutes(platform, async () => {
    database.checkIntact();
    await features.games.clock.checkHeartbeat();
  });
}
