/** @returns The second with `LONG_TESTS=1`, which runs the fault, fuzz and corpus tests at full size. */
export function sized<Size>(usual: Size, long: Size): Size {
  return process.env.LONG_TESTS ? long : usual;
}
