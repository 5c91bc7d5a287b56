export const MAX_FILE_BYTES = 32 * 2 ** 20;

/** A year of WTHOR has a few thousand. */
export const MAX_IMPORT_GAMES = 50_000;
