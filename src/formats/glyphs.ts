// The few characters that label a board, as strokes, for pictures that are drawn without a font.

/** Each lies in a box of 6 by 10 units, with its baseline at the bottom. */
const STROKES: Readonly<Record<string, string>> = {
  0: "M0 3a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0z",
  1: "M1 2l2.5-2v10",
  2: "M0 2.5C0-1 6-1 6 2.7 6 5 1 7.5 0 10h6",
  3: "M.5 1C6-2 8 4.5 2.5 4.7 8.5 5 6 12 0 9",
  4: "M4.5 10V0L0 7h6.5",
  5: "M5.5 0H1L.5 4.5C8 2 8 12.5 0 9.2",
  6: "M5 .3C1-1 0 3 0 7a3 3 0 1 0 0-.1",
  7: "M0 0h6L2 10",
  8: "M3 4.6a2.3 2.3 0 1 1 .01 0a2.7 2.7 0 1 1-.02 0",
  9: "M1 9.7C5 11 6 7 6 3a3 3 0 1 0 0 .1",
  a: "M6 3.5V10M6 6.7a3 3.2 0 1 0 0 .1",
  b: "M0 0v10M0 6.7a3 3.2 0 1 1 0 .1",
  c: "M5.5 4.5a3 3.2 0 1 0 0 4.5",
  d: "M6 0v10M6 6.7a3 3.2 0 1 0 0 .1",
  e: "M0 6.6h6a3 3.2 0 1 0-1 2.5",
  f: "M5 0C3 0 2.5 1 2.5 2.5V10M.5 3.7H5",
  g: "M6 3.5V10c0 3.5-4 3.5-5.5 2.3M6 6.5a3 3 0 1 0 0 .1",
  h: "M0 0v10M0 6.3C1 2.5 5.5 2.5 5.5 6v4",
  i: "M3 3.7V10M3 .5v.3",
  j: "M3.5 3.7V11c0 1.5-1 2-2.5 2M3.5 .5v.3",
};
const ADVANCE = 8;
const HEIGHT = 10;

/** @returns SVG paths that spell a label, centred on a point. They need a stroke, and no fill. */
export function strokeLabel(x: number, y: number, label: string): string {
  const left = x - (label.length * ADVANCE) / 2 + 1;
  return Array.from(
    label,
    (char, place) =>
      `<path transform="translate(${left + place * ADVANCE} ${y - HEIGHT / 2})" d="${STROKES[char] ?? ""}"/>`,
  ).join("");
}
