import { createInterface } from "node:readline";
import { printable } from "./output.ts";

/**
 * Asks a question whose answer is yes or no, until it gets one.
 * @param usual - What an empty line means. The end of the input means no.
 */
export type Ask = (question: string, usual: boolean) => Promise<boolean>;

/** Runs work that may ask the user questions. They share one reader, so that piped answers are not lost. */
export async function withQuestions<T>(work: (ask: Ask) => Promise<T>): Promise<T> {
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  const ask: Ask = async (question, usual) => {
    process.stdout.write(`${printable(question)} ${usual ? "[Y/n]" : "[y/N]"} `);
    const { done, value } = await lines.next();
    if (done || !process.stdin.isTTY) process.stdout.write("\n");
    if (done) return false;
    const answer = value.trim().toLowerCase();
    if (answer === "") return usual;
    return /^(y|yes|n|no)$/.test(answer) ? answer.startsWith("y") : ask("Answer y or n.", usual);
  };
  try {
    return await work(ask);
  } finally {
    reader.close();
  }
}
