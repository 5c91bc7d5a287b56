import type { GameArchive } from "../archive/index.ts";
import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import type { Ratings } from "../ratings/index.ts";
import { TournamentRepository } from "./repository.ts";
import { changeRoutes } from "./routes/changes.ts";
import { readRoutes } from "./routes/reads.ts";
import { Director } from "./services/director.ts";
import { Entries } from "./services/entries.ts";
import { TournamentEraser } from "./services/eraser.ts";
import { Organising } from "./services/organising.ts";
import { TournamentStore } from "./services/tournament-store.ts";
import { TournamentViews } from "./services/views.ts";

export { tournamentSchema } from "./schemas/tournament.ts";
export type { TournamentEntry } from "./tournament.ts";

/** What other features may read of tournaments. */
export type Tournaments = Pick<TournamentViews, "forApp">;
export type { TournamentEraser };

/** Round robins, Swiss tournaments and knockouts, for bots and people. */
export function tournamentsFeature(
  platform: Platform,
  features: { players: Players; games: Games; ratings: Ratings; archive: GameArchive },
): { views: Tournaments; eraser: TournamentEraser } {
  const repository = new TournamentRepository(platform.database);
  const store = new TournamentStore(platform, repository);
  const director = new Director(platform, store, repository, features.games);
  const organising = new Organising(platform, store, repository, director, features);
  const entries = new Entries(platform, store, repository, features.players);
  const views = new TournamentViews(platform.slicer, store, repository, director, features);
  changeRoutes(platform, organising, entries, views);
  readRoutes(platform.http, store, views);
  return { views, eraser: new TournamentEraser(store, repository, platform.now) };
}
