// `#sgf-loader` for Node.
import { createRequire } from "node:module";
import type { SgfLibrary } from "#sgf-loader";

const require = createRequire(import.meta.url);

/** Loads the library on first use, because the charset tables that come with it take 9 MB. */
export function sgfLibrary(): SgfLibrary {
  return require("@sabaki/sgf");
}
