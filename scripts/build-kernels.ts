// Compiles each `src/search/kernels/NAME/index.ts` to `dist/kernels/NAME.wasm`.
// Give names as arguments to build only those.
import { existsSync, readdirSync } from "node:fs";
import asc from "assemblyscript/asc";

const KERNELS = "src/search/kernels";
const OPTIONS = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort="];

const requested = process.argv.slice(2);
for (const name of requested.length > 0 ? requested : readdirSync(KERNELS)) {
  const entry = `${KERNELS}/${name}/index.ts`;
  if (!existsSync(entry)) continue;
  const { error } = await asc.main([entry, "--outFile", `dist/kernels/${name}.wasm`, ...OPTIONS], {
    stderr: process.stderr,
  });
  if (error) throw error;
}
