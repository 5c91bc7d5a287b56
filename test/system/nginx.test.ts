import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { useServer } from "../support/api.ts";
import { freePort } from "../support/process.ts";
import { openStream } from "../support/stream.ts";

/** nginx closes an upstream connection that is silent for 60 s. */
const LONGER_THAN_NGINX_WAITS_MS = 63_000;
const api = useServer();

it("streams each event at once behind a plain proxy_pass, and keeps a quiet stream open", async () => {
  const folder = mkdtempSync(join(tmpdir(), "flipdrop-nginx-"));
  const port = await freePort();
  const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; events {} http {
      access_log off; ${temporaryPaths.join(" ")}
      server { listen 127.0.0.1:${port}; location / { proxy_pass ${api.url}; } }
    }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  onTestFinished(async () => {
    nginx.kill();
    await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  });
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/health`)).status).toBe(200);

  const game = await api.create({ kind: "connect-four" });
  const stream = await openStream(url, game.id);
  // Each event is far smaller than nginx's buffer, so a buffered one would never arrive.
  await stream.reach(1);
  await stream.reach((await api.play(game, "4")).version);
  await setTimeout(LONGER_THAN_NGINX_WAITS_MS);
  await stream.reach((await api.play(game, "4")).version);
  stream.close();
});
