// Lines of columns and a score, as in Pascal Pons's test sets.

/** A run of columns, and a short number. */
export const SCORED_MOVES = /^(\d+)[ \t,;]+([+-]?\d{1,2})$/;

/** How much of a file shows whether its lines have scores. */
const SAMPLE_LENGTH = 1000;

/** @returns Whether most of a text's first lines are such, with too many moves to be anything else. */
export function hasScores(text: string): boolean {
  return areMostLines(text, (line) => /^\d{3}/.test(line) && SCORED_MOVES.test(line));
}

/** @returns Whether most of them are such, and one ends in a score that is no column from 1. */
export function hasSomeSureScore(text: string): boolean {
  const isSure = /^\d+[ \t,;]+(0|[+-]\d+)\s*$/m.test(text.slice(0, SAMPLE_LENGTH));
  return isSure && areMostLines(text, (line) => SCORED_MOVES.test(line));
}

function areMostLines(text: string, test: (line: string) => boolean): boolean {
  const lines = text.slice(0, SAMPLE_LENGTH).match(/\S.*/g) ?? [];
  return lines.filter((line) => test(line.trimEnd())).length > lines.length / 2;
}
