import { adminFeature } from "./admin/index.ts";
import { type Analyses, analysisFeature } from "./analysis/index.ts";
import { type Apps, appDirectoryFeature, appsFeature } from "./apps/index.ts";
import { archiveFeature, type GameArchive } from "./archive/index.ts";
import { type Bots, botsFeature } from "./bots/index.ts";
import { explorerFeature } from "./explorer/index.ts";
import { type Games, gamesFeature } from "./games/index.ts";
import { inboxFeature } from "./inbox/index.ts";
import { leavingFeature } from "./leaving/index.ts";
import { pagesFeature } from "./pages/index.ts";
import type { Identities } from "./platform/caller.ts";
import type { Platform } from "./platform/platform.ts";
import { type Players, playersFeature } from "./players/index.ts";
import { pruningFeature } from "./pruning/index.ts";
import { profilesFeature, type Ratings, ratingsFeature } from "./ratings/index.ts";
import { seeksFeature } from "./seeks/index.ts";
import { tournamentsFeature } from "./tournaments/index.ts";

/** The services that the features offer. */
export interface Features {
  readonly players: Players;
  readonly games: Games;
  readonly bots: Bots;
  readonly analysis: Analyses;
  readonly archive: GameArchive;
  readonly ratings: Ratings;
  readonly apps: Apps;
  readonly identities: Identities;
}

/** Starts every feature: one line each, after those that it uses. */
export function startFeatures(platform: Platform): Features {
  const ratings = ratingsFeature(platform);
  const { players, devices } = playersFeature(platform, (player) => ratings.jsonOf(player));
  const appDirectory = appDirectoryFeature(platform, players);
  const games = gamesFeature(
    platform,
    players,
    (game) => ratings.changesOf(game),
    appDirectory.wantsTurns,
  );
  const bots = botsFeature(platform, games);
  const analysis = analysisFeature(platform, games);
  const index = explorerFeature(platform, players, games);
  const archive = archiveFeature(platform, { players, games, index });
  profilesFeature(platform, players, games, ratings);
  seeksFeature(platform, { players, games, ratings });
  const tournaments = tournamentsFeature(platform, { players, games, ratings, archive });
  const inbox = inboxFeature(platform, games, tournaments.views, appDirectory.wantsTurns);
  const leaving = leavingFeature(platform, { players, games, tournaments: tournaments.eraser });
  const { apps, identities } = appsFeature(platform, appDirectory, {
    players,
    games,
    inbox,
    leaving,
  });
  adminFeature(platform, { players, devices, games, ratings, leaving });
  pruningFeature(platform, { players, games, tournaments: tournaments.remover });
  pagesFeature(platform, apps);
  return { players, games, bots, analysis, archive, ratings, apps, identities };
}
