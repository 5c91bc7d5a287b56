import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import { analysisRoutes } from "./routes/analysis.ts";
import { SearchLimit } from "./routes/search-limit.ts";
import { Analyses } from "./service.ts";

export type { Analyses } from "./service.ts";

/** Analysis of positions, and review of games. */
export function analysisFeature(platform: Platform, games: Games): Analyses {
  const { http, metrics, settings } = platform;
  const analyses = new Analyses(platform, games);
  metrics.gauge("flipdrop_analyses", "Analyses and reviews under way.", () => analyses.underWay);
  http.addRoutes({
    tags: [{ name: "Analysis", description: "Find the best move, and where a game was lost." }],
    register: (app) => analysisRoutes(app, analyses, new SearchLimit(settings.rateLimit)),
  });
  return analyses;
}
