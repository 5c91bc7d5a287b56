import { once } from "node:events";

/** Characters that a terminal acts on instead of showing: controls, breaks, direction overrides. */
const NOT_TEXT = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/**
 * Makes text safe to show.
 * @param text - From anywhere, such as another person's server.
 * @returns One line, with control characters replaced.
 */
export function printable(text: string): string {
  return text.replaceAll("\t", " ").replace(NOT_TEXT, "\ufffd");
}

/** Prints lines, with any control characters in them replaced. */
export function say(...lines: string[]): void {
  for (const line of lines) console.log(printable(line));
}

/** Writes text for another program, and settles when that has room for more. */
export async function writeOutput(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Ends the command quietly once its output is no longer read, as after `| head`. */
export function exitOnClosedOutput(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
}
