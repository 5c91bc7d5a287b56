// Glicko-2, with each game as a rating period of its own, and a deviation that grows with idle time.
import rate from "glicko2-lite";
import { LEVEL_RATINGS } from "../../search/level-ratings.ts";

/** Glickman's constant between the scale of ratings and that of volatility. */
const SCALE = 173.7178;
const TAU = 0.5;
/** So much idle time widens a deviation as one rating period without games does. */
const IDLE_PERIOD_MS = 5 * 24 * 60 * 60 * 1000;
/** A rating that is less certain than this is provisional. */
const PROVISIONAL_DEVIATION = 110;
/** The leaderboard needs games against this many different people. */
const OPPONENTS_TO_RANK = 3;

const BOT_DEVIATION = 60;

/** An estimate of strength, and how sure it is. */
export interface Strength {
  readonly rating: number;
  readonly deviation: number;
}

/** A player's rating in one kind of game, as their last rated game left it. */
export interface Rating extends Strength {
  readonly volatility: number;
  readonly games: number;
  /** The first few different people whom they have played. */
  readonly opponents: readonly string[];
  readonly playedAt: number;
}

export const UNRATED: Rating = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  games: 0,
  opponents: [],
  playedAt: 0,
};

/** @param results - Each opponent, with 1 for a win, ½ for a draw and 0 for a loss. */
export function afterPeriod(
  { rating, deviation, volatility }: Strength & { volatility: number },
  results: readonly (readonly [opponent: Strength, score: number])[],
): Strength & { volatility: number } {
  const opponents = results.map(([other, score]): [number, number, number] => [
    other.rating,
    other.deviation,
    score,
  ]);
  const next = rate(rating, deviation, volatility, opponents, { tau: TAU });
  return {
    rating: next.rating,
    deviation: Math.min(next.rd, UNRATED.deviation),
    volatility: next.vol,
  };
}

/**
 * @param opponent - As they stood when the game ended, with their id unless they are a bot.
 * @returns The rating after one game that ended at that time.
 */
export function afterGame(
  own: Rating,
  opponent: Strength & { id?: string | undefined },
  score: number,
  at: number,
): Rating {
  const { opponents, games, playedAt } = own;
  const met = opponent.id === undefined ? opponents : [...new Set([...opponents, opponent.id])];
  return {
    ...afterPeriod(ratingAt(own, at), [[opponent, score]]),
    games: games + 1,
    opponents: met.slice(0, OPPONENTS_TO_RANK),
    playedAt: Math.max(playedAt, at),
  };
}

/** @returns The rating, with the deviation that it has by that time. */
export function ratingAt<Stored extends Rating>(rating: Stored, at: number): Stored {
  const periods = Math.max(0, at - rating.playedAt) / IDLE_PERIOD_MS;
  const deviation = Math.sqrt(rating.deviation ** 2 + periods * (rating.volatility * SCALE) ** 2);
  return { ...rating, deviation: Math.min(deviation, UNRATED.deviation) };
}

/** @returns Whether it is too uncertain to go by, or rests on games against bots alone. */
export function isProvisional({ deviation, opponents }: Rating): boolean {
  return deviation > PROVISIONAL_DEVIATION || opponents.length === 0;
}

/** @returns When idle time will take the player off the leaderboard; null if they are not on it. */
export function rankedUntil(rating: Rating): number | null {
  if (isProvisional(rating) || rating.opponents.length < OPPONENTS_TO_RANK) return null;
  const periods =
    (PROVISIONAL_DEVIATION ** 2 - rating.deviation ** 2) / (rating.volatility * SCALE) ** 2;
  return Math.floor(rating.playedAt + periods * IDLE_PERIOD_MS);
}

/** @returns The fixed strength of a bot of that level. */
export function botStrength(level: number | null | undefined): Strength {
  const rating = LEVEL_RATINGS[(level ?? 0) - 1];
  if (rating === undefined) throw new RangeError(`No bot has the level ${level}`);
  return { rating, deviation: BOT_DEVIATION };
}
