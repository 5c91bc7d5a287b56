/**
 * Does what `{ ...original, ...changes }` does. V8 makes a new hidden class each time that a spread
 * gains a field, which costs a microsecond, and slows all code that then reads the copy.
 * @returns A copy with those changes.
 */
export function changed<Original extends object, Changes extends Partial<Original>>(
  original: Original,
  changes: Changes,
): Omit<Original, keyof Changes> & Changes {
  return Object.assign({}, original, changes);
}
