// Elo and SPRT from pairs of games. The two games of a pair share an opening, so they are one trial.
// Both go by likelihood ratios, which hold at small samples and one-sided scores too.

/** How many pairs gave the first engine 0, ½, 1, 1½ and 2 points. */
export type PairCounts = readonly [number, number, number, number, number];

/** A rating, or a difference in Elo, with its 95% interval. Each is infinite where nothing bounds it. */
export interface EloEstimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Logistic Elo goes by the share of the points. Normalised Elo goes by that share's lead in standard deviations. */
export type SprtModel = "logistic" | "normalized";

/** What an engine has scored against an opponent of a known rating. */
export interface RatedScore {
  readonly rating: number;
  readonly points: number;
  readonly games: number;
}

/** A sequential test of H0, that the difference is at most `elo0`, against H1, that it is at least `elo1`. */
export interface SprtSettings {
  /** The scale of `elo0` and `elo1`; by default `logistic`. */
  readonly model?: SprtModel;
  readonly elo0: number;
  readonly elo1: number;
  /** The most often that H1 is accepted though H0 holds. */
  readonly alpha: number;
  /** The most often that H0 is accepted though H1 holds. */
  readonly beta: number;
}

/** Where such a test stands. */
export interface SprtState {
  /** The log-likelihood ratio. It decides on reaching either bound. */
  readonly llr: number;
  readonly lower: number;
  readonly upper: number;
  readonly accepted: "H0" | "H1" | null;
}

/** A lead of this much means ten points for each of the opponent's. */
const ELO_SCALE = 400;
/** Half of the 95th percentile of χ² with one degree of freedom. */
const MISFIT_AT_95 = 3.841459 / 2;
/** A Bartlett correction, without which the interval misses too often on few pairs. */
const SMALL_SAMPLE_PAIRS = 3;
/** The ratio is estimated, so Wald's bounds alone err about as often as they say, and sometimes more. */
const BOUND_MARGIN = 0.25;
/** The normalised Elo of a lead of one standard deviation of a pair's share. */
const NORMALIZED_SCALE = (2 * ELO_SCALE) / Math.LN10 / Math.SQRT2;
const DEVIATIONS_AT_95 = 1.959964;
/** What a kind of pair that has not come up counts for in the normalised model, as in Fishtest and fastchess. */
const UNSEEN_COUNT = 0.001;
const FITTING_STEPS = 12;
/** No rating lies further than this from those of its opponents. */
const RATING_REACH = 4000;
/** Less than a draw, so that a clean sweep still ranks beyond every other score. */
const SWEEP_MARGIN = 0.25;
const BISECTIONS = 50;
const EVEN_SHARE = 0.5;
/** Each entry of `PairCounts`, as a share of the pair's points. */
const SHARES = [0, 0.25, 0.5, 0.75, 1] as const;

/** @returns The share of the points that an engine with that lead takes. */
export function expectedShare(elo: number): number {
  return 1 / (1 + 10 ** (-elo / ELO_SCALE));
}

/** @returns The first engine's lead; null without a pair. */
export function estimateElo(counts: PairCounts): EloEstimate | null {
  const pairs = sumOver(counts, () => 1);
  if (pairs === 0) return null;
  const mean = sumOver(counts, (share) => share) / pairs;
  const mostMisfit = MISFIT_AT_95 * (1 + SMALL_SAMPLE_PAIRS / pairs);
  const limitToward = (end: number): number =>
    mean === end ? end : bisect(mean, end, (share) => misfit(counts, share) < mostMisfit);
  return { value: eloOf(mean), low: eloOf(limitToward(0)), high: eloOf(limitToward(1)) };
}

/** @returns The first engine's lead in normalised Elo; null unless the pairs differ. */
export function estimateNormalizedElo(counts: PairCounts): EloEstimate | null {
  const { mean, deviation } = momentsOf(counts);
  if (!(deviation > 0)) return null;
  const value = (NORMALIZED_SCALE * (mean - EVEN_SHARE)) / deviation;
  const error = (NORMALIZED_SCALE * DEVIATIONS_AT_95) / Math.sqrt(sumOver(counts, () => 1));
  return { value, low: value - error, high: value + error };
}

/**
 * Games count one by one here, and a draw as half a win.
 * @returns The rating that fits the scores best; null without a game. After a clean sweep either way
 *   nothing fits, so the value is then the one for a quarter of a point less or more.
 */
