/**
 * @param align - Which side of its column a cell keeps to. The last column is not padded, so it may hold text of any width.
 * @returns The rows as lines, in columns.
 */
export function tableLines(
  rows: readonly (readonly (string | number)[])[],
  align: "left" | "right" = "left",
): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => String(row[column] ?? "").length));
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  const pad = align === "left" ? "padEnd" : "padStart";
  return rows.map((row) =>
    row
      .map((cell, column) =>
        String(cell)[pad](column === row.length - 1 ? 0 : (widths[column] ?? 0)),
      )
      .join("  ")
      .trimEnd(),
  );
}
