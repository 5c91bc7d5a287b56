import { describe, expect, it } from "vitest";
import { useServer } from "../../../support/api.ts";
import { rawRequest } from "../../../support/raw-http.ts";

const PUBLIC_ROOT = "https://example.org/a/b";
const PROXIED = { "x-forwarded-for": "192.0.2.1" };

describe("under a path prefix", () => {
  const api = useServer();
  const create = (line, headers = {}) =>
    rawRequest(
      api.url,
      line,
      { "content-type": "application/json", ...headers },
      '{"kind":"othello"}',
    );
  const resolved = (reference, path) => new URL(reference, PUBLIC_ROOT + path).href;

  it("keeps Location absolute for a request that came directly", async () => {
    const { headers, text } = await create("POST /v1/games");
    expect(headers.location).toBe(`/v1/games/${JSON.parse(text).id}`);
  });

  it.each([
    ["/v1/games", "", PROXIED],
    ["/v1/games/", "", { "x-forwarded-proto": "https" }],
    ["/v1/games/?wait=1", "", { forwarded: "for=192.0.2.1" }],
    ["/v1/games?wait=1", "", { via: "1.1 proxy" }],
    ["/v1/games", " HTTP/1.0", {}],
  ])("resolves the Location of %s%s with %j", async (path, version, proxyHeaders) => {
    const { headers, text } = await create(`POST ${path}${version}`, proxyHeaders);
    const game = `v1/games/${JSON.parse(text).id}`;
    expect(headers.location.endsWith(game)).toBe(true);
    expect(resolved(headers.location, path)).toBe(`${PUBLIC_ROOT}/${game}`);
  });

  it.each(["rematch", "rematch/"])("resolves the Location of a %s", async (route) => {
    const game = await api.create({ kind: "connect-four", moves: "1212121" });
    const { headers, body } = await api.act(game, route, undefined, PROXIED);
    expect(resolved(headers.location, `/v1/games/${game.id}/${route}`)).toBe(
      `${PUBLIC_ROOT}/v1/games/${body.id}`,
    );
  });

  it.each(["/openapi.json", "/openapi.json/", "/docs/json"])(
    "resolves the server of %s, and leaves the direct document alone",
    async (path) => {
      const [{ url }] = (await api.get(path, undefined, PROXIED)).body.servers;
      expect(resolved(url, path)).toBe(`${PUBLIC_ROOT}/`);
      expect((await api.get("/openapi.json")).body.servers).toEqual([{ url: "/" }]);
    },
  );

  it.each(["/docs", "/docs/", "/docs/?a=b", "/docs?a=/"])(
    "resolves the scripts of %s",
    async (path) => {
      const [, source] = /<script src="(.*?)"/.exec((await api.get(path)).text);
      expect(resolved(source, path)).toBe(`${PUBLIC_ROOT}/docs/static/swagger-ui-bundle.js`);
    },
  );

  it("resolves the redirect from Swagger UI's own index", async () => {
    const path = "/docs/static/index.html";
    expect(resolved((await api.get(path)).headers.location, path)).toBe(`${PUBLIC_ROOT}/docs/`);
  });
});

describe("a port in X-Forwarded-For", () => {
  // One address may ask for one token a minute.
  const api = useServer({ RATE_LIMIT: "2", TRUST_PROXY: "127.0.0.1, 10.0.0.0/8, fd00::/8" });
  const issueToken = async (chain) =>
    (await api.post("/v1/tokens", undefined, undefined, { "x-forwarded-for": chain })).status;

  it.each([
    ["192.0.2.1:5678", "192.0.2.1:5679"],
    ["192.0.2.2:5678", "192.0.2.2"],
    ["[2001:db8:1::1]:5678", "[2001:db8:1::2]:5679"],
    ["[2001:db8:2::1]", "2001:db8:2::1"],
    ["[::ffff:192.0.2.3]:5678", "192.0.2.3"],
    ["192.0.2.4:1, 10.0.0.1:5678", "192.0.2.4"],
    ["192.0.2.5, [fd00::1]:5678", "192.0.2.5"],
    ["192.0.2.6, 192.0.2.7:5678", "192.0.2.7"],
  ])("counts %s and %s as one address", async (first, second) => {
    expect([await issueToken(first), await issueToken(second)]).toEqual([201, 429]);
  });
});
