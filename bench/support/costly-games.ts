// The costliest requests about games and files, and those for the server's own pages.
import { randomBytes } from "node:crypto";
import {
  costlyRules,
  fillingMoves,
  gameOfShuffles,
  gameOfTakebacks,
  RESIGNATION,
} from "../../test/support/costly-games.ts";
import {
  type CostlyCase,
  type CostlySuite,
  type Fixtures,
  MAX_BODY_BYTES,
  OPERATOR_TOKEN,
  page,
  post,
  type Request,
  roundAbout,
} from "./costly-case.ts";
import { send } from "./http.ts";

const MAX_FILE_BYTES = 32 * 2 ** 20;
const MAX_GAME_LENGTH = 256 * 1024;
/** Shuffles fill a game's room in a file before they reach the limit on events. */
const LONGEST = { takebacks: 1800, shuffles: 1500 };
const GAMES_OF_EACH_SORT = 100;
/** In hexadecimal, the longest name. */
const NAME_BYTES = 50;

/** The costly games in the database, all held by one token. */
interface GameFixtures extends Fixtures {
  readonly playing: readonly string[];
  readonly finished: readonly string[];
  readonly empty: readonly string[];
  readonly importIds: readonly string[];
}

type Case = CostlyCase<GameFixtures>;

const once = <T>(make: () => T): (() => T) => {
  let made: T | undefined;
  return () => (made ??= make());
};
const nth = (ids: readonly string[], index: number): string =>
  `/v1/games/${roundAbout(ids, index)}`;
const longGames = (count: number, last: object[] = []): string =>
  Array.from({ length: count }, (_, seed) =>
    seed % 2
      ? gameOfShuffles(LONGEST.shuffles, seed, last)
      : gameOfTakebacks(LONGEST.takebacks, seed, last),
  ).join("");
const namedGames = (count: number): string =>
  Array.from({ length: count }, () =>
    ["Black", "White", "Event"]
      .map((tag) => `[${tag} "${randomBytes(NAME_BYTES).toString("hex")}"]\n`)
      .join("")
      .concat("f5 1-0\n\n"),
  ).join("");
const filled = (text: string, bytes: number): string =>
  text.repeat(Math.floor(bytes / Buffer.byteLength(text)));

/**
 * @param last - Events that end each game.
 * @returns The ids of 100 long games, imported for that token.
 */
export async function importLongGames(
  url: string,
  token: string,
  last: object[] = [],
): Promise<string[]> {
  const reply = await fetch(`${url}/v1/imports`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: longGames(GAMES_OF_EACH_SORT, last),
  });
  const { games, rejected } = (await reply.json()) as {
    games: { id: string }[];
    rejected: object[];
  };
  if (rejected.length > 0) throw new Error(JSON.stringify(rejected[0]));
  return games.map(({ id }) => id);
}

async function createFixtures(url: string): Promise<GameFixtures> {
  const { token } = await send<{ token: string }>("POST", `${url}/v1/tokens`);
  const empty: string[] = [];
  for (let seed = 0; seed < GAMES_OF_EACH_SORT; seed++) {
    const body = {
      kind: "connect-four",
      rules: costlyRules(seed),
      tag: "empty",
      players: [{ control: "open" }, { control: "open" }],
      moves: fillingMoves(143),
    };
    empty.push((await send<{ id: string }>("POST", `${url}/v1/games`, { token, body })).id);
  }
  const finished = await importLongGames(url, token, RESIGNATION);
  const playing = await importLongGames(url, token);
  const { imports } = await send<{ imports: { importId: string }[] }>(
    "GET",
    `${url}/v1/me/imports`,
    { token },
  );
  return { token, empty, finished, playing, importIds: imports.map(({ importId }) => importId) };
}

const read = (route: string, what: string, suffix: string, more: Partial<Case> = {}): Case => ({
  route,
  what,
  request: ({ finished }, index) => ({ method: "GET", path: nth(finished, index) + suffix }),
  ...more,
});

const action = (
  route: string,
  name: string,
  body: object,
  sort: "playing" | "finished" | "empty" = "playing",
): Case => ({
  route,
  what: "in a long game that is not in memory",
  request: (fixtures, index) => post(`${nth(fixtures[sort], index)}/${name}`, body),
});

