import type { Platform } from "../platform/platform.ts";
import { PlayerRepository } from "./repository/players.ts";
import { cookieRoute } from "./routes/cookie.ts";
import { meRoutes, type RatingsOf } from "./routes/me.ts";
import { tokenRoutes } from "./routes/tokens.ts";
import { Devices } from "./services/devices.ts";
import { Directory } from "./services/directory.ts";
import { Players } from "./services/players.ts";

export type { Account, PlayerEntry } from "./account.ts";
export { newPlayerId, newToken } from "./new-token.ts";
export { IS_BANNED_PLAYER, IS_SHOWN_PLAYER } from "./repository/players.ts";
export {
  credentialFields,
  credentialsOf,
  issuedTokenSchema,
  meJson,
  meSchema,
  newTokenBody,
  playerNameSchema,
  playerParams,
} from "./schemas.ts";
export type { Devices } from "./services/devices.ts";
export {
  checkMayPublish,
  NO_SUCH_PLAYER,
  type Participant,
  type Players,
} from "./services/players.ts";
export type { Redactor } from "./services/redactor.ts";

/** Players, their usernames and their tokens. */
export function playersFeature(
  platform: Platform,
  ratingsOf: RatingsOf,
): { players: Players; devices: Devices } {
  const { database, http } = platform;
  const repository = new PlayerRepository(database);
  const directory = new Directory(repository, platform);
  const players = new Players(platform, repository, directory);
  const devices = new Devices(players, repository, platform.now);
  directory.onChange((id) => http.openReplies.recheckTokensOf(directory.peek(id)?.appId ?? id));
  meRoutes(http, players, ratingsOf);
  tokenRoutes(http, players, devices);
  cookieRoute(http, devices);
  return { players, devices };
}
