import type { Platform } from "../platform/platform.ts";
import { PlayerRepository } from "./repository.ts";
import { tokenRoutes } from "./routes.ts";
import { Players } from "./service.ts";

export { credentialFields } from "./schemas.ts";
export type { Participant, Players } from "./service.ts";

/** Tokens: issues them, and tells the platform's authentication which exist. */
export function playersFeature({ database, http }: Platform): Players {
  const players = new Players(new PlayerRepository(database));
  http.authentication.recogniseTokensWith((playerId) => players.exists(playerId));
  http.addRoutes({ register: (app) => tokenRoutes(app, players) });
  return players;
}