function upload(what: string, file: () => string, more: Partial<Request> = {}, senders = 2): Case {
  const body = once(() => Buffer.from(file()));
  return {
    route: "importFile",
    what,
    senders,
    seconds: 5,
    request: () => ({ method: "POST", path: "/v1/imports", body: body(), ...more }),
  };
}

const repeated = (game: (room: number) => string) => (): string =>
  filled(`${game(MAX_GAME_LENGTH - 1000)}\n`, MAX_FILE_BYTES);
const wrongValues = (count: number): object => ({
  kind: "connect-four",
  moves: Array(count).fill({}),
});
const longOpening = (seed: number): object => ({
  kind: "connect-four",
  rules: costlyRules(seed),
  moves: fillingMoves(143),
});

const zeros = once(() => Buffer.alloc(MAX_FILE_BYTES));

const CASES: readonly Case[] = [
  {
    route: "createGame",
    what: "ever new shapes, 143 moves",
    seconds: 10,
    request: (_, index) => post("/v1/games", longOpening(index)),
  },
  {
    route: "createGame",
    what: "ever new shapes, no moves",
    seconds: 10,
    request: (_, index) => post("/v1/games", { kind: "connect-four", rules: costlyRules(index) }),
  },
  {
    route: "createGame",
    what: "ever new shapes, a random opening",
    request: (_, index) =>
      post("/v1/games", {
        kind: "connect-four",
        rules: costlyRules(index),
        opening: { plies: 20 },
      }),
  },
  {
    route: "createGame",
    what: "two bots of level 10",
    request: (_, index) =>
      post("/v1/games", {
        kind: "connect-four",
        rules: costlyRules(index),
        players: Array(2).fill({ control: "bot", level: 10 }),
      }),
  },
  {
    route: "createGame",
    what: "990 wrong values",
    request: () => post("/v1/games", wrongValues(990)),
  },
  {
    route: "createGame",
    what: "64 KiB of wrong values",
    request: () => post("/v1/games", wrongValues(Math.floor(MAX_BODY_BYTES / 3) - 100)),
  },
  {
    route: "createGame",
    what: "a form of 400 wrong fields",
    request: () => ({
      method: "POST",
      path: "/v1/games",
      headers: { "content-type": "application/x-www-form-urlencoded" },
      body: `kind=connect-four${Array.from({ length: 398 }, (_, n) => `&rules.win[${n % 299}].${n < 299 ? "type=shape" : "rows=1"}`).join("")}`,
    }),
  },
  { route: "createToken", what: "a new token", request: () => post("/v1/tokens") },
  {
    route: "listGames",
    what: "100 long games, not in memory",
    request: ({ finished }, index) => ({
      method: "GET",
      path: `/v1/games?scope=mine&limit=100${index % 2 ? `&cursor=${finished.at(-1)}` : ""}`,
    }),
  },
  {
    route: "listGames",
    what: "100 games of other shapes each, 200 at once",
    senders: 200,
    request: () => ({ method: "GET", path: "/v1/games?scope=mine&limit=100&tag=empty" }),
  },
  read("getGame", "a long game, not in memory, 200 at once", "", { senders: 200 }),
  read("getBoard", "an earlier version and ply, as SVG", "/board?format=svg&version=1499&ply=139"),
  read("getBoard", "a full board of 12×12, as PNG", "/board?format=png"),
  read("getBoard", "as PNG, 500 at once", "/board?format=png", { senders: 500, seconds: 5 }),
  read("listMoves", "140 moves with their shuffles", "/moves"),
  read("listInvites", "long games", "/invites"),
  read("listEvents", "long games, 200 at once", "/events", { senders: 200 }),
  {
    route: "listEvents",
    what: "one long game, 200 at once",
    senders: 200,
    request: ({ finished }) => ({ method: "GET", path: `${nth(finished, 0)}/events` }),
  },
  {
    route: "listEvents",
    what: "2,000 streams that are never read",
    senders: 2000,
    seconds: 5,
    request: ({ finished }, index) => ({
      method: "GET",
      path: `${nth(finished, index)}/events`,
      headers: { accept: "text/event-stream" },
      manner: "never reads",
    }),
  },
  {
    route: "watchGames",
    what: "20 streams of 100 long games, never read",
    senders: 20,
    seconds: 5,
    request: ({ finished }) => ({
      method: "GET",
      path: `/v1/events?games=${finished.slice(0, GAMES_OF_EACH_SORT)}`,
      manner: "never reads",
    }),
  },
  read("exportGame", "a long game as JSON", "/export"),
  {
    route: "exportGames",
    what: "200 long games",
    request: () => ({ method: "GET", path: "/v1/exports" }),
  },
  {
    route: "exportGames",
    what: "200 exports that are never read",
    senders: 200,
    seconds: 5,
    request: () => ({ method: "GET", path: "/v1/exports", manner: "never reads" }),
  },
  { route: "exportGames", what: "HEAD", request: () => ({ method: "HEAD", path: "/v1/exports" }) },
  action("move", "moves", { move: "12" }),
  action("pass", "pass", {}),
  action("draw", "draw", { action: "offer", seat: 1 }),
  action("takeback", "takeback", { action: "offer", seat: 1 }),
  action("resign", "resign", {}),
  action("rematch", "rematch", {}, "finished"),
  action("joinGame", "join", {}, "empty"),
  action("abort", "abort", {}, "empty"),
  {
    route: "deleteGame",
    what: "long games",
    request: ({ finished }, index) => ({ method: "DELETE", path: nth(finished, index) }),
  },
  {
    route: "removeGame",
    what: "long games",
    request: ({ finished }, index) => ({
      method: "DELETE",
      path: `/v1/admin/games/${roundAbout(finished, index)}`,
      token: OPERATOR_TOKEN,
    }),
  },
  {
    route: "endGame",
    what: "a long game that is not in memory",
    request: ({ playing }, index) =>
      post(`/v1/admin/games/${roundAbout(playing, index)}/end`, { winner: 0 }, OPERATOR_TOKEN),
  },
  {
    route: "analyse",
    what: "new shapes, 143 moves",
    request: (_, index) => post("/v1/analysis", { ...longOpening(index), all: true }),
  },
  read("analyseGame", "an earlier ply of a long game", "/analysis?ply=100&all=true"),
  read("review", "a long game, with no time", "/review?timeMs=1"),
  upload("32 MiB of long games", () => filled(longGames(2), MAX_FILE_BYTES)),
  upload("one game, by the owner of 200 long ones", () => "44\n", {}, 16),
  upload("50,000 games", () => "44\n".repeat(50_000), {}, 16),
  upload("50,000 rejected games", () => '[Variant "€"]\n*\n'.repeat(50_000), {}, 16),
  upload(
    "32 MiB of PGN variations",
    repeated((room) => `[Event "€"]\nf5 ${filled("()", room)}`),
  ),
  upload(
    "32 MiB of SGF nodes",
    repeated((room) => `(;GM[2]${filled(";", room)})`),
  ),
  upload(
    "32 MiB, and the sender hangs up",
    repeated((room) => `[Event "€"]\nf5 ${filled("()", room)}`),
    { manner: "hangs up" },
    18,
  ),
  {
    route: "listKinds",
    what: "with a body of 32 MiB",
    senders: 18,
    request: () => ({
      method: "GET",
      path: "/v1/kinds",
      headers: { "content-length": String(MAX_FILE_BYTES) },
      body: zeros(),
    }),
  },
  upload("10,000 public games with long names, all different", () => namedGames(10_000), {
    path: "/v1/imports?visibility=public",
  }),
  page("listImports", "/v1/imports"),
  page("listOwnImports", "/v1/me/imports?limit=100"),
  {
    route: "undoImport",
    what: "100 long games",
    request: ({ importIds }, index) => ({
      method: "DELETE",
      path: `/v1/imports/${roundAbout(importIds, index)}`,
    }),
  },
  page("explore", "/v1/explorer?kind=connect-four&scope=mine"),
  page(
    "listGames",
    "/v1/games?scope=mine&since=1000&imported=true&limit=100",
    "a search for 100 long games",
  ),
  page("getHealth", "/health"),
  page("getMetrics", "/metrics"),
  ...["/openapi.json", "/docs/json", "/docs/yaml", "/docs/static/swagger-ui-bundle.js", "/"].map(
    (path) => page(path, path),
  ),
];

/** The cases that need long games, or nothing. */
export const GAME_SUITE: CostlySuite<GameFixtures> = { createFixtures, cases: CASES };
