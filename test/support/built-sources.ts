import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Plugin } from "vite";

/**
 * Gives tests the built twin of each module that they import from `src/`. Node loads it by itself,
 * whereas Vitest would wrap every call from one module to another in a getter.
 */
export function builtSources(root: string): Plugin {
  return {
    name: "built-sources",
    enforce: "pre",
    resolveId(source: string, importer = ""): string | undefined {
      const path = relative(join(root, "src"), resolve(dirname(importer), source));
      const built = join(root, "dist", path.replace(/\.ts$/, ".js"));
      return source.startsWith(".") && !path.startsWith("..") && existsSync(built)
        ? built
        : undefined;
    },
  };
}
