import { describe, expect, it } from "vitest";
import { expectProblem, useServer } from "../../../support/api.ts";
import { openStream } from "../../../support/stream.ts";

const statuses = async (count, send) => {
  const seen = {};
  for (let index = 0; index < count; index++) {
    const { status } = await send(index);
    seen[status] = (seen[status] ?? 0) + 1;
  }
  return seen;
};

describe("rate limits", () => {
  const api = useServer({ RATE_LIMIT: "20", TRUST_PROXY: "127.0.0.1" });
  const from = (address) => ({ "x-forwarded-for": address });

  it("stop a runaway token, and not its neighbours", async () => {
    const classroom = from("192.0.2.1");
    expect(await statuses(250, () => api.get("/v1/games", "runaway", classroom))).toEqual({
      200: 20,
      429: 230,
    });
    const refused = await api.get("/v1/games", "runaway", classroom);
    expectProblem(refused, 429, "rate_limited", /20 requests for one token/);
    expect(Number(refused.headers["retry-after"])).toBeGreaterThan(0);
    expect((await api.get("/v1/games", "neighbour", classroom)).status).toBe(200);
  });

  it("cap an address, a whole IPv6 network as one, however many tokens it makes up", async () => {
    const send = (index) => api.get("/nothing", `token${index}`, from(`2001:db8::${index}`));
    expect(await statuses(205, send)).toEqual({ 404: 200, 429: 5 });
  });

  it("are tighter for creating", async () => {
    const address = from("192.0.2.3");
    const { token } = (await api.post("/v1/tokens", undefined, undefined, address)).body;
    expect(
      await statuses(4, () => api.post("/v1/games", token, { kind: "othello" }, address)),
    ).toEqual({ 201: 2, 429: 2 });
  });

  it("cap an address's open streams, and refuse a waiting move before it is made", async () => {
    const game = await api.create({ kind: "othello" });
    const address = from("192.0.2.4");
    const streams = await Promise.all(
      Array.from({ length: 10 }, () => openStream(api.url, game.id, address)),
    );
    expect((await openStream(api.url, game.id, address)).response.status).toBe(429);
    expectProblem(
      await api.act(game, "moves?wait=1", { move: "d3" }, address),
      429,
      "rate_limited",
    );
    expect((await api.read(game)).ply).toBe(0);
    for (const stream of streams) stream.close();
  });
});

describe("by default", () => {
  const api = useServer({ RATE_LIMIT: "10" });

  it("lets pages on localhost call the API, and no others", async () => {
    const preflight = (origin) =>
      api.send("OPTIONS", "/v1/games/x", {
        headers: {
          origin,
          "access-control-request-method": "DELETE",
          "access-control-request-headers": "idempotency-key",
        },
      });
    expect((await preflight("http://localhost:5173")).headers).toMatchObject({
      "access-control-allow-origin": "http://localhost:5173",
      "access-control-allow-methods": expect.stringContaining("DELETE"),
      "access-control-allow-headers": "idempotency-key",
    });
    expect(
      (await preflight("http://localhost.example.org")).headers["access-control-allow-origin"],
    ).toBeUndefined();
  });

  it("sends security headers that leave the pages working on plain HTTP", async () => {
    const { status, headers } = await api.get("/docs/");
    expect([status, headers["x-frame-options"]]).toEqual([200, "SAMEORIGIN"]);
    expect(headers["content-security-policy"]).toContain("script-src 'self'");
    expect(headers["content-security-policy"]).not.toContain("upgrade-insecure-requests");
    expect((await api.get("/health")).headers["x-content-type-options"]).toBe("nosniff");
  });

  it("counts replies by route", async () => {
    await api.get("/v1/games/nope");
    expect((await api.get("/metrics")).text).toContain(
      'flipdrop_request_duration_seconds_count{method="GET",route="/v1/games/:id",status="404"} 1',
    );
  });

  it("does not let a client's own X-Forwarded-For escape the limit", async () => {
    const seen = await statuses(60, (index) =>
      api.get("/health", undefined, { "x-forwarded-for": `192.0.2.${index}` }),
    );
    expect(seen[429]).toBeGreaterThanOrEqual(10);
  });
});

describe("CORS_ORIGINS=*", () => {
  const api = useServer({ CORS_ORIGINS: "*" });

  it("lets any page read replies, refusals and streams", async () => {
    const origin = { origin: "null" };
    const stream = await openStream(api.url, (await api.create({ kind: "othello" })).id, origin);
    stream.close();
    expect(stream.response.headers.get("access-control-allow-origin")).toBe("*");
    expect(
      (await api.get("/v1/games/nope", undefined, origin)).headers["access-control-allow-origin"],
    ).toBe("*");
  });
});

describe("CORS_ORIGINS", () => {
  const api = useServer({ CORS_ORIGINS: "https://Games.example.org/, https://example.com" });

  it("replaces the default", async () => {
    const allowed = async (origin) =>
      (await api.get("/health", undefined, { origin })).headers["access-control-allow-origin"];
    expect(await allowed("https://games.example.org")).toBe("https://games.example.org");
    expect(await allowed("http://localhost:5173")).toBeUndefined();
  });
});
