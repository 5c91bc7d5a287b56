// `#search-loader` for Node.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { AssetLoader } from "#search-loader";
import { packageFile } from "../package-files.ts";

/** Reads assets from the installed package. */
export const assets: AssetLoader = {
  read(path: string): Uint8Array {
    const bytes = readFileSync(packageFile(path));
    return path.endsWith(".gz") ? gunzipSync(bytes) : bytes;
  },
};