export function estimateRating(scores: readonly RatedScore[]): EloEstimate | null {
  const total = (term: (score: RatedScore) => number): number =>
    scores.reduce((sum, score) => sum + term(score), 0);
  const [points, games] = [total(({ points }) => points), total(({ games }) => games)];
  if (games === 0) return null;
  const ratings = scores.map(({ rating }) => rating);
  const [least, most] = [Math.min(...ratings) - RATING_REACH, Math.max(...ratings) + RATING_REACH];
  const ratingFor = (wanted: number): number =>
    bisect(
      least,
      most,
      (own) => total(({ rating, games }) => games * expectedShare(own - rating)) < wanted,
    );
  const fitOf = (own: number): number =>
    total(
      ({ rating, points, games }) =>
        points * Math.log(expectedShare(own - rating)) +
        (games - points) * Math.log(expectedShare(rating - own)),
    );
  const best = ratingFor(points);
  const limitToward = (end: number): number =>
    bisect(best, end, (own) => fitOf(best) - fitOf(own) < MISFIT_AT_95);
  return {
    value: ratingFor(Math.min(Math.max(points, SWEEP_MARGIN), games - SWEEP_MARGIN)),
    low: points === 0 ? -Infinity : limitToward(least),
    high: points === games ? Infinity : limitToward(most),
  };
}

/** @returns The state of the generalised SPRT, which leaves the rates of each kind of pair free. */
export function sprtState(
  counts: PairCounts,
  { model, elo0, elo1, alpha, beta }: SprtSettings,
): SprtState {
  // The normalised test keeps to Wald's bounds, so that it stops where fastchess's does.
  const [llr, lower, upper] =
    model === "normalized"
      ? [
          normalizedMisfit(counts, elo0) - normalizedMisfit(counts, elo1),
          Math.log(beta / (1 - alpha)),
          Math.log((1 - beta) / alpha),
        ]
      : [
          misfit(counts, expectedShare(elo0)) - misfit(counts, expectedShare(elo1)),
          Math.log(beta) - BOUND_MARGIN,
          BOUND_MARGIN - Math.log(alpha),
        ];
  if (llr >= upper) return { llr, lower, upper, accepted: "H1" };
  return { llr, lower, upper, accepted: llr <= lower ? "H0" : null };
}

/** How much less likely the counts are, as a logarithm, under the best rates that have that mean than under their own. */
function misfit(counts: PairCounts, mean: number): number {
  const divisorOf = tilted(counts, (share) => share - mean);
  return sumOver(counts, (share) => Math.log(divisorOf(share)));
}

/**
 * Like `misfit`, for rates whose mean leads by a number of their own standard deviations. That condition
 * is not linear in the rates. So it is replaced by its tangent at the last rates found, until they settle.
 */
function normalizedMisfit(seen: PairCounts, elo: number): number {
  const counts = seen.map((count) => count || UNSEEN_COUNT);
  const lead = elo / NORMALIZED_SCALE;
  let rates = SHARES.map(() => 1);
  let divisors = rates;
  for (let step = 0; step < FITTING_STEPS; step++) {
    const { mean, deviation } = momentsOf(rates);
    const tangent = (share: number): number => ((share - mean) ** 2 / deviation + deviation) / 2;
    divisors = SHARES.map(tilted(counts, (share) => share - EVEN_SHARE - lead * tangent(share)));
    rates = counts.map((count, index) => count / (divisors[index] as number));
  }
  return sumOver(counts, (_, index) => Math.log(divisors[index] as number));
}

/**
 * Finds the likeliest rates under which `gapOf` averages 0. They are the counts tilted by a Lagrange multiplier.
 * @returns What to divide the count of each share by.
 */
function tilted(
  counts: readonly number[],
  gapOf: (share: number) => number,
): (share: number) => number {
  const gaps = SHARES.map(gapOf);
  const slope = (tilt: number): number =>
    sumOver(counts, (_, index) => 1 / (1 / (gaps[index] as number) + tilt));
  const tilt = bisect(-1 / Math.max(...gaps), -1 / Math.min(...gaps), (each) => slope(each) > 0);
  return (share) => 1 + tilt * gapOf(share);
}

function momentsOf(counts: readonly number[]): { mean: number; deviation: number } {
  const pairs = sumOver(counts, () => 1);
  const mean = sumOver(counts, (share) => share) / pairs;
  return { mean, deviation: Math.sqrt(sumOver(counts, (share) => (share - mean) ** 2) / pairs) };
}

/** Finds where a test that holds at `from` stops holding, on the way to `to`. */
function bisect(from: number, to: number, holds: (value: number) => boolean): number {
  let [inside, outside] = [from, to];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (inside + outside) / 2;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return (inside + outside) / 2;
}

function sumOver(
  counts: readonly number[],
  term: (share: number, index: number) => number,
): number {
  let sum = 0;
  for (let index = 0; index < counts.length; index++) {
    const count = counts[index] as number;
    if (count > 0) sum += count * term(SHARES[index] as number, index);
  }
  return sum;
}

function eloOf(share: number): number {
  return ELO_SCALE * Math.log10(share / (1 - share));
}
