// What HTTP itself asks of a server: conditions, ranges, methods and negotiation.
import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { expectProblem, useServer } from "../../../support/api.ts";
import { rawRequest } from "../../../support/raw-http.ts";

const api = useServer();
const newGamePath = async () => `/v1/games/${(await api.create({ kind: "othello" })).id}`;
const FILES = ["/", `/assets/${readdirSync("dist/web/assets")[0]}`, "/docs/static/index.css"];

describe("replies without a body", () => {
  it.each(["GET", "HEAD"])("gives a 304 to %s no length and no type", async (method) => {
    for (const path of [await newGamePath(), ...FILES]) {
      const { etag } = (await api.get(path)).headers;
      const reply = await rawRequest(api.url, `${method} ${path}`, { "if-none-match": etag });
      expect(reply, path).toMatchObject({ status: 304, headers: { etag }, text: "" });
      expect(reply.headers, path).not.toHaveProperty("content-length");
      expect(reply.headers, path).not.toHaveProperty("content-type");
    }
  });

  it("gives a 204 no length and no type", async () => {
    const { id, token } = await api.create({ kind: "othello" });
    const reply = await rawRequest(api.url, `DELETE /v1/games/${id}`, {
      authorization: `Bearer ${token}`,
    });
    expect(reply).toMatchObject({ status: 204, text: "" });
    expect(reply.headers).not.toHaveProperty("content-length");
    expect(reply.headers).not.toHaveProperty("content-type");
  });

  it("gives HEAD the length that GET has", async () => {
    const game = await newGamePath();
    for (const path of [game, `${game}/board`, "/v1/kinds", "/docs", ...FILES]) {
      const length = Buffer.byteLength((await rawRequest(api.url, `GET ${path}`)).text);
      expect(await rawRequest(api.url, `HEAD ${path}`), path).toMatchObject({
        headers: { "content-length": String(length) },
        text: "",
      });
    }
  });
});

it.each([
  ["*", 304],
  ['W/"1"', 304],
  ['"7", W/"1" ,"8"', 304],
  ['"a,b","1"', 304],
  ['"11", "*"', 200],
  ['"a"1"b"', 200],
  ["1", 200],
])("answers If-None-Match: %s with %i", async (tags, status) => {
  // fetch() adds this Cache-Control to every conditional request.
  const headers = { "if-none-match": tags, "cache-control": "no-cache" };
  expect((await api.get(await newGamePath(), undefined, headers)).status).toBe(status);
});

describe.each(FILES)("the file %s", (path) => {
  it("refuses a range past its end, and says how long it is", async () => {
    const length = (await api.get(path)).headers["content-length"];
    const response = await api.get(path, undefined, { range: "bytes=99999999-" });
    expectProblem(response, 416, "range_not_satisfiable");
    expect(response.headers["content-range"]).toBe(`bytes */${length}`);
    expect(response.headers["cache-control"]).toContain("no-cache");
  });

  it.each([{ "if-match": '"other"' }, { "if-unmodified-since": "Thu, 01 Jan 1970 00:00:00 GMT" }])(
    "refuses %j",
    async (headers) => {
      expectProblem(await api.get(path, undefined, headers), 412, "precondition_failed");
    },
  );
});

describe("a request that no route takes", () => {
  it.each([
    ["PUT", "/v1/games?x=1", "GET, HEAD, POST"],
    ["POST", "/v1/games/x/", "GET, HEAD, DELETE"],
    ["GET", "/v1/games/x/resign", "POST"],
    ["PUT", "/v1/me", "GET, HEAD, PATCH, DELETE"],
    ["POST", "/health", "GET, HEAD"],
    ["DELETE", "/docs", "GET, HEAD"],
  ])("answers %s %s with 405 and Allow", async (method, path, allow) => {
    const response = await api.send(method, path);
    expectProblem(response, 405, "method_not_allowed", new RegExp(allow));
    expect(response.headers.allow).toBe(allow);
  });

  it.each(["application/json", "text/plain"])("is not judged by its %s body", async (type) => {
    const options = { body: "{", headers: { "content-type": type } };
    expectProblem(await api.send("PUT", "/v1/games", options), 405, "method_not_allowed");
    expectProblem(await api.send("POST", "/v1/game", options), 404, "not_found");
  });

  it("leaves a missing file a 404", async () => {
    expectProblem(await api.get("/assets/gone.js"), 404, "not_found");
  });

  it("shows the typo at the end of a path, however long", async () => {
    const path = `${await newGamePath()}/takebakc`;
    expect((await api.post(path)).body.detail).toContain(`POST '${path}'`);
    const { detail } = (await api.get(`${"/long".repeat(1000)}/typo`)).body;
    expect(detail).toContain("/typo'");
    expect(detail.length).toBeLessThan(300);
  });
});

it("lets an allowed page read the name of an export", async () => {
  const origin = { origin: "http://localhost:5173" };
  const { headers } = await api.get(`${await newGamePath()}/export`, undefined, origin);
  expect(headers["access-control-expose-headers"].split(",")).toContain("Content-Disposition");
});

it.each([
  ["events", "text/event-stream; charset=utf-8", "text/event-stream"],
  ["board", "application/json; charset=utf-8", "application/json"],
  ["board", "image/svg+xml;charset=UTF-8", "image/svg+xml"],
])("answers /%s with Accept: %s in that type", async (route, accept, type) => {
  const response = await fetch(`${api.url}${await newGamePath()}/${route}`, {
    headers: { accept },
  });
  await response.body.cancel();
  expect(response.headers.get("content-type")).toBe(`${type}; charset=utf-8`);
});

it.each(["wait=0.01", "wait=0.01&after=0"])(
  "refuses ?%s with a token that was never issued, and takes a spectator's",
  async (query) => {
    const path = `${await newGamePath()}?${query}`;
    expectProblem(await api.get(path, "fd_made-up"), 403, "token_invalid");
    const { token } = (await api.post("/v1/tokens")).body;
    expect((await api.get(path, token)).status).toBe(200);
  },
);
