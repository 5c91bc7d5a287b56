import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { newUser } from "../../support/command.ts";
import { CLI } from "../../support/process.ts";
import { newDataFolder, userWith } from "../play/support.ts";

const MESSAGES = [
  {
    id: 1,
    method: "initialize",
    params: {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "test", version: "1" },
    },
  },
  { method: "notifications/initialized" },
  {
    id: 2,
    method: "tools/call",
    params: { name: "analyse", arguments: { kind: "othello", seconds: 30 } },
  },
  { id: 3, method: "tools/call", params: { name: "new_game", arguments: { kind: "othello" } } },
];

it.each(["the end of input", "SIGTERM"])(
  "closes its database and exits on %s, in mid-search",
  async (cause) => {
    const folder = newDataFolder();
    const env = { ...userWith(folder), DATABASE_URL: `file:${join(folder, "games.db")}` };
    const child = spawn(process.execPath, [CLI, "mcp"], { env });
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const)
      child[stream].on("data", (chunk) => {
        output[stream] += chunk;
      });
    for (const message of MESSAGES)
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    while (!output.stdout.includes("Legal moves")) await once(child.stdout, "data");
    expect(readdirSync(folder)).toContain("games.db-wal");

    if (cause === "SIGTERM") child.kill(cause);
    else child.stdin.end();
    expect(await once(child, "close")).toEqual([0, null]);
    for (const line of output.stdout.trimEnd().split("\n"))
      expect(JSON.parse(line).jsonrpc).toBe("2.0");
    expect(output.stderr).toBe("");
    expect(readdirSync(folder)).not.toContain("games.db-wal");
  },
);

it("answers a malformed line only on standard error, and exits at the end of input", async () => {
  expect(await newUser({})(["mcp"], "junk\n{}\n")).toEqual({
    status: 0,
    out: "",
    error: "Ignored a line that is not JSON-RPC.\n",
  });
});

it("refuses a token without a server", async () => {
  expect(await newUser({})(["mcp", "--token", "abc"])).toEqual({
    status: 1,
    out: "",
    error: "A token belongs to a server. Add --server URL.\n",
  });
});

it("is the only command that loads the MCP library", async () => {
  const folder = newDataFolder();
  writeFileSync(
    join(folder, "hooks.mjs"),
    `export function resolve(specifier, context, next) {
      if (specifier.startsWith("@modelcontextprotocol/")) throw new Error("The MCP library was loaded");
      return next(specifier, context);
    }`,
  );
  const register = join(folder, "register.mjs");
  writeFileSync(
    register,
    `(await import("node:module")).register("./hooks.mjs", import.meta.url);`,
  );
  const run = newUser({ NODE_OPTIONS: `--import ${JSON.stringify(register)}` });

  expect((await run(["mcp"])).error).toContain("The MCP library was loaded");
  // The help loads every command's flags, and local play loads the whole server.
  expect(await run(["--help"])).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^ +mcp /m),
  });
  expect(await run(["play", "connect-four"], "4\n")).toMatchObject({
    status: 0,
    out: expect.stringContaining("played column 4"),
  });
});
