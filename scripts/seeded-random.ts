import type { Random } from "../src/engine/random.ts";

/** Creates a deterministic generator: a counter, scrambled by multiplying and shifting. */
export function seededRandom(seed: number): Random {
  const scramble = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return (twice ^ (twice >>> 15)) >>> 0;
  };
  let counter = scramble(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}
