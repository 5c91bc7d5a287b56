// What only a real browser can show: which headers it sends, and how it resolves addresses.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, useBrowser } from "../support/browser.ts";
import { codeUnder } from "../support/markdown.ts";
import { BARE_LOCATION, DOCUMENTED_LOCATION, startNginx } from "../support/nginx.ts";

const PREFIX = "/flipdrop";
const api = useServer();
/** Where the next visitor goes: the server itself, or an nginx in front of it. */
const front = { url: "" };
const visit = useBrowser(front);

async function visitThrough(location, prefix = "") {
  front.url = location ? await startNginx(api, location, prefix) : api.url;
  return visit();
}

/** Serves one page from another port, and so from another origin. */
async function serveOtherSite(html, headers) {
  const site = createServer((_request, response) =>
    response.writeHead(200, { "content-type": "text/html", ...headers }).end(html),
  ).listen(0, "127.0.0.1");
  await once(site, "listening");
  onTestFinished(() => void site.close().closeAllConnections());
  return `http://flipdrop.test:${(site.address() as AddressInfo).port}`;
}

describe.each([
  ["directly", null, ""],
  ["through the documented block", DOCUMENTED_LOCATION, PREFIX],
  ["through a bare proxy_pass", BARE_LOCATION, PREFIX],
])("reached %s", (_name, location, prefix) => {
  it("lets the page create a game and play", async () => {
    const visitor = await visitThrough(location, prefix);
    await visitor.page.goto(visitor.origin + prefix);
    await visitor.page.getByRole("radio", { name: "Othello" }).check();
    await visitor.press("Start game");
    await visitor.play("d3");
    expect((await api.read(visitor)).ply).toBeGreaterThan(0);
  });

  it("gives the page its player back after storage is erased, by a cookie for one route", async () => {
    const visitor = await visitThrough(location, prefix);
    const { page } = visitor;
    await page.goto(visitor.origin + prefix);
    await visitor.press("Start game");
    await expect
      .poll(() => page.context().cookies())
      .toMatchObject([{ path: `${prefix}/v1/cookie`, httpOnly: true, sameSite: "Strict" }]);
    await visitor.sees("Your move");
    await page.evaluate("localStorage.clear()");
    await page.reload();
    await visitor.sees("Your move");
  });

  it.each(["/docs", "/docs/"])("lets Swagger UI at %s create a game", async (path) => {
    const { page, origin } = await visitThrough(location, prefix);
    await page.goto(origin + prefix + path);
    const operation = page.locator("#operations-Games-createGame");
    await operation.getByText("Create a game").click();
    const replied = page.waitForResponse((reply) => reply.request().method() === "POST");
    await operation.getByRole("button", { name: "Execute" }).click();
    const reply = await replied;
    expect([reply.url(), reply.status()]).toEqual([`${origin}${prefix}/v1/games`, 201]);
  });

  it.each(["origin", "no-referrer"])(
    "refuses another site's form, under the referrer policy %s",
    async (policy) => {
      const visitor = await visitThrough(location, prefix);
      const site = await serveOtherSite(
        `<form method="post" action="${visitor.origin}${prefix}/v1/games">
          <button name="kind" value="othello">Send</button>
        </form>`,
        { "referrer-policy": policy },
      );
      await visitor.page.goto(site);
      const replied = visitor.page.waitForResponse((reply) => reply.request().method() === "POST");
      await visitor.press("Send");
      expect((await replied).status()).toBe(403);
      await visitor.page.getByText("origin_not_allowed").waitFor();
      await visitor.page.close();
      visitor.forgive(new RegExp(`^${site}|${FAILED_REQUEST.source}`));
    },
  );
});

it("follows a game across a restart with the documented EventSource, until it is gone", async () => {
  const visitor = await visitThrough(DOCUMENTED_LOCATION);
  const { page, origin } = visitor;
  const game = await api.create({ kind: "connect-four" });
  await page.goto(origin);
  await page.evaluate(`{
    const [server, id] = ${JSON.stringify([origin, game.id])};
    window.versions = [];
    const draw = (game) => versions.push(game.version);
    // Counts the snippet's retries, and notes when it has dealt with a 404.
    window.retries = 0;
    const setTimeout = (retry, ms) => window.setTimeout(retry, ms, retries++);
    const fetch = async (...request) => {
      const reply = await window.fetch(...request);
      if (reply.status === 404) window.setTimeout(() => { window.retriesWhenGone = retries; });
      return reply;
    };
    ${codeUnder("docs/api.md", "Following a game")[0]}
  }`);
  const versions = () => page.evaluate("versions");
  await api.play(game, "4");
  await expect.poll(versions).toEqual([1, 2]);

  const refused = page.waitForResponse(
    (reply) => reply.url().includes("/events") && reply.status() === 502,
  );
  await api.restart(async () => void (await refused));
  await api.play(game, "4", "3");
  await expect.poll(versions).toEqual([1, 2, 3, 4]);

  const retries = await page.evaluate("retries");
  await api.send("DELETE", `/v1/games/${game.id}`, { token: game.token });
  await expect.poll(() => page.evaluate("window.retriesWhenGone")).toBe(retries);
  visitor.forgive(FAILED_REQUEST);
});
