/** A format whose games name their players in other files. Those are sent after the games, in one import. */
interface MultiFileFormat {
  /** Matches the name of a file of games. */
  readonly main: RegExp;
  /** Matches the name of a file that goes with each of those. */
  readonly companion: RegExp;
}

/** WTHOR keeps the names of players and tournaments in two files beside the games. */
const MULTI_FILE_FORMATS: readonly MultiFileFormat[] = [
  { main: /\.wtb$/i, companion: /^wth.*\.(jou|trn)$/i },
];

/**
 * Picks the files of games out of those that a user has chosen, which may include their companions.
 * @param nameOf - Gives a file's name, without its folder.
 * @returns Each file of games, with the pattern of its companions' names if its format has any.
 */
export function gameFilesAmong<File>(
  files: readonly File[],
  nameOf: (file: File) => string,
): { file: File; companion: RegExp | undefined }[] {
  const formats = MULTI_FILE_FORMATS.filter(({ main }) =>
    files.some((file) => main.test(nameOf(file))),
  );
  return files
    .filter((file) => !formats.some(({ companion }) => companion.test(nameOf(file))))
    .map((file) => ({
      file,
      companion: formats.find(({ main }) => main.test(nameOf(file)))?.companion,
    }));
}
