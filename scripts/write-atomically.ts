import { renameSync, writeFileSync } from "node:fs";

/** Writes a file under another name and then renames it, so that a stopped run never leaves half of one. */
export function writeAtomically(path: string, content: Uint8Array): void {
  writeFileSync(`${path}.part`, content);
  renameSync(`${path}.part`, path);
}
