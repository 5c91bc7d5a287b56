/** Part of a list, and the cursor for the part that follows. */
export interface Page<Row> {
  readonly rows: Row[];
  /** Null on the last page. */
  readonly next: string | null;
}

/**
 * Reads one page of a list. It asks for one row more than it keeps, to learn whether any follows.
 * @param read - Gives up to that many rows, from where the page begins.
 * @param cursorAfter - Gives the cursor for the rows that follow this one.
 */
export async function readPage<Row>(
  limit: number,
  read: (count: number) => Promise<readonly Row[]> | readonly Row[],
  cursorAfter: (last: Row) => string,
): Promise<Page<Row>> {
  const rows = await read(limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), next: last === undefined ? null : cursorAfter(last) };
}

/** @returns The items in order, in parts of that size. The last may be smaller. */
export function chunksOf<Item>(items: readonly Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
