import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import { ReviewRepository } from "./repository.ts";
import { analysisRoutes } from "./routes/analysis.ts";
import { reviewRoute } from "./routes/review.ts";
import { limitSearches } from "./routes/search-limit.ts";
import { Analyses } from "./services/analyses.ts";
import { Reviews } from "./services/reviews.ts";

export type { Analyses } from "./services/analyses.ts";

/** Analysis of positions, and review of games. */
export function analysisFeature(platform: Platform, games: Games): Analyses {
  const { database, http, metrics, settings } = platform;
  const analyses = new Analyses(platform, games);
  const reviews = new Reviews(analyses, games, new ReviewRepository(database));
  const startSearch = limitSearches(settings.rateLimit);
  metrics.gauge("flipdrop_analyses", "Analyses and reviews under way.", () => analyses.underWay);
  analysisRoutes(http, analyses, startSearch);
  reviewRoute(http, reviews, startSearch);
  return analyses;
}
