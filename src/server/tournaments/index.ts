import type { GameArchive } from "../archive/index.ts";
import { type Games, OpeningDraws } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import type { Ratings } from "../ratings/index.ts";
import { DRAW_LIMITS } from "./limits.ts";
import { RemovalRepository } from "./repository/removal.ts";
import { TournamentRepository } from "./repository/tournaments.ts";
import { changeRoutes } from "./routes/changes.ts";
import { changingWith } from "./routes/changing.ts";
import { readRoutes } from "./routes/reads.ts";
import { removalRoute } from "./routes/removal.ts";
import { roundRoutes } from "./routes/rounds.ts";
import { Director } from "./services/director.ts";
import { Entries } from "./services/entries.ts";
import { TournamentEraser } from "./services/eraser.ts";
import { Organising } from "./services/organising.ts";
import { Pairer } from "./services/pairer.ts";
import { TournamentRemover } from "./services/remover.ts";
import { Results } from "./services/results.ts";
import { Rounds } from "./services/rounds.ts";
import { TournamentStore } from "./services/tournament-store.ts";
import { TournamentViews } from "./services/views.ts";

export { isIdleTournament } from "./repository/removal.ts";
export { tournamentSchema } from "./schemas/tournament.ts";
export type { TournamentEntry } from "./tournament.ts";

/** What other features may read of tournaments. */
export type Tournaments = Pick<TournamentViews, "forApp">;
export type { TournamentEraser };

/** Round robins, Swiss tournaments and knockouts, for bots and people. */
export function tournamentsFeature(
  platform: Platform,
  features: { players: Players; games: Games; ratings: Ratings; archive: GameArchive },
): { views: Tournaments; eraser: TournamentEraser; remover: TournamentRemover } {
  const { http, log, now, slicer } = platform;
  const { games, players } = features;
  const repository = new TournamentRepository(platform.database);
  const store = new TournamentStore(platform, repository, games.creator);
  const director = new Director(platform, store, repository, games);
  const draws = new OpeningDraws(platform, DRAW_LIMITS);
  const organising = new Organising(now, store, repository, draws, players);
  const entries = new Entries(platform, store, repository, players);
  const rounds = new Rounds(store, director, new Pairer(platform), draws, features);
  const views = new TournamentViews(slicer, store, repository, director, features);
  const changing = changingWith(log, views);
  changeRoutes(http, changing, organising, entries, views);
  roundRoutes(http, changing, rounds, new Results(now, store, director, games));
  readRoutes(http, store, views);
  const remover = new TournamentRemover(
    platform,
    store,
    new RemovalRepository(platform.database),
    director,
  );
  removalRoute(platform, remover);
  return { views, eraser: new TournamentEraser(store, repository, now), remover };
}
