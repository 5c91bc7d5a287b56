/**
 * Redraws a board with one space between its cells, for a narrow window. A column's number of two
 * digits is written downwards below the board, and by its last digit above.
 * @param lines - The ASCII board: a line of labels, its rows, a line of numbers, then anything.
 */
export function narrowBoard(lines: readonly string[], height: number): string[] {
  const margin = String(height).length;
  const wordsOf = (line = ""): string[] => line.trim().split(/ +/);
  const draw = (label: string, cells: readonly string[]): string =>
    [label.padStart(margin), ...cells].join(" ").trimEnd();
  const rows = lines.slice(1, height + 1).map((line) => {
    const [label = "", ...cells] = wordsOf(line);
    return draw(label, cells);
  });
  const numbers = wordsOf(lines[height + 1]);
  const digits = [0, 1].map((place) =>
    draw(
      "",
      numbers.map((number) => number[place] ?? " "),
    ),
  );
  return [
    draw(
      "",
      wordsOf(lines[0]).map((label) => label.slice(-1)),
    ),
    ...rows,
    ...digits.filter(Boolean),
    ...lines.slice(height + 2),
  ];
}
