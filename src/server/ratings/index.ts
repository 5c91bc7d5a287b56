import type { Games } from "../games/index.ts";
import type { Api } from "../platform/http/api.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import { RatingRepository } from "./repository/ratings.ts";
import { RecordRepository } from "./repository/records.ts";
import { leaderboardRoute } from "./routes/leaderboard.ts";
import { profileRoutes } from "./routes/profiles.ts";
import { Profiles } from "./services/profiles.ts";
import { Ratings } from "./services/ratings.ts";

export type { Ratings } from "./services/ratings.ts";

/** Ratings, and the profiles and leaderboards that show them. */
export function ratingsFeature(platform: Platform, players: Players, games: Games): Ratings {
  const { database, feed, http } = platform;
  const ratings = new Ratings(platform, new RatingRepository(database));
  const profiles = new Profiles({
    feed,
    players,
    games,
    ratings,
    records: new RecordRepository(database),
  });
  games.presenter.takeRatingChangesFrom((game) => ratings.changesOf(game));
  http.addRoutes({
    tags: [
      {
        name: "Players",
        description: "Usernames, devices, ratings, and one stream for all your games.",
      },
    ],
    register(app: Api): void {
      profileRoutes(app, profiles);
      leaderboardRoute(app, ratings);
    },
  });
  return ratings;
}
