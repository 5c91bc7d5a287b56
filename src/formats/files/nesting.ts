/**
 * Finds the end of a game that is written in brackets.
 * @param text - Begins with the game, or with stray text before one.
 * @param structure - A global pattern for brackets, and for values in which they do not count. Its
 *   group `next` marks a sure start of a game, so that one that is cut short takes no others along.
 * @returns The length of the game, or of the stray text.
 */
export function measureNested(
  text: string,
  [open, close]: readonly [string, string],
  structure: RegExp,
): number {
  if (!text.startsWith(open)) return text.includes(open) ? text.indexOf(open) : text.length;
  let depth = 0;
  for (const { 0: token, index, groups } of text.matchAll(structure)) {
    if (groups?.next && index > 0) return index;
    if (token === open) depth++;
    else if (token === close && --depth === 0) return index + 1;
  }
  return text.length;
}
