// Elo and SPRT from pairs of games. The two games of a pair share an opening, so they are one trial.
// Both go by likelihood ratios, which hold at small samples and one-sided scores too.

/** How many pairs gave the first engine 0, ½, 1, 1½ and 2 points. */
export type PairCounts = readonly [number, number, number, number, number];

/** A difference in logistic Elo, with its 95% interval. Each is infinite where nothing bounds it. */
export interface EloEstimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** A sequential test of H0, that the difference is at most `elo0`, against H1, that it is at least `elo1`. */
export interface SprtSettings {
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
const BISECTIONS = 50;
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

/** @returns The state of the generalised SPRT, which leaves the rates of each kind of pair free. */
export function sprtState(
  counts: PairCounts,
  { elo0, elo1, alpha, beta }: SprtSettings,
): SprtState {
  const llr = misfit(counts, expectedShare(elo0)) - misfit(counts, expectedShare(elo1));
  const [lower, upper] = [Math.log(beta) - BOUND_MARGIN, BOUND_MARGIN - Math.log(alpha)];
  if (llr >= upper) return { llr, lower, upper, accepted: "H1" };
  return { llr, lower, upper, accepted: llr <= lower ? "H0" : null };
}

/**
 * How much less likely the counts are, as a logarithm, under the best rates that have that mean than
 * under their own. Those rates are the counts tilted by a Lagrange multiplier, which maximises this.
 */
function misfit(counts: PairCounts, mean: number): number {
  const slope = (tilt: number): number =>
    sumOver(counts, (share) => (share - mean) / (1 + tilt * (share - mean)));
  const tilt = bisect(-1 / (1 - mean), 1 / mean, (each) => slope(each) > 0);
  return sumOver(counts, (share) => Math.log1p(tilt * (share - mean)));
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

function sumOver(counts: PairCounts, term: (share: number) => number): number {
  let sum = 0;
  for (let index = 0; index < counts.length; index++) {
    const count = counts[index] as number;
    if (count > 0) sum += count * term(SHARES[index] as number);
  }
  return sum;
}

function eloOf(share: number): number {
  return ELO_SCALE * Math.log10(share / (1 - share));
}
