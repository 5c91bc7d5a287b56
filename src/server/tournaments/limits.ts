export const MAX_ENTRANTS = 512;
export const MAX_GAMES = 10_000;
export const MAX_GAMES_PER_PAIRING = 200;
export const MAX_SWISS_ROUNDS = 50;
/** Of one game's result. Each is kept in the game's log. */
export const MAX_CORRECTIONS = 20;
export const MAX_CONCURRENCY = 16;
/** In a list, or drawn. A tournament that needs more goes through them again. */
export { MAX_OPENINGS } from "../../competition/openings.ts";
/** Open or running: that a player organises, and again that they have entered. */
export const MAX_TOURNAMENTS_PER_PLAYER = 20;
/** Open or running, that an app organises by itself. */
export const MAX_TOURNAMENTS_PER_APP = 1000;
export const DRAW_LIMITS = { drawMs: 10_000, confirmingMs: 2000, waiting: 4 };
