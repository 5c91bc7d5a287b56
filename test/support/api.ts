import { globalAgent } from "node:http";
import supertest from "supertest";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { readSettings } from "../../src/server/platform/settings.ts";
import { type Server, type Surroundings, startServer } from "../../src/server/start.ts";
import { checkAgainstDocument } from "./contract.ts";
import { newDatabase, type TestDatabase } from "./databases.ts";
import { freePort } from "./ports.ts";

export const ADMIN_TOKEN = "the-operator-of-these-tests";

/** Talks to a server over a real socket, and holds every reply to the OpenAPI document. */
export class Api {
  url: string;

  constructor(url = "") {
    this.url = url;
  }

  async send(method, path, { token = undefined, body = undefined, headers = {} } = {}) {
    const request = supertest(this.url)[method.toLowerCase()](path).set(headers);
    // Left to itself, supertest opens a connection for each request.
    request.agent(globalAgent);
    if (token) request.set("authorization", `Bearer ${token}`);
    const response = await request.send(body);
    checkAgainstDocument(method, path, response);
    return response;
  }

  get(path, token?, headers = {}) {
    return this.send("GET", path, { token, headers });
  }

  post(path, token?, body?, headers = {}) {
    return this.send("POST", path, { token, body, headers });
  }

  /** A new player, with a username if one is given. */
  async player(username?) {
    const { body } = await this.post("/v1/tokens");
    if (username)
      expect(
        (await this.send("PATCH", "/v1/me", { token: body.token, body: { username } })).status,
      ).toBe(200);
    return body;
  }

  /** Seats two players by a challenge, and gives the game as each of them holds it. */
  async pair(first, second, more = {}) {
    const players = [{}, { control: "open", player: second.playerId }];
    const host = await this.create({ kind: "connect-four", players, ...more }, first.token);
    const joined = await this.post(`/v1/games/${host.id}/join`, second.token);
    expect(joined.status, joined.text).toBe(200);
    return [host, joined.body];
  }

  /** Creates a game, which must succeed. */
  async create(body, token?) {
    const response = await this.post("/v1/games", token, body);
    expect(response.status, response.text).toBe(201);
    return response.body;
  }

  /** Creates a game between two tokens: `host` has seat 0 and `guest` seat 1. */
  async createRemote(body = {}) {
    const host = await this.create({
      kind: "connect-four",
      players: [{}, { control: "invite" }],
      ...body,
    });
    const { body: guest } = await this.post(`/v1/games/${host.id}/join`, undefined, {
      code: host.invites[0].code,
    });
    return { id: host.id, host, guest };
  }

  /** Posts to one of a game's routes as the holder of `player.token`. */
  act(player, route, body?, headers = {}) {
    return this.post(`/v1/games/${player.id}/${route}`, player.token, body, headers);
  }

  /** Plays moves that must succeed, and gives the game after the last. */
  async play(player, ...moves) {
    let game = player;
    for (const move of moves) {
      const response = await this.act(player, "moves", { move });
      expect(response.status, response.text).toBe(200);
      game = response.body;
    }
    return game;
  }

  /** Has each side make a move, so that the game counts. */
  async begin([first, second]) {
    const { legalMoves } = await this.play(first, (await this.read(first)).legalMoves[0]);
    await this.play(second, legalMoves[0]);
    return [first, second];
  }

  async read({ id }) {
    return (await this.get(`/v1/games/${id}`)).body;
  }
}

/** A server in this process, on a database of its own. */
export class TestServer extends Api {
  server: Server;
  database: TestDatabase;
  environment: Record<string, string>;
  surroundings: Surroundings;

  constructor(environment = {}, surroundings: Surroundings = {}) {
    super();
    this.environment = environment;
    this.surroundings = surroundings;
  }

  async start() {
    this.database ??= await newDatabase();
    const port = this.url ? new URL(this.url).port : String(await freePort());
    const environment = {
      PORT: port,
      LOG_LEVEL: "error",
      DATABASE_URL: this.database.url,
      ...this.environment,
    };
    this.server = await startServer(readSettings(environment), this.surroundings);
    this.url = this.server.url;
    return this;
  }

  /** Stops, runs `meanwhile`, and starts again on the same port and database. */
  async restart(meanwhile = () => {}) {
    await this.server.close();
    try {
      await meanwhile();
    } finally {
      await this.start();
    }
  }

  async stop() {
    await this.server.close();
    await this.database.remove();
  }
}

/** A server for the tests of the current file or `describe` block. */
export function useServer(environment = {}, surroundings: Surroundings = {}) {
  const server = new TestServer(environment, surroundings);
  beforeAll(async () => void (await server.start()));
  afterAll(() => server.stop());
  return server;
}

/** A server for the current test alone. */
export async function ownServer(environment = {}, surroundings: Surroundings = {}) {
  const server = await new TestServer(environment, surroundings).start();
  onTestFinished(() => server.stop());
  return server;
}

export function expectProblem(response, status, code, detail = /./) {
  expect([response.status, response.body.code], response.text).toEqual([status, code]);
  expect(response.type).toBe("application/problem+json");
  expect(response.body.detail).toMatch(detail);
}

/** A server for the current test alone, whose time can be put forward without that counting as an outage. */
export async function serverWithTime(environment = {}) {
  let aheadMs = 0;
  const server = await ownServer(environment, { now: () => Date.now() + aheadMs });
  const pass = async (ms) => {
    // It is as if another server had kept the heartbeat going.
    await server.server.platform.database.query((client) =>
      client.heartbeat.updateMany({ data: { beatAt: Date.now() + aheadMs + ms } }),
    );
    aheadMs += ms;
  };
  return { server, pass };
}
