// The interface of `#sgf-loader`. `imports` in package.json picks its implementation by platform.

interface Token {
  readonly type: "parenthesis" | "semicolon" | "prop_ident" | "c_value_type" | "invalid";
  readonly value: string;
  readonly pos: number;
}

/** The parts of `@sabaki/sgf` that are used here. The package ships no types. */
export interface SgfLibrary {
  tokenizeIter(contents: string): Iterable<Token>;
  escapeString(value: string): string;
  unescapeString(value: string): string;
}

/** Returns `@sabaki/sgf`. Calls after the first are cheap. */
export declare function sgfLibrary(): SgfLibrary;
