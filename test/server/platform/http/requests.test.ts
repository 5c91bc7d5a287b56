import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { expectProblem, useServer } from "../../../support/api.ts";

const api = useServer();
const FORM = "application/x-www-form-urlencoded";
const JSON_TYPE = "application/json";

/** Posts bytes exactly as given. */
async function post(path, token, body, type) {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(type && { "content-type": type }),
  };
  const response = await fetch(api.url + path, {
    method: "POST",
    headers,
    body: Buffer.from(body),
  });
  return {
    status: response.status,
    type: response.headers.get("content-type").split(";")[0],
    body: await response.json(),
  };
}

async function act(route, body, type) {
  const game = await api.create({ kind: "othello" });
  return post(`/v1/games/${game.id}/${route}`, game.token, body, type);
}

describe("bodies", () => {
  it.each([
    ["move=d3", FORM],
    ["x=4&y=3&version=1\n", FORM],
    ["move=4%2C+3", FORM],
    ['{"move":"d3"}', FORM],
    ['\ufeff{"move":"d3"}\r\n', `${JSON_TYPE}; charset=UTF-8`],
  ])("takes %j as %s", async (body, type) => {
    expect((await act("moves", body, type)).body.lastMove.move).toBe("d3");
  });

  it("takes a whole game as a form, leaving text that looks like a number alone", async () => {
    const form =
      "kind=connect-four&rules.width=9&rules[win][0][type]=shape&rules[win][0][rows]=XXX&rules[win][0][rotate]=false&players[1][name]=007&moves=19&clock.perMove=1.5";
    expect((await post("/v1/games", null, form, FORM)).body).toMatchObject({
      rules: { width: 9, win: [{ type: "shape", rows: ["XXX"], rotate: false }] },
      players: [{ name: "Red" }, { name: "007" }],
      ply: 2,
      clock: { perMove: 1.5 },
    });
  });

  it("takes a form that names only the first player", async () => {
    const { body } = await post("/v1/games", null, "kind=othello&players[0].name=One", FORM);
    expect(body.players).toMatchObject([{ name: "One" }, { name: "White" }]);
  });

  it("says that a field is missing, and what it may be", async () => {
    expectProblem(
      await act("draw", ""),
      400,
      "invalid_request",
      /action: This field is required .*"offer"/,
    );
  });

  it.each([undefined, JSON_TYPE, FORM, "text/plain"])(
    "takes no body with the type %s",
    async (type) => {
      expect((await act("resign", "", type)).status).toBe(200);
    },
  );

  it.each([
    ['{"move":', JSON_TYPE, 400, "invalid_request", /not valid JSON/],
    ["{move:d3}", FORM, 400, "invalid_request", /not valid JSON/],
    ["[]", JSON_TYPE, 400, "invalid_request", /expected object/],
    ['{"x":"4","y":3}', JSON_TYPE, 400, "invalid_request", /x: .*number/],
    ["x=four&y=3", FORM, 400, "invalid_request", /x: .*number/],
    ["move=%E9", FORM, 400, "invalid_request", /UTF-8/],
    [Buffer.from('{"move":"é"}', "latin1"), JSON_TYPE, 400, "invalid_request", /UTF-8/],
    ["a=1&".repeat(1000), FORM, 400, "invalid_request", /too many fields/],
    [
      `{"move":${"[".repeat(30_000)}${"]".repeat(30_000)}}`,
      JSON_TYPE,
      400,
      "invalid_request",
      /move/,
    ],
    ['{"move":"d3"}', "text/plain", 415, "unsupported_media_type", /application\/json/],
    ['{"move":"d3"}', undefined, 415, "unsupported_media_type", /application\/json/],
    [`"${"x".repeat(70_000)}"`, JSON_TYPE, 413, "too_large", /65536 bytes/],
  ])("refuses bad body %#", async (body, type, status, code, detail) => {
    expectProblem(await act("moves", body, type), status, code, detail);
  });

  it("takes a body of just the limit", async () => {
    expect((await act("moves", '{"move":"d3"}'.padEnd(65_536), JSON_TYPE)).status).toBe(200);
  });

  it("repeats no control character of the input", async () => {
    const { body } = await act("moves", JSON.stringify({ move: "\u001b[2J\u009b" }), JSON_TYPE);
    expect(body.detail).toContain("'\\u{1b}[2J\\u{9b}'");
  });
});

describe("addresses", () => {
  it("names an unknown route or query parameter", async () => {
    expectProblem(await api.get("/v1/game"), 404, "not_found", /GET '\/v1\/game'/);
    expectProblem(await api.get("/v1/games?sope=mine"), 400, "invalid_request", /sope/);
    expectProblem(await api.get("/v1/games/%zz"), 400, "invalid_request");
  });

  it("refuses a token that is sent without its scheme", async () => {
    const response = await api.post(
      "/v1/games",
      undefined,
      { kind: "othello" },
      { authorization: "fd_abc" },
    );
    expectProblem(response, 401, "token_required", /Bearer/);
  });

  it("answers pipelined requests in order", async () => {
    const socket = connect(Number(new URL(api.url).port), "127.0.0.1");
    socket.write(
      "GET /health HTTP/1.1\r\nHost: x\r\n\r\nGET /none HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n",
    );
    expect(await text(socket)).toMatch(/^HTTP\/1.1 200 .*HTTP\/1.1 404 /s);
  });

  it("answers what is not HTTP with a problem", async () => {
    const socket = connect(Number(new URL(api.url).port), "127.0.0.1");
    await once(socket, "connect");
    socket.write("GET /a b HTTP/1.1\r\n\r\n");
    expect(await text(socket)).toMatch(/^HTTP\/1.1 400 .*"code":"invalid_request"/s);
  });
});
