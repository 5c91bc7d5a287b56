import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { holdExports } from "../support/held-exports.ts";
import { BARE_LOCATION, DOCUMENTED_LOCATION, startNginx } from "../support/nginx.ts";
import { spawnServer } from "../support/process.ts";
import { openStream } from "../support/stream.ts";

/** nginx closes an upstream connection that is silent for 60 s. */
const LONGER_THAN_NGINX_WAITS_MS = 63_000;
/** A server that starts a streamed reply and never ends it. */
const ENDLESS_SERVER = `
  const server = require("node:http").createServer((request, response) =>
    request.url === "/health" ? response.end() : response.write(" ".repeat(20000)));
  server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;

const api = useServer({ LOG_LEVEL: "silent" });

it("streams each event at once, and keeps a quiet stream open", async () => {
  const game = await api.create({ kind: "connect-four" });
  const streams = [
    await openStream(await startNginx(api, DOCUMENTED_LOCATION), game.id),
    await openStream(await startNginx(api, BARE_LOCATION), game.id),
  ];
  const allReach = (version) => Promise.all(streams.map((stream) => stream.reach(version)));
  // Each event is far smaller than nginx's buffer, so a buffered one would never arrive.
  await allReach(1);
  await allReach((await api.play(game, "4")).version);
  await setTimeout(LONGER_THAN_NGINX_WAITS_MS);
  await allReach((await api.play(game, "4")).version);
  for (const stream of streams) stream.close();
});

describe.each([
  ["the documented block", DOCUMENTED_LOCATION],
  ["a bare proxy_pass", BARE_LOCATION],
])("behind %s", (_name, location) => {
  it("keeps /metrics from the internet", async () => {
    const url = await startNginx(api, location);
    const statuses = await Promise.all(
      ["metrics", "health"].map(async (path) => (await fetch(`${url}/${path}`)).status),
    );
    expect(statuses).toEqual([401, 200]);
  });

  async function startExport() {
    const url = await startNginx(api, location);
    const { token } = await api.create({ kind: "othello" });
    const held = holdExports(api);
    const headers = { authorization: `Bearer ${token}` };
    return { held, response: await fetch(`${url}/v1/exports`, { headers }) };
  }

  it("delivers a whole export", async () => {
    const { held, response } = await startExport();
    held.finish();
    expect(await response.json()).toEqual([]);
  });

  it("shows that an export failed", async () => {
    const { held, response } = await startExport();
    held.fail();
    await expect(response.text()).rejects.toThrow("terminated");
  });

  it("shows that a shutdown cut an export", async () => {
    const { response } = await startExport();
    await api.restart();
    await expect(response.text()).rejects.toThrow("terminated");
  });

  it("gives a Location and a server that lie under a prefix", async () => {
    const root = `${await startNginx(api, location, "/flipdrop")}/flipdrop`;
    const body = new URLSearchParams({ kind: "othello" });
    const created = await fetch(`${root}/v1/games`, { method: "POST", body });
    expect(new URL(created.headers.get("location"), created.url).href).toBe(
      `${root}/v1/games/${(await created.json()).id}`,
    );
    const document = await fetch(`${root}/openapi.json`);
    expect(new URL((await document.json()).servers[0].url, document.url).href).toBe(`${root}/`);
  });
});

it("shows, behind the documented block, a reply whose server was killed", async () => {
  const server = await spawnServer({}, [process.execPath, "-e", ENDLESS_SERVER]);
  const response = await startNginx(server, DOCUMENTED_LOCATION)
    .then((url) => fetch(url))
    .finally(() => server.stop("SIGKILL"));
  await expect(response.text()).rejects.toThrow("terminated");
});

it("has the documented block's directives in compose.yaml", () => {
  const compose = readFileSync("compose.yaml", "utf8").replaceAll("$$", "$");
  const directives = DOCUMENTED_LOCATION.match(/(?<=^ +)(?!proxy_pass)\w.*?;/gm);
  expect(directives).toContain("proxy_http_version 1.1;");
  for (const directive of directives) expect(compose).toContain(directive);
});
