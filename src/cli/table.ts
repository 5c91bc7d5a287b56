/** @returns The rows as lines, in columns. The last column is not padded, so it may hold text of any width. */
export function tableLines(rows: readonly (readonly (string | number)[])[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => String(row[column] ?? "").length));
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  return rows.map((row) =>
    row
      .map((cell, column) =>
        String(cell).padEnd(column === row.length - 1 ? 0 : (widths[column] ?? 0)),
      )
      .join("  ")
      .trimEnd(),
  );
}
