/** A position's features, and the points that its mover went on to take: 0, 0.5 or 1. */
export interface Sample {
  readonly features: readonly number[];
  readonly points: number;
}

/** The features overlap, so the fit creeps and needs many sweeps. */
const SWEEPS = 120;
/** Holds a weight near 0 while few samples speak of it. */
const RIDGE = 20;

/**
 * Logistic regression with no negative weights, by Newton's method on one weight at a time.
 * @returns For each feature, what it adds to the logarithm of the odds.
 */
export function fitLogistic(samples: readonly Sample[]): number[] {
  const points = Float64Array.from(samples, (sample) => sample.points);
  const columns = (samples[0] as Sample).features.map((_, feature) =>
    Float64Array.from(samples, ({ features }) => features[feature] as number),
  );
  const weights = columns.map(() => 0);
  const logits = new Float64Array(samples.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [feature, column] of columns.entries()) {
      const weight = weights[feature] as number;
      let slope = -RIDGE * weight;
      let curvature = RIDGE;
      for (let row = 0; row < column.length; row++) {
        const value = column[row] as number;
        if (value === 0) continue;
        const chance = 1 / (1 + Math.exp(-(logits[row] as number)));
        slope += ((points[row] as number) - chance) * value;
        curvature += chance * (1 - chance) * value * value;
      }
      const step = Math.max(slope / curvature, -weight);
      weights[feature] = weight + step;
      for (let row = 0; row < column.length; row++)
        (logits[row] as number) += step * (column[row] as number);
    }
  }
  return weights;
}
