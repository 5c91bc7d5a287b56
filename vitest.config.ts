import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { builtSources } from "./test/support/built-sources.ts";
import { LATE_OPTIMISING } from "./test/support/node-flags.ts";
import { LongFirst } from "./test/support/sequencer.ts";
import { sized } from "./test/support/sizes.ts";

const TIMEOUT_MS = 120_000;
const CORPUS_TIMEOUT_MS = 900_000;
/** These keep the cores busy while other workers wait for a clock or a socket. */
const SPARE_WORKERS = 2;
/** Most of what tests allocate dies young, if it is given the time. */
const ROOMY_NURSERY = ["--min-semi-space-size=32", "--max-semi-space-size=64"];
/** These test little or nothing that the database could change. */
const ALIKE_ON_BOTH_DATABASES = [
  "test/server/{authorization,costs}.test.ts",
  "test/server/{apps/sealed,players/hidden-words,ratings/farming}.test.ts",
  "test/server/platform/http/!(openapi).test.ts",
];

export default defineConfig({
  // Only `npm test` has just built. For any other run, `dist/` may be stale.
  plugins: process.env.npm_lifecycle_event === "test" ? [builtSources(import.meta.dirname)] : [],
  test: {
    maxWorkers: availableParallelism() + SPARE_WORKERS,
    sequence: { sequencer: LongFirst },
    // Files share a worker, and so its loaded and optimised code. Each must undo what it changes.
    isolate: false,
    execArgv: [...LATE_OPTIMISING, ...ROOMY_NURSERY],
    server: { deps: { external: [new RegExp(`^${import.meta.dirname}/dist/`)] } },
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    projects: [
      // Needs nothing but `npm ci`.
      {
        extends: true,
        test: {
          name: "main",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{corpus,system}/**"],
        },
      },
      // Needs the public data in CORPUS_DIR.
      {
        extends: true,
        test: {
          name: "corpus",
          include: ["test/corpus/**/*.test.ts"],
          testTimeout: CORPUS_TIMEOUT_MS,
        },
      },
      // Needs Chromium, nginx, jq and PostgreSQL's programs.
      {
        extends: true,
        test: {
          name: "system",
          include: ["test/system/**/*.test.ts"],
          testTimeout: CORPUS_TIMEOUT_MS,
        },
      },
      // The API's tests again, on the PostgreSQL at TEST_POSTGRES_URL.
      {
        extends: true,
        test: {
          name: "postgresql",
          include: ["test/{server,client}/**/*.test.ts", "test/system/kill.test.ts"],
          exclude: [
            "test/server/platform/database/{locked,plans,sqlite-*}.test.ts",
            ...sized(ALIKE_ON_BOTH_DATABASES, []),
          ],
          env: { TEST_DATABASE: "postgresql" },
        },
      },
    ],
  },
});
