import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import type { Ratings } from "../ratings/index.ts";
import { SeekRepository } from "./repository.ts";
import { seekRoutes } from "./routes.ts";
import { Matchmaker } from "./services/matchmaker.ts";
import { Seeks } from "./services/seeks.ts";

/** Pairs players who ask for the same game at the same time. */
export function seeksFeature(
  platform: Platform,
  features: { players: Players; games: Games; ratings: Ratings },
): void {
  const repository = new SeekRepository(platform.database);
  const matchmaker = new Matchmaker(platform, repository, features.games);
  const seeks = new Seeks(platform, repository, matchmaker, features);
  seekRoutes(platform.http, seeks, features.games);
}
