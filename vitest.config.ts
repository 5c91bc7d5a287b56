import { defineConfig } from "vitest/config";

const TIMEOUT_MS = 120_000;
const CORPUS_TIMEOUT_MS = 900_000;

export default defineConfig({
  test: {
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
          include: ["test/{server,client}/**/*.test.ts"],
          exclude: ["test/server/platform/database/{locked,plans,sqlite-*}.test.ts"],
          env: { TEST_DATABASE: "postgresql" },
        },
      },
    ],
  },
});
