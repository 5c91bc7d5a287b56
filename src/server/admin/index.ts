import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Devices, Players } from "../players/index.ts";
import { moderationRoutes } from "./routes/moderation.ts";
import { monitoringRoutes } from "./routes/monitoring.ts";

/** Health, metrics, and the operator's actions on games and players. */
export function adminFeature(
  platform: Platform,
  features: { players: Players; devices: Devices; games: Games },
): void {
  moderationRoutes(platform, features);
  monitoringRoutes(platform, async () => {
    platform.database.checkIntact();
    await features.games.clock.checkHeartbeat();
  });
}
