/** The flags of `flipdrop play` that set up a new game. */
export interface GameOptions {
  readonly game?: string | undefined;
  readonly name?: string;
  readonly color?: string;
  readonly opponent?: string;
  readonly opponentColor?: string;
  readonly bot?: number;
  readonly invite?: boolean;
  readonly seat?: "first" | "second";
  /** In seconds. */
  readonly clock?: { readonly initial: number; readonly increment: number };
  readonly perMove?: number;
  readonly moves?: string;
  readonly size?: number;
  readonly misere?: boolean;
  readonly autoPass?: boolean;
  readonly width?: number;
  readonly height?: number;
  readonly line?: number;
  readonly shape?: string;
  readonly shuffle?: number;
  readonly rules?: object;
}

/** All the flags of `flipdrop play`. */
export interface PlayOptions extends GameOptions {
  /** A URL with no slash at its end. */
  readonly server?: string;
  readonly join?: string;
}
