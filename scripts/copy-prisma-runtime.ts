// @prisma/client is 72 MB, most of it compilers for other databases. So it is a development
// dependency, and the few files that the built server imports are copied to where Node looks first.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const BUILT_SERVER = "dist/server";
const COPIES = "dist/node_modules";
const CLIENT = "@prisma/client";
/** The client's only dependency. It is small, and must be of the same version. */
const CLIENT_UTILITIES = "@prisma/client-runtime-utils";
const RUNTIME_IMPORT = /(?<=")@prisma\/client\/runtime\/[^"]+/g;

const imports = readdirSync(BUILT_SERVER, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".js"))
  .flatMap((file) => readFileSync(join(BUILT_SERVER, file), "utf8").match(RUNTIME_IMPORT) ?? []);
const runtimeFiles = [...new Set(imports)].map((name) => fileURLToPath(import.meta.resolve(name)));
const clientManifest = fileURLToPath(import.meta.resolve(`${CLIENT}/package.json`));
const clientFolder = dirname(clientManifest);

rmSync(COPIES, { recursive: true, force: true });
for (const file of [...runtimeFiles, clientManifest, join(clientFolder, "LICENSE")]) {
  cpSync(file, join(COPIES, CLIENT, relative(clientFolder, file)));
}
const utilitiesEntry = createRequire(clientManifest).resolve(CLIENT_UTILITIES);
cpSync(join(utilitiesEntry, "../.."), join(COPIES, CLIENT_UTILITIES), { recursive: true });
