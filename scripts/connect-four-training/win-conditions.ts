// Shorthand for the entries of Connect Four's `win`, for lists of rule sets.

/** @returns The settings of a line of that length. */
export function line(length: number): object {
  return { type: "line", length };
}

/** @param rows - Top first, with `X` for a token and `.` for any cell. */
export function shape(...rows: string[]): object {
  return { type: "shape", rows };
}
