import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import { monitoringRoutes } from "./routes.ts";
import { Monitoring } from "./service.ts";

/** What an operator watches: health and metrics. */
export function adminFeature(platform: Platform, games: Games): void {
  const monitoring = new Monitoring(platform, games);
  platform.http.addRoutes({
    tags: [{ name: "Server", description: "For operators." }],
    isAtRoot: true,
    register: (app) => monitoringRoutes(app, monitoring),
  });
}
