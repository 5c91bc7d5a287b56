// `flipdrop/client`: the typed client, for Node and browsers.
export {
  type Abortable,
  type ClientOptions,
  Flipdrop,
  type ImportOptions,
  type Waitable,
} from "./client.ts";
export { FlipdropError } from "./error.ts";
export { gameFilesAmong } from "./multi-file-formats.ts";
export type { components, operations, paths } from "./schema.ts";
export type * from "./types.ts";
