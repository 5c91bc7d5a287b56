// `#sgf-loader` for bundlers. The library's main file also reads files, which needs Node.
// @ts-expect-error: The package ships no types.
import { escapeString, unescapeString } from "@sabaki/sgf/src/helper.js";
// @ts-expect-error: The package ships no types.
import { tokenizeIter } from "@sabaki/sgf/src/tokenize.js";
import type { SgfLibrary } from "#sgf-loader";

/** @returns The parts of the library that work on text. */
export function sgfLibrary(): SgfLibrary {
  return { tokenizeIter, escapeString, unescapeString };
}
