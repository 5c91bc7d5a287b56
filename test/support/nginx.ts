import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { codeUnder } from "./markdown.ts";
import { freePort } from "./process.ts";

const DOCUMENTED_UPSTREAM = "http://127.0.0.1:3000";

/** The `location` block that operators are told to use. */
export const DOCUMENTED_LOCATION = codeUnder("docs/operations.md", "nginx")[0];
/** nginx's defaults: HTTP/1.0, and no word of the client's Host or address. */
export const BARE_LOCATION = `location / { proxy_pass ${DOCUMENTED_UPSTREAM}/; }`;

/** Puts nginx in front of a server for the current test, and gives nginx's origin. */
export async function startNginx(server: { url: string }, location: string, prefix = "") {
  expect(location).toContain(DOCUMENTED_UPSTREAM);
  const block = location
    .replace(DOCUMENTED_UPSTREAM, server.url)
    .replace("location / ", `location ${prefix}/ `);
  const folder = mkdtempSync(join(tmpdir(), "flipdrop-nginx-"));
  const port = await freePort();
  const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  // One process, since root's workers would run as a user who cannot write in the folder.
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {} http {
      access_log off; ${temporaryPaths.join(" ")}
      server { listen 127.0.0.1:${port}; ${block} }
    }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  const exited = once(nginx, "exit");
  onTestFinished(async () => {
    nginx.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}${prefix}/health`)).status).toBe(200);
  return url;
}
