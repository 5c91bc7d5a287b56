// Derives the PostgreSQL schema from the SQLite one, and generates a client for each.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const SQLITE_SCHEMA = "prisma/schema.prisma";
const POSTGRESQL_SCHEMA = "prisma/postgresql/schema.prisma";

writeFileSync(
  POSTGRESQL_SCHEMA,
  readFileSync(SQLITE_SCHEMA, "utf8")
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace(
      "../src/server/platform/database/generated/sqlite",
      "../../src/server/platform/database/generated/postgresql",
    ),
);

const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");
for (const schema of [SQLITE_SCHEMA, POSTGRESQL_SCHEMA]) {
  execFileSync(process.execPath, [prisma, "generate", "--schema", schema, "--no-hints"], {
    stdio: ["ignore", "ignore", "inherit"],
    env: {
      ...process.env,
      // Generating needs no schema engine, but downloads one unless this names an executable.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: "1",
    },
  });
}
