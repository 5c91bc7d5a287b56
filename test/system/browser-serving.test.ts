import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { useBrowser } from "../support/browser.ts";

const ASSETS = "dist/web/assets";
const SCRIPT_BUDGET_BYTES = 60_000;

const server = useServer();
const visit = useBrowser(server);
const scripts = () => readdirSync(ASSETS).filter((name) => /^(index|worker)-.*\.js$/.test(name));

describe("the page's files", () => {
  it("hold under 60 KB of gzipped JavaScript, apart from what is loaded on demand", () => {
    const sizes = scripts().map((name) => gzipSync(readFileSync(`${ASSETS}/${name}`)).length);
    expect(sizes).toHaveLength(2);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(SCRIPT_BUDGET_BYTES);
  });

  it("are cached for good if their names are hashed, and the page itself is not", async () => {
    const page = await fetch(server.url);
    expect(page.headers.get("cache-control")).toContain("no-cache");
    expect(page.headers.get("content-security-policy")).toContain("script-src 'self';");
    expect(await page.text()).toContain(scripts()[0]);
    const script = await fetch(`${server.url}/assets/${scripts()[0]}`);
    expect(script.headers.get("cache-control")).toBe("public, max-age=31536000, immutable");
  });

  it.each(["/nothing", "/assets/", "/assets/gone.js", "/assets/..%2F..%2Fserver.js"])(
    "leave %s to the problem reply",
    async (path) => {
      const response = await fetch(server.url + path);
      expect(response.headers.get("content-type")).toContain("application/problem+json");
      expect(response.headers.get("cache-control")).toContain("no-cache");
      expect(await response.json()).toMatchObject({ status: 404, code: "not_found" });
    },
  );
});

describe("Swagger UI", () => {
  it("creates a game from an example, and makes a move in it after a reload", async () => {
    const { page, origin } = await visit();
    const execute = async (operation) => {
      await operation.getByRole("button", { name: "Execute" }).click();
      const body = operation.locator(".live-responses-table .highlight-code pre");
      return JSON.parse(await body.innerText());
    };
    await page.goto(origin);
    await page.getByRole("link", { name: "API" }).click();

    const create = page.locator("#operations-Games-createGame");
    await create.getByText("Create a game").click();
    await create.locator(".examples-select select").selectOption("Connect Four");
    const created = await execute(create);
    const { id, token } = created;
    expect(Object.keys(created)[0]).toBe("token");

    await page.getByRole("button", { name: "Authorize", exact: true }).click();
    await page.locator(".modal-ux input").fill(token);
    await page.getByRole("button", { name: "Apply credentials" }).click();
    await page.locator(".modal-ux .btn-done").click();

    await page.reload();

    const move = page.locator(".opblock-post", { has: page.locator('[data-path$="/moves"]') });
    await move.locator(".opblock-summary-control").click();
    await move.getByPlaceholder("id", { exact: true }).fill(id);
    await move.locator(".examples-select select").selectOption("Connect Four");
    expect(await execute(move)).toMatchObject({ id, kind: "connect-four", ply: 1 });
    expect((await server.read({ id })).lastMove.move).toBe("1");
  });
});
