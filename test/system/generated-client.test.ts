import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import ts from "typescript";
import { beforeAll, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { codeUnder } from "../support/markdown.ts";

const FOLDER = ".cache/generated-client";
const STRICT = "--strict --noUncheckedIndexedAccess --exactOptionalPropertyTypes";

const PRELUDE = `
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Game = components["schemas"]["Game"];
type Tournament = components["schemas"]["Tournament"];

const api = createClient<paths>({ baseUrl: process.env.FLIPDROP ?? "" });
const bearer = (token: string) => ({ authorization: "Bearer " + token });

async function ok<Data>(call: Promise<{ data?: Data; error?: { detail: string } }>): Promise<Data> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

function playFirstMove({ id, version, legalMoves: [move] }: Game, token: string): Promise<Game> {
  if (move === undefined) throw new Error("No move is legal.");
  const params = { path: { id } };
  return ok(api.POST("/v1/games/{id}/moves", { params, headers: bearer(token), body: { move, version } }));
}
`;

const RULES = `${PRELUDE}
const { data: game } = await api.POST("/v1/games", { body: { kind: "othello", rules: { size: 6 } } });
const shuffled = await api.POST("/v1/games", {
  body: { kind: "connect-four", rules: { events: [{ type: "shuffle" }] } },
});
await api.POST("/v1/analysis", { body: { kind: "othello", timeMs: 1 } });
if (game?.kind === "othello" && shuffled.data?.kind === "connect-four") {
  console.log(game.rules.size.toFixed(), shuffled.data.rules.width.toFixed());
  // @ts-expect-error Othello has no width.
  game.rules.width;
}
`;

const GAME = `${PRELUDE}
const created = await ok(api.POST("/v1/games", {
  body: { kind: "connect-four", players: [{ name: "Ann" }, { name: "Bob" }] },
}));
let game: Game = created;
while (game.status === "playing") game = await playFirstMove(game, created.token);
console.log(game.players[game.result?.winner ?? -1]?.name, "wins at ply", game.ply);
`;

const TOURNAMENT = `${PRELUDE}
const created = await ok(api.POST("/v1/tournaments", {
  body: { name: "Cup", kind: "connect-four", format: "round-robin", entry: "open", clock: { perMove: 600 } },
}));
const path = { id: created.id };
const tokens: string[] = [];
for (const name of ["Ann", "Bob", "Cy"]) {
  const joined = await ok(api.POST("/v1/tournaments/{id}/join", { params: { path }, body: { name } }));
  tokens.push(joined.token);
}

let tournament: Tournament = await ok(
  api.POST("/v1/tournaments/{id}/start", { params: { path }, headers: bearer(created.token) }),
);
while (tournament.status === "running") {
  for (const token of tokens) {
    const { games } = await ok(api.GET("/v1/games", {
      params: { query: { scope: "mine", turn: "mine" } },
      headers: bearer(token),
    }));
    for (const game of games) await playFirstMove(game, token);
  }
  tournament = await ok(api.GET("/v1/tournaments/{id}", { params: { path } }));
}

const pages: Game[][] = [];
let cursor: string | null = null;
do {
  const page: { games: Game[]; next: string | null } = await ok(
    api.GET("/v1/tournaments/{id}/games", { params: { path, query: { limit: 4, cursor } } }),
  );
  pages.push(page.games);
  cursor = page.next;
} while (cursor !== null);

const table: components["schemas"]["Standings"] | string = await ok(
  api.GET("/v1/tournaments/{id}/standings", { params: { path } }),
);
if (typeof table === "string") throw new Error("The standings are not JSON.");
console.log(JSON.stringify({
  status: tournament.status,
  pages: pages.map((games) => games.length),
  points: table.standings.map(({ points }) => points),
}));
`;

/** The project's own client keeps the tuples that the document has given up. */
const OWN_CLIENT = `
import type { Game, Pairing } from "flipdrop/client";

export const firstName = (game: Game): string | null | undefined => game.players[0].name;
export const entrantsOf = ({ entrants }: Pairing): [number, number | null] => entrants;
`;

const PROGRAMS = {
  rules: RULES,
  game: GAME,
  tournament: TOURNAMENT,
  docs: codeUnder("docs/clients.md", "A generated client")[1],
  "own-client": OWN_CLIENT,
};

const api = useServer({ RATE_LIMIT: "0" });
const fileOf = (name) => `${FOLDER}/${name}.mts`;
const npx = (...args) =>
  promisify(execFile)("npx", args, { env: { ...process.env, FLIPDROP: api.url } }).then(
    ({ stdout }) => stdout,
    ({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)),
  );

beforeAll(async () => {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, source] of Object.entries(PROGRAMS)) writeFileSync(fileOf(name), source);
  await npx("openapi-typescript", "openapi/openapi.json", "-o", `${FOLDER}/api.ts`);
});

/** @returns The text of each cast, `!` and `any`. */
function escapesIn(node) {
  const isEscape =
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    node.kind === ts.SyntaxKind.AnyKeyword;
  return isEscape ? [node.getText()] : node.getChildren().flatMap(escapesIn);
}

it("compiles strict programs, with no cast, against the types of stock openapi-typescript", async () => {
  const parse = (source) => ts.createSourceFile("program.ts", source, ts.ScriptTarget.Latest, true);
  expect(Object.values(PROGRAMS).map(parse).flatMap(escapesIn)).toEqual([]);
  const options = `${STRICT} --noEmit --skipLibCheck --module nodenext --types node`.split(" ");
  expect(await npx("tsc", ...options, ...Object.keys(PROGRAMS).map(fileOf))).toBe("");
});

it("tells the rules of each kind of game apart", async () => {
  expect(await npx("tsx", fileOf("rules"))).toBe("6 7\n");
});

it("plays a game", async () => {
  expect(await npx("tsx", fileOf("game"))).toBe("Ann wins at ply 19\n");
});

it("runs a tournament, and pages through its games", async () => {
  expect(JSON.parse(await npx("tsx", fileOf("tournament")))).toEqual({
    status: "finished",
    pages: [4, 2],
    points: [2, 2, 2],
  });
});

it("runs the program in the docs", async () => {
  expect(await npx("tsx", fileOf("docs"))).toBe("d3 c4 f5 e6\n");
});
