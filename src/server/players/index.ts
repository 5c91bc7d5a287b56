import type { Api } from "../platform/http/api.ts";
import type { Platform } from "../platform/platform.ts";
import { PlayerRepository } from "./repository.ts";
import { deviceRoutes } from "./routes/devices.ts";
import { tokenRoutes } from "./routes/tokens.ts";
import { Devices } from "./services/devices.ts";
import { Directory } from "./services/directory.ts";
import { Players } from "./services/players.ts";

export type { Account, PlayerEntry, Preferences } from "./account.ts";
export { IS_SHOWN_PLAYER } from "./repository.ts";
export {
  challengesSchema,
  credentialFields,
  issuedTokenSchema,
  newTokenBody,
  playerNameSchema,
  playerParams,
  usernameSchema,
} from "./schemas.ts";
export type { Devices } from "./services/devices.ts";
export type { Participant, Players } from "./services/players.ts";
export type { Redactor } from "./services/redactor.ts";

/** Players, their usernames and their tokens. It tells the platform's authentication which tokens exist. */
export function playersFeature(platform: Platform): { players: Players; devices: Devices } {
  const { database, http, jobs } = platform;
  const repository = new PlayerRepository(database);
  const directory = new Directory(repository);
  const players = new Players(platform, repository, directory);
  const devices = new Devices(players, repository, platform.now);
  http.authentication.recogniseTokensWith(directory);
  directory.onChange((playerId) => http.openReplies.recheckTokensOf(playerId));
  if (database.isShared) jobs.start(directory.pollingJob());
  http.addRoutes({
    register(app: Api): void {
      tokenRoutes(app, players);
      deviceRoutes(app, devices);
    },
  });
  return { players, devices };
}
