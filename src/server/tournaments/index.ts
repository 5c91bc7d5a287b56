import type { GameArchive } from "../archive/index.ts";
import type { Games } from "../games/index.ts";
import { OpeningDraws } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import type { Ratings } from "../ratings/index.ts";
import { DRAW_LIMITS } from "./limits.ts";
import { TournamentRepository } from "./repository.ts";
import { entryRoutes } from "./routes/entries.ts";
import { organiserRoutes } from "./routes/organiser.ts";
import { readRoutes } from "./routes/reads.ts";
import { resultRoutes } from "./routes/results.ts";
import { Director } from "./services/director.ts";
import { Entries } from "./services/entries.ts";
import { Organising } from "./services/organising.ts";
import { TournamentStore } from "./services/tournament-store.ts";
import { TournamentViews } from "./services/views.ts";

/** Round robins, Swiss tournaments and knockouts, for bots and people. */
export function tournamentsFeature(
  platform: Platform,
  {
    players,
    games,
    ratings,
    archive,
  }: { players: Players; games: Games; ratings: Ratings; archive: GameArchive },
): void {
  const { database, http, log, receipts, settings, slicer, now } = platform;
  const repository = new TournamentRepository(database);
  const store = new TournamentStore(repository, receipts, database.otherServers);
  const context = {
    store,
    repository,
    director: new Director(platform, store, repository, games),
    settings,
    now,
  };
  const views = new TournamentViews({
    ...context,
    players,
    games,
    slicer,
    exports: archive.exports,
  });
  const organising = new Organising({
    ...context,
    players,
    games,
    ratings,
    draws: new OpeningDraws(platform, DRAW_LIMITS),
  });
  const services = { organising, entries: new Entries(context, players), views, log };
  entryRoutes(http, services);
  organiserRoutes(http, services);
  readRoutes(http, views);
  resultRoutes(http, views);
}
