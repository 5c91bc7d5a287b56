// Compiles each `src/search/kernels/NAME/index.ts` to `dist/kernels/NAME.wasm`.
// Give names as arguments to build only those.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import asc from "assemblyscript/asc";

const KERNELS = "src/search/kernels";
// Warning 112 is about passing vectors to JavaScript, which no kernel does.
const OPTIONS = [
  "--disableWarning",
  "112",
  "-O3",
  "--noAssert",
  "--runtime",
  "stub",
  "--enable",
  "simd",
  "--use",
  "abort=",
];

// A decorator on a function is not TypeScript, and would hide the file from the linter and the
// formatter. So the kernels write `// @inline`, and the compiler is shown `@inline`.
function readFile(name: string, folder: string): string | null {
  const path = resolve(folder, name);
  return existsSync(path) ? readFileSync(path, "utf8").replaceAll("// @inline", "@inline") : null;
}

const requested = process.argv.slice(2);
for (const name of requested.length > 0 ? requested : readdirSync(KERNELS)) {
  const entry = `${KERNELS}/${name}/index.ts`;
  if (!existsSync(entry)) continue;
  const { error } = await asc.main([entry, "--outFile", `dist/kernels/${name}.wasm`, ...OPTIONS], {
    stderr: process.stderr,
    readFile,
  });
  if (error) throw error;
}
