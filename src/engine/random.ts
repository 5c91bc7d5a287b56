/** A source of chance: each call gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/**
 * @param items - Left as they are.
 * @param random - Decides the order.
 * @returns The same items, with every order equally likely.
 */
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
 * @param items - At least one.
 * @param random - Decides which.
 * @returns One of the items, each equally likely.
 * @throws RangeError if there are none.
 */
export function pick<T>(items: readonly T[], random: Random): T {
  if (items.length === 0) throw new RangeError("There is nothing to pick from.");
  return items[Math.floor(random() * items.length)] as T;
}
