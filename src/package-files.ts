import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * Locates a file that ships with the package. This module sits one folder below the package root
 * both as source and as built code, so the answer is the same for either.
 * @param relativePath - From the package root, such as `prisma/migrations`.
 * @returns The absolute path.
 */
export function packageFile(relativePath: string): string {
  return fileURLToPath(new URL(`../${relativePath}`, import.meta.url));
}

/** @returns This release's version, such as `1.2.0`. */
export function packageVersion(): string {
  return JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version;
}
