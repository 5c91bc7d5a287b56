/**
 * Makes V8 wait longer before it optimises. A test's process is short-lived, and would spend a third
 * of its time on compiling code that it hardly runs again. Later versions of Node refuse these flags.
 */
export const LATE_OPTIMISING = process.version.startsWith("v20.")
  ? ["--interrupt-budget=700000", "--wasm-tiering-budget=50000000"]
  : [];
