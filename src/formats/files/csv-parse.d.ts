// The part of csv-parse's browser build that is used here. Its own types load all of Node's, which
// would let any Node API pass the check in tsconfig.browser.json.

export declare function parse(
  input: string,
  options: { delimiter: string; relax_quotes: boolean; ltrim: boolean },
): string[][];
