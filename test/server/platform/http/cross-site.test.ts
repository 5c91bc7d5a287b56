import { describe, expect, it } from "vitest";
import { expectProblem, ownServer, useServer } from "../../../support/api.ts";
import { openapi } from "../../../support/contract.ts";
import { rawRequest } from "../../../support/raw-http.ts";

const OTHER = "http://other.example";
const OWN = "http://games.lan:3000";
const PROXIED = { "x-forwarded-for": "192.0.2.1" };
const JSON_TYPE = { "content-type": "application/json" };

const issueToken = async (api, headers, line = "POST /v1/tokens") =>
  (await rawRequest(api.url, line, headers)).status;

describe("by default", () => {
  const api = useServer();

  it.each([
    { origin: OTHER, "sec-fetch-site": "cross-site" },
    { origin: "https://blog.example.org", "sec-fetch-site": "same-site" },
    { "sec-fetch-site": "cross-site" },
    { origin: OTHER },
    { origin: "null" },
    { origin: "null", "sec-fetch-site": "cross-site" },
    { origin: "http://localhost.example.org" },
    { origin: "http://games.lan:8080", host: "games.lan:3000" },
    { origin: OWN, host: "games.lan:3000", "sec-fetch-site": "cross-site" },
    { origin: OTHER, ...JSON_TYPE },
    { origin: OTHER, ...PROXIED },
    { origin: OTHER, ...PROXIED, ...JSON_TYPE, "sec-fetch-site": "cross-site" },
    // A browser sends all of these without a preflight.
    { origin: OTHER, ...PROXIED, "content-type": "application/x-www-form-urlencoded" },
    { origin: OTHER, ...PROXIED, "content-type": "text/plain; application/json" },
    { origin: OTHER, ...PROXIED, "content-type": "text/ping" },
    { origin: OTHER, ...PROXIED, "content-type": "application/csp-report" },
    { origin: OTHER, ...PROXIED, authorization: "Basic dTpw" },
  ])("refuses a write with %j", async (headers) => {
    expect(await issueToken(api, headers)).toBe(403);
  });

  it.each([
    {},
    { origin: OWN, "sec-fetch-site": "same-origin" },
    { origin: "null", "sec-fetch-site": "same-origin" },
    { "sec-fetch-site": "none" },
    { origin: "http://localhost:5173", "sec-fetch-site": "cross-site" },
    { origin: OWN, host: "Games.lan:3000" },
    { origin: "https://example.org", host: "example.org:443" },
    { origin: OWN, "x-forwarded-host": "games.lan:3000, inner.lan" },
    { origin: OWN, ...PROXIED, ...JSON_TYPE },
    { origin: OWN, ...PROXIED, "idempotency-key": "k" },
  ])("takes a write with %j", async (headers) => {
    expect(await issueToken(api, headers)).toBe(201);
  });

  it("takes HTTP/1.0 as the sign of a proxy that hides the Host", async () => {
    const line = "POST /v1/tokens HTTP/1.0";
    expect(await issueToken(api, { origin: OWN, ...JSON_TYPE }, line)).toBe(201);
    expect(await issueToken(api, { origin: OWN }, line)).toBe(403);
  });

  it("refuses every write in the document, changes nothing, and lets other sites read", async () => {
    const game = await api.create({ kind: "othello" });
    const headers = { origin: OTHER, "sec-fetch-site": "cross-site" };
    for (const [path, methods] of Object.entries(openapi.paths)) {
      for (const method of Object.keys(methods).filter((name) => name !== "get")) {
        const url = path.replace("{id}", game.id);
        const response = await api.send(method, url, { token: game.token, headers });
        expectProblem(response, 403, "origin_not_allowed", /CORS_ORIGINS/);
      }
    }
    expect((await api.get(`/v1/games/${game.id}`, undefined, headers)).body.version).toBe(1);
  });

  it("gives pages a referrer policy under which they name their origin", async () => {
    expect((await api.get("/docs")).headers["referrer-policy"]).toBe("same-origin");
  });
});

it("takes writes from the origins in CORS_ORIGINS, which replace localhost", async () => {
  const api = await ownServer({ CORS_ORIGINS: OTHER });
  const from = (origin) => issueToken(api, { origin, "sec-fetch-site": "cross-site" });
  expect([await from(OTHER), await from("http://localhost:5173")]).toEqual([201, 403]);
});

it("takes writes from anywhere with CORS_ORIGINS=*", async () => {
  const api = await ownServer({ CORS_ORIGINS: "*" });
  expect(await issueToken(api, { origin: "null", "sec-fetch-site": "cross-site" })).toBe(201);
});
