/**
 * A spreadsheet reads UTF-8 only after a byte-order mark. The server sends one, and reading its reply as text drops it.
 * @returns That CSV as it is to be saved.
 */
export function forSpreadsheet(csv: string): string {
  return `\ufeff${csv}`;
}
