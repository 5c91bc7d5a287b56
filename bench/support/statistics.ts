/**
 * @param samples - At least one.
 * @param fraction - 0.5 for the median, 0.99 for p99.
 * @returns The sample that this fraction of them does not exceed.
 */
export function percentile(samples: readonly number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(fraction * sorted.length) - 1)] ?? Number.NaN;
}

/** @param samples - At least one. */
export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}
