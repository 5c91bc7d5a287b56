import { describe, expect, it } from "vitest";
import { useServer } from "../../../support/api.ts";
import { checkAgainstDocument, openapi, operations } from "../../../support/contract.ts";

const { schemas } = openapi.components;

/** @returns Every object within a part of the document, and within the schemas that it refers to. */
function objectsIn(part) {
  const found = new Set([part]);
  for (const object of found) {
    if (object.$ref) found.add(schemas[object.$ref.split("/").at(-1)]);
    for (const value of Object.values(object)) {
      if (typeof value === "object" && value !== null) found.add(value);
    }
  }
  return [...found];
}

const everything = objectsIn(openapi);
const arrays = everything.filter(({ type }) => type === "array");
const inReplies = objectsIn(operations.map(({ responses }) => responses));
const repliesOf = (id) => operations.find(({ operationId }) => operationId === id).responses;

describe("the document, for generators", () => {
  it("has plain arrays in place of tuples", () => {
    expect(arrays.filter((array) => array.prefixItems || !array.items)).toEqual([]);
    expect(schemas.Game.properties.players).toEqual({
      type: "array",
      items: { $ref: "#/components/schemas/Player" },
      minItems: 2,
      maxItems: 2,
    });
    const { anyOf } = schemas.Pairing.properties.entrants.items;
    expect(anyOf.map(({ type }) => type)).toEqual(["integer", "null"]);
  });

  it("calls no array read-only", () => {
    expect(arrays.filter((array) => "readOnly" in array)).toEqual([]);
  });

  it("gives the API's bounds, and not JavaScript's", () => {
    expect(JSON.stringify(openapi)).not.toContain(String(Number.MAX_SAFE_INTEGER));
    expect(schemas.MoveInput.properties.version).toMatchObject({ minimum: 0, maximum: 1_000_000 });
  });

  it("allows new fields in replies", () => {
    expect(inReplies).toContain(schemas.Player);
    expect(inReplies.filter((schema) => schema.additionalProperties === false)).toEqual([]);
  });

  it("tells the choices of a reply apart by a constant, since open objects would overlap", () => {
    const unions = inReplies.flatMap(({ oneOf }) => (oneOf ? [oneOf] : []));
    const areApart = (union) => {
      const choices = union.map((each) => schemas[each.$ref?.split("/").at(-1)] ?? each);
      return choices[0].required.some((name) => {
        const values = choices.flatMap(({ required, properties }) =>
          required.includes(name) ? (properties[name].enum ?? [properties[name].const]) : undefined,
        );
        return !values.includes(undefined) && new Set(values).size === values.length;
      });
    };
    expect(unions).not.toEqual([]);
    expect(unions.filter((union) => !areApart(union))).toEqual([]);
  });

  it("allows no unknown field in requests", () => {
    const inRequests = objectsIn(operations.map(({ requestBody }) => requestBody));
    const objects = inRequests.filter(({ type, properties }) => type === "object" && properties);
    expect(objects).toContain(schemas.MoveInput);
    expect(objects.filter((schema) => schema.additionalProperties !== false)).toEqual([]);
  });

  it("takes as a cursor whatever a page's next may be", () => {
    const paged = operations.filter(({ parameters }) =>
      parameters?.some(({ name }) => name === "cursor"),
    );
    expect(paged).not.toEqual([]);
    for (const { path, parameters, responses } of paged) {
      const cursor = parameters.find(({ name }) => name === "cursor");
      const page = objectsIn(responses[200]).find(({ properties }) => properties?.next);
      expect(cursor.schema.type, path).toEqual(page.properties.next.type);
    }
  });

  it.each([
    ["getGame", 200, "ETag", true],
    ["getGame", 304, "ETag", true],
    ["createGame", 201, "Location", true],
    ["exportGame", 200, "Content-Disposition", true],
    ["getStandings", 200, "Content-Disposition", false],
    ["move", 401, "WWW-Authenticate", true],
    ["move", 429, "Retry-After", true],
    ["move", 503, "Retry-After", true],
  ])("declares that %s with %i has %s", (id, status, name, required) => {
    expect(repliesOf(id)[status].headers).toEqual({
      [name]: expect.objectContaining({ required }),
    });
  });
});

describe("the tests' check of replies", () => {
  const api = useServer();

  it.each([
    [
      "a new field",
      ({ body }) => Object.assign(body, { extra: 1 }),
      "body must NOT have additional",
    ],
    [
      "a new inner field",
      ({ body }) => Object.assign(body.players[1], { extra: 1 }),
      "players/1 must NOT have",
    ],
    [
      "a new rule",
      ({ body }) => Object.assign(body.rules, { extra: 1 }),
      "rules must NOT have additional",
    ],
    ["a third player", ({ body }) => body.players.push(body.players[0]), "more than 2 items"],
    ["an unsafe integer", ({ body }) => Object.assign(body, { ply: 2 ** 53 }), "ply must be <="],
    ["a missing header", ({ headers }) => delete headers.location, "Location is missing"],
    [
      "a new header",
      ({ headers }) => Object.assign(headers, { etag: '"1"' }),
      "ETag is not documented",
    ],
    [
      "a malformed header",
      ({ headers }) => Object.assign(headers, { location: "a b" }),
      "Location must match",
    ],
  ])("refuses %s", async (_name, spoil, fault) => {
    const reply = await api.post("/v1/games", undefined, { kind: "othello" });
    spoil(reply);
    expect(() => checkAgainstDocument("POST", "/v1/games", reply)).toThrow(fault);
  });

  it("refuses a null in the place of an array that may not hold one", () => {
    const checkPairing = (entrants) => () => {
      const crosstable = [
        { round: 1, board: 1, entrants, points: [0, 0], games: [], results: [], finished: true },
      ];
      const body = { standings: [], crosstable, halfPoints: [] };
      const reply = { status: 200, type: "application/json", headers: {}, body };
      checkAgainstDocument("GET", "/v1/tournaments/any/standings", reply);
    };
    expect(checkPairing([1, null])).not.toThrow();
    expect(checkPairing([null, 1])).toThrow("entrants/0 must be integer");
  });
});
