export const MAX_FILE_BYTES = 32 * 2 ** 20;

/** A year of WTHOR has a few thousand. */
export const MAX_IMPORT_GAMES = 50_000;

/** SQLite stores a commit with the event loop stopped, so an import's are kept to about this size. */
export const EVENTS_PER_BATCH = 1600;
