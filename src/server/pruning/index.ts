import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Pruner } from "../platform/pruning.ts";
import type { Players } from "../players/index.ts";
import { EventPruner } from "./repository/events.ts";
import { IdlePlayerRepository } from "./repository/players.ts";
import { pruneRoute } from "./routes.ts";
import { PlayerPruner } from "./services/players.ts";
import { PruningRuns } from "./services/runs.ts";

/** Deletes what nobody uses, when the operator asks. */
export function pruningFeature(
  platform: Platform,
  { players, games, tournaments }: { players: Players; games: Games; tournaments: Pruner },
): void {
  const { database } = platform;
  const runs = new PruningRuns(platform, players, {
    games: games.pruner,
    tournaments,
    events: new EventPruner(database),
    players: new PlayerPruner(new IdlePlayerRepository(database), players, games),
  });
  pruneRoute(platform, runs);
}
