// The parts of the package that are used here. It ships no types.
declare module "@sabaki/sgf" {
  interface Token {
    readonly type: "parenthesis" | "semicolon" | "prop_ident" | "c_value_type" | "invalid";
    readonly value: string;
    readonly pos: number;
  }

  const sgf: {
    tokenizeIter(contents: string): Iterable<Token>;
    escapeString(value: string): string;
    unescapeString(value: string): string;
  };
  export default sgf;
}
