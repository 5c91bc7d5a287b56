/** A random number generator: each call gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Returns a shuffled copy, with every order equally likely. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const dealt: T[] = [];
  for (const item of items) {
    const place = Math.floor(random() * (dealt.length + 1));
    dealt.push(item);
    [dealt[place], dealt[dealt.length - 1]] = [item, dealt[place] as T];
  }
  return dealt;
}

/**
 * Returns one of the items, each equally likely.
 * @param items - At least one.
 * @throws RangeError if there are none.
 */
export function pick<T>(items: readonly T[], random: Random): T {
  if (items.length === 0) throw new RangeError("There is nothing to pick from.");
  return items[Math.floor(random() * items.length)] as T;
}

/** Creates a deterministic generator: a counter, scrambled by multiplying and shifting. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

/** @returns The seed for one numbered part of what `seed` decides, such as a match's third game. */
export function seedFor(seed: number, part: number): number {
  return scramble(scramble(seed) + part + 1);
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}
