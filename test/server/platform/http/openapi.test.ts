import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clientTypes } from "../../../../scripts/client-types.ts";
import { publishedDocument } from "../../../../scripts/openapi/published.ts";
import { describeRoutes } from "../../../../scripts/openapi/routes.ts";
import { ADMIN_TOKEN, useServer } from "../../../support/api.ts";
import { newApp } from "../../../support/apps.ts";
import { arbitraryFor } from "../../../support/arbitrary.ts";
import { openapi, operations } from "../../../support/contract.ts";
import { sized } from "../../../support/sizes.ts";
import { CONTEST } from "../../../support/tournaments.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? sized(30, 80));
const api = useServer({ RATE_LIMIT: "0", ADMIN_TOKEN });

const bodySchemaOf = (operation) => operation.requestBody?.content["application/json"]?.schema;

it("has a committed document and client types that are up to date (npm run openapi)", async () => {
  const exact = await describeRoutes(api.server.platform.http);
  expect(JSON.parse(publishedDocument(exact))).toEqual(openapi);
  expect((await api.get("/openapi.json")).body).toEqual(openapi);
  expect(readFileSync("src/client/schema.ts", "utf8")).toBe(await clientTypes(exact));
});

/** Games in which an operation's example makes sense, where a new game of Othello will not do. */
const SETTINGS = {
  joinGame: { players: [{ control: "bot", level: 1 }, { control: "open" }] },
  abort: { players: [{}, { control: "open" }] },
  pass: { moves: "d3c3b3b2f5a3a1c1" },
  takeback: { moves: "d3" },
  rematch: { moves: "e6f4e3f6g5d6e7f5c5" },
};

/** The operations whose example needs a tournament that has started, with its settings. */
const STARTED = {
  ruleOnGame: {},
  swapEntrants: { venue: "board" },
  enterResult: { venue: "board" },
};

/** @returns The id of a tournament that the token organises, and of a game if it has started. */
async function newTournament(token, isStarted, more = {}) {
  const settings = { ...CONTEST, format: "swiss", pace: "manual", gamesPerPairing: 1, ...more };
  const { id } = (await api.post("/v1/tournaments", token, settings)).body;
  await api.post(`/v1/tournaments/${id}/join`, token);
  await api.post(
    `/v1/tournaments/${id}/entrants`,
    token,
    more.venue ? { name: "B" } : { level: 1 },
  );
  const started = isStarted ? await api.post(`/v1/tournaments/${id}/start`, token) : undefined;
  return { id, part: started?.body.playing[0] };
}

const fill = (path, { id, part = 1 }) => path.replace("{id}", id).replace(/\{\w+\}/g, part);

// That reply has no end to wait for.
const finite = operations.filter(({ operationId }) => operationId !== "followTournament");

