// `flipdrop/client`: the typed client, for Node and browsers.

export { displayName } from "../player-names.ts";
export type { AdminClient } from "./admin.ts";
export type { AppClient } from "./app.ts";
export type { Abortable, Waitable } from "./calls.ts";
export {
  type BoardOptions,
  type ClientOptions,
  Flipdrop,
  type ImportOptions,
  type OfferOptions,
} from "./client.ts";
export { FlipdropError } from "./error.ts";
export {
  type Invitation,
  isLoopback,
  type PoolLink,
  pageLink,
  readClockFields,
  readInvitation,
  readPoolLink,
  readServerUrl,
  readSignInLink,
  USUAL_SEEK,
} from "./links.ts";
export type { MeClient, PlayerStreamOptions } from "./me.ts";
export { gameFilesAmong } from "./multi-file-formats.ts";
export { type PlayersClient, seatName } from "./players.ts";
export type { components, operations, paths } from "./schema.ts";
export type { SeeksClient } from "./seeks.ts";
export { formatClock, type ServerClock } from "./server-clock.ts";
export { forSpreadsheet } from "./spreadsheets.ts";
export { QUICK_HEARTBEAT, type StreamOptions } from "./stream.ts";
export type { TournamentsClient } from "./tournaments.ts";
export { readResult } from "./typed-results.ts";
export type * from "./types.ts";
