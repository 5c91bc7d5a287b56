import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import { RatingRepository } from "./repository/ratings.ts";
import { RecordRepository } from "./repository/records.ts";
import { ratingRoutes } from "./routes.ts";
import { Leaderboards } from "./services/leaderboards.ts";
import { Profiles } from "./services/profiles.ts";
import { Ratings } from "./services/ratings.ts";

export { poolKeyOf } from "./pools.ts";
export type { Ratings } from "./services/ratings.ts";

/** Rates finished games. It reads only the feed, so players and games can be handed it. */
export function ratingsFeature(platform: Platform): Ratings {
  return new Ratings(platform, new RatingRepository(platform.database));
}

/** The profiles and leaderboards that show ratings. */
export function profilesFeature(
  { database, feed, http, log }: Platform,
  players: Players,
  games: Games,
  ratings: Ratings,
): void {
  const records = new RecordRepository(database);
  const profiles = new Profiles({ feed, log, players, games, ratings, records });
  ratingRoutes(http, new Leaderboards(ratings, players.redactor), profiles);
}
