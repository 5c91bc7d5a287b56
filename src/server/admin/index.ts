import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Devices, Players } from "../players/index.ts";
import { moderationRoutes } from "./routes/moderation.ts";
import { monitoringRoutes } from "./routes/monitoring.ts";
import { Moderation } from "./services/moderation.ts";
import { Monitoring } from "./services/monitoring.ts";

/** What an operator watches, health and metrics, and what they can do to games and players. */
export function adminFeature(
  platform: Platform,
  features: { players: Players; devices: Devices; games: Games },
): void {
  const { http, log } = platform;
  const moderation = new Moderation({ ...features, log });
  const monitoring = new Monitoring(platform, features.games);
  moderationRoutes(http, moderation);
  monitoringRoutes(http, monitoring);
}
