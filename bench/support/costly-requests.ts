import { APP_SUITE } from "./costly-apps.ts";
// For each route, the costliest requests that stay within the server's limits.
import type { CostlySuite, Fixtures } from "./costly-case.ts";
import { GAME_SUITE } from "./costly-games.ts";
import { PLAYER_SUITE } from "./costly-players.ts";
import { SEEK_SUITE } from "./costly-seeks.ts";
import { TOURNAMENT_SUITE } from "./costly-tournaments.ts";

/** Every case, by subject. A new route needs one in the suite whose fixtures suit it. */
export const COSTLY_SUITES: readonly CostlySuite<Fixtures>[] = [
  GAME_SUITE,
  PLAYER_SUITE,
  TOURNAMENT_SUITE,
  APP_SUITE,
  SEEK_SUITE,
];
