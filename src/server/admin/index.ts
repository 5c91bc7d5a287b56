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
  http.addRoutes({
    tags: [{ name: "Operator", description: "With the server's `ADMIN_TOKEN` as the token." }],
    register: (app) => moderationRoutes(app, moderation),
  });
  http.addRoutes({
    tags: [{ name: "Server", description: "For monitoring." }],
    isAtRoot: true,
    register: (app) => monitoringRoutes(app, monitoring),
  });
}
