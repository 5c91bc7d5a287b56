import type { Games } from "../games/index.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import type { TournamentEraser } from "../tournaments/index.ts";
import { ErasureRepository } from "./repository.ts";
import { leavingRoutes } from "./routes.ts";
import { Leaving } from "./service.ts";

export type { Leaving };

/** Deletes players, and erases what they leave behind. */
export function leavingFeature(
  platform: Platform,
  features: { players: Players; games: Games; tournaments: TournamentEraser },
): Leaving {
  const leaving = new Leaving(platform, new ErasureRepository(platform.database), features);
  leavingRoutes(platform, leaving);
  return leaving;
}
