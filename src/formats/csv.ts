/**
 * Options of csv-stringify for a file that a spreadsheet opens as it is. No user's text can become a formula.
 * Where a spreadsheet splits at semicolons, quotes keep one in a name from beginning a new cell.
 */
export const SPREADSHEET_CSV = {
  escape_formulas: true,
  quoted_match: /[;\t]/,
  record_delimiter: "windows",
} as const;

/** How such a file is named and sent. */
export const CSV_FILE = { mediaType: "text/csv", extension: "csv" };
