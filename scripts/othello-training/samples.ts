import type { Discs } from "../../src/search/othello/discs.ts";

/** A position, and the final score that its mover can expect, in the kernel's units. */
export interface Sample extends Discs {
  readonly score: number;
}

const WORDS = 3;

/** Serialises samples for a file. */
export function packSamples(samples: readonly Sample[]): Uint8Array {
  const words = samples.flatMap(({ own, other, score }) => [own, other, BigInt(Math.round(score))]);
  return new Uint8Array(BigInt64Array.from(words).buffer);
}

/**
 * @param bytes - From `packSamples`.
 * @returns The samples, one at a time.
 */
export function* unpackSamples(bytes: Uint8Array): Generator<Sample> {
  const words = new BigInt64Array(new Uint8Array(bytes).buffer);
  for (let at = 0; at < words.length; at += WORDS) {
    yield {
      own: words[at] as bigint,
      other: words[at + 1] as bigint,
      score: Number(words[at + 2]),
    };
  }
}
