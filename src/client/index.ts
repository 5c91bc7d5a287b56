// `flipdrop/client`: the typed client, for Node and browsers.
export type { Abortable, Waitable } from "./calls.ts";
export { type ClientOptions, Flipdrop, type ImportOptions, type OfferOptions } from "./client.ts";
export { FlipdropError } from "./error.ts";
export { type Invitation, isLoopback, pageLink, readInvitation, readServerUrl } from "./links.ts";
export { gameFilesAmong } from "./multi-file-formats.ts";
export type { components, operations, paths } from "./schema.ts";
export { formatClock, type ServerClock } from "./server-clock.ts";
export { QUICK_HEARTBEAT, type StreamOptions } from "./stream.ts";
export type * from "./types.ts";
