import { normalizeInput, type Screen } from "./screen.ts";

/** One answer to a question. */
export interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
}

/**
 * Asks a question and returns the answer, which may be empty.
 * @param question - Without its closing punctuation.
 * @param usual - Shown as what an empty answer means.
 */
export async function ask(screen: Screen, question: string, usual: string): Promise<string> {
  return (await screen.read(() => `${question} [${usual}]: `)) ?? "";
}

/**
 * Shows a numbered menu, and asks until the answer is a number on it or names one choice.
 * @param question - The menu's heading.
 * @param choices - An empty answer picks the first.
 * @returns The value of the one chosen.
 */
export async function choose<Value>(
  screen: Screen,
  question: string,
  choices: readonly Choice<Value>[],
): Promise<Value> {
  screen.say(question, ...choices.map(({ label }, index) => `  ${index + 1}. ${label}`));
  for (;;) {
    const answer = normalizeInput(await ask(screen, "Choose", "1")) || "1";
    const chosen = choices[Number(answer) - 1] ?? findChoice(choices, answer);
    if (chosen) return chosen.value;
    screen.say(`Type a number from 1 to ${choices.length}.`);
  }
}

/**
 * Finds the one choice that the text matches; undefined if it matches none or several.
 * @param text - Part of a label, in any case and with any spacing or punctuation.
 */
export function findChoice<Value>(
  choices: readonly Choice<Value>[],
  text: string,
): Choice<Value> | undefined {
  const letters = (words: string): string => normalizeInput(words).replace(/[^\p{L}\p{N}]/gu, "");
  const wanted = letters(text);
  const fitting = choices.filter(({ label }) => letters(label).includes(wanted));
  return fitting.length === 1 && /\p{L}/u.test(wanted) ? fitting[0] : undefined;
}

/** Parses a typed line as yes (true) or no (false); undefined for anything else. */
export function yesOrNo(line: string): boolean | undefined {
  const word = normalizeInput(line);
  if (word === "y" || word === "yes") return true;
  return word === "n" || word === "no" ? false : undefined;
}
