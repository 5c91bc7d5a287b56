import { readFileSync, writeFileSync } from "node:fs";

/** Spoils the header of every page of a file that holds `text`. Nothing may have the file open. */
export function damagePages(path: string, pageBytes: number, text: string): void {
  const bytes = readFileSync(path);
  if (!bytes.includes(text)) throw new Error(`No page holds ${text}`);
  for (let start = 0; start < bytes.length; start += pageBytes) {
    const page = bytes.subarray(start, start + pageBytes);
    if (page.includes(text)) page.fill(0xff, 0, 24);
  }
  writeFileSync(path, bytes);
}