describe.each(finite)("$method $path", (operation) => {
  const { method, path, operationId, parameters = [] } = operation;
  const body = bodySchemaOf(operation);
  // Left to itself, a seek waits for half a minute.
  const isSeek = operationId === "seek";
  const isOperators = path.includes("/admin/");
  const isTournaments = path.includes("/tournaments/");

  if (body)
    it("has an example that works", async () => {
      const game = await api.create({ kind: "othello", ...SETTINGS[operationId] });
      const schema = body.$ref ? openapi.components.schemas[body.$ref.split("/").at(-1)] : body;
      const example =
        operation.requestBody.content["application/json"].example ??
        schema.example ??
        schema.examples[0];
      const { code } = (await api.post("/v1/me/sign-in-codes", game.token)).body;
      const app = await newApp(api);
      const ids = { players: game.playerId, apps: app.id };
      const subject = isTournaments
        ? await newTournament(game.token, operationId in STARTED, STARTED[operationId])
        : { id: ids[path.split("/")[3]] ?? game.id };
      const response = await api.send(method, fill(path, subject) + (isSeek ? "?wait=0" : ""), {
        token: isOperators ? ADMIN_TOKEN : path.startsWith("/v1/app/") ? app.key : game.token,
        body: operationId === "signIn" ? { ...example, code } : example,
      });
      expect(response.status, response.text).toBeLessThan(300);
    });

  it("answers generated requests, valid or not, as the document says and never with a 500", async () => {
    const { token, playerId } = await api.player();
    const create = (more) => api.create({ kind: "othello", rules: { size: 4 }, ...more }, token);
    const games = [
      await create({ moves: "b1", clock: { perMove: 600 } }),
      await create({ players: [{ control: "open" }, { control: "invite" }] }),
      await api.create({ kind: "connect-four", moves: "1212121" }, token),
      await api.create({ kind: "connect-four", rules: { events: [{ type: "shuffle" }] } }, token),
    ];
    const subjects = isTournaments
      ? [
          await newTournament(token, false),
          await newTournament(token, true),
          await newTournament(token, true, { kind: "othello", venue: "board" }),
        ]
      : games;
    const app = await newApp(api);
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: "binary" }));
    const mostlyValid = (schema) =>
      fc.oneof(
        { weight: 5, arbitrary: arbitraryFor(schema, openapi) },
        { weight: 1, arbitrary: junk },
      );
    const query = parameters
      .filter((parameter) => parameter.in === "query")
      // A null cursor is one that is left out, as any parameter is at times.
      .map(({ name, schema }) => [
        name,
        mostlyValid(name === "cursor" ? { ...schema, type: "string" } : schema),
      ]);
    const request = fc.record({
      id: fc.constantFrom(...subjects.map(({ id }) => id), playerId, app.id, "unknown"),
      part: fc.constantFrom(subjects[1].part, "1", "2", "99", "-1", "unknown"),
      token: fc.constantFrom(
        token,
        isOperators ? ADMIN_TOKEN : token,
        ADMIN_TOKEN,
        token,
        undefined,
        "made-up",
        app.key,
        app.key,
        await app.session("ann"),
      ),
      user: fc.constantFrom(undefined, "ann"),
      query: fc.record(Object.fromEntries(query), {
        requiredKeys: query.flatMap(([name]) =>
          name === "timeMs" || (isSeek && name === "wait") ? [name] : [],
        ),
      }),
      body: body ? fc.tuple(mostlyValid(body), fc.nat(), junk).map(spoilSometimes) : fc.string(),
    });

    const property = fc.asyncProperty(request, async (sent) => {
      const search = new URLSearchParams(
        Object.entries(hurried(sent.query)).map(([name, value]) => [
          name,
          typeof value === "string" ? value : JSON.stringify(value),
        ]),
      );
      const headers = sent.token === app.key && sent.user ? { "flipdrop-user": sent.user } : {};
      const { status } = await api.send(method, `${fill(path, sent)}?${search}`, {
        token: sent.token,
        headers,
        ...(["POST", "PUT", "PATCH"].includes(method) && {
          body: body ? JSON.stringify(hurried(sent.body)) : sent.body,
          headers: { ...headers, "content-type": "application/json" },
        }),
      });
      expect(status).toBeLessThan(500);
    });
    await fc.assert(property, { seed: 9, numRuns: RUNS, endOnFailure: true });
  });
});

/** One time in three, puts junk into one field of a body. */
function spoilSometimes([body, choice, junk]) {
  const fields = Object.keys(body ?? {});
  return choice % 3 === 0 && typeof body === "object" && fields.length > 0
    ? { ...body, [fields[choice % fields.length]]: junk }
    : body;
}

/** Shortens valid waits and thinking times, which would only slow the test, and keeps bots weak. */
function hurried(fields) {
  const shortest = { wait: 0.001, timeMs: 5, level: 1 };
  return JSON.parse(JSON.stringify(fields), (name, value) =>
    Object.hasOwn(shortest, name) && Number(value) > 0 ? shortest[name] : value,
  );
}
