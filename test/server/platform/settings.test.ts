import { expect, it } from "vitest";
import { readSettings } from "../../../src/server/platform/settings.ts";

it("is safe by default, and takes a blank variable as not set", () => {
  expect(readSettings({ PORT: " " })).toEqual({
    port: 3000,
    host: "127.0.0.1",
    databaseUrl: "file:./flipdrop.db",
    logLevel: "info",
    rateLimit: 60_000,
    adminToken: null,
    isSignupOpen: true,
    analysis: true,
    corsOrigins: null,
    trustProxy: [],
  });
});

it("takes values as people type them", () => {
  expect(
    readSettings({ PORT: "80\r", ANALYSIS: "OFF", TRUST_PROXY: "::1, 10.0.0.0/8" }),
  ).toMatchObject({
    port: 80,
    analysis: false,
    trustProxy: ["::1", "10.0.0.0/8"],
  });
});

it.each([
  ["PORT", "http"],
  ["PORT", "70000"],
  ["HOST", "localhost:3000"],
  ["DATABASE_URL", "mysql://user:secret@db/games"],
  ["DATABASE_URL", "file:games.db?connection_limit=1"],
  ["DATABASE_URL", "postgresql://db/games?schema=other"],
  ["LOG_LEVEL", "loud"],
  ["RATE_LIMIT", "-1"],
  ["ANALYSIS", "maybe"],
  ["CORS_ORIGINS", "example.org"],
  ["TRUST_PROXY", "true"],
])("refuses %s=%s in one line that names it", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n]+$`));
});
