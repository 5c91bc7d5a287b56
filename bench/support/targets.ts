/**
 * Makes the benchmark exit with 1 if a target is missed.
 * @returns What to print after the figure.
 */
export function verdict(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? "" : "  MISSED";
}
