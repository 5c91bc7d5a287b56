import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @param url - `file:PATH`, or a `file:///` URL.
 * @returns The absolute path at which the file is or would be created, free of symbolic links.
 */
export function sqlitePath(url: string): string {
  return followLinks(
    resolve(url.startsWith("file:///") ? fileURLToPath(url) : url.slice("file:".length)),
  );
}

/** Unlike `realpath`, this also follows links to what does not exist yet. */
function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || dirname(path) === path) throw error;
  }
  const folder = followLinks(dirname(path));
  const entry = join(folder, basename(path));
  if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
  const target = readlinkSync(entry);
  // `join` would cancel a `..` against the name before it, which may itself be a link.
  return followLinks(isAbsolute(target) ? target : `${folder}${sep}${target}`);
}
