import { readFileSync } from "node:fs";

/** The code blocks under one heading of a Markdown file. */
export function codeUnder(file: string, heading: string): string[] {
  const section = readFileSync(file, "utf8")
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`));
  return Array.from(section?.matchAll(/^```\w*\n(.*?)^```/gms) ?? [], ([, code]) => code);
}
