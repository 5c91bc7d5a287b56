/** A format whose games name their players in other files. Those are sent after the games, in one import. */
export interface MultiFileFormat {
  /** Matches the name of a file of games. */
  readonly main: RegExp;
  /** Matches the name of a file that goes with each of those. */
  readonly companion: RegExp;
}

/** WTHOR keeps the names of players and tournaments in two files beside the games. */
export const MULTI_FILE_FORMATS: readonly MultiFileFormat[] = [
  { main: /\.wtb$/i, companion: /^wth.*\.(jou|trn)$/i },
];
