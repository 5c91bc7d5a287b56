// A marker goes in every field that a player can write. No route may then give it to those who must not see it.
import { expect, it } from "vitest";
import { ADMIN_TOKEN, ownServer } from "../../support/api.ts";
import { openapi, operations } from "../../support/contract.ts";
import { everyReply, isRead } from "../../support/every-reply.ts";
import { CONTEST } from "../../support/tournaments.ts";

const MARKERS = /marker[a-z]+/gi;
const ENVIRONMENT = { ADMIN_TOKEN, RATE_LIMIT: "0" };

/** The text fields of requests that can hold any words. Each is given a marker below. */
const FREE_TEXT = ["label", "name", "pool", "tag", "username"];
/** Those that hold moves, a board, a colour, a secret or another player's name. */
const FIXED_TEXT = ["code", "color", "column", "move", "moves", "openings", "player", "rows"];
/** Those that only the operator or an app can give. No player is shown them. */
const APP_TEXT = ["game", "origins", "url", "user"];

function textFieldsOf(schema, name = "") {
  if (schema.$ref)
    return textFieldsOf(openapi.components.schemas[schema.$ref.split("/").at(-1)], name);
  const inner = [schema.items, schema.prefixItems, schema.oneOf, schema.anyOf]
    .flat()
    .filter(Boolean);
  const isText = [schema.type].flat().includes("string") && !schema.enum && !schema.const;
  return [
    ...(isText ? [name] : []),
    ...inner.flatMap((each) => textFieldsOf(each, name)),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, each]) => textFieldsOf(each, key)),
  ];
}

it("knows every text field of every write", () => {
  const fields = operations
    .filter((operation) => !isRead(operation))
    .flatMap(({ requestBody, parameters = [] }) => [
      ...textFieldsOf(requestBody?.content["application/json"]?.schema ?? {}),
      ...parameters
        .filter((each) => each.in === "query")
        .flatMap(({ schema, name }) => textFieldsOf(schema, name)),
    ]);
  expect([...new Set(fields)].sort()).toEqual([...FREE_TEXT, ...FIXED_TEXT, ...APP_TEXT].sort());
});

/** Has `author` write everywhere, in games and tournaments that `other` has a part in or can see. */
async function writeEverywhere(api, author, other, third) {
  const games = [];
  const keep = (game) => games.push(game.id) && game;
  const shown = { kind: "connect-four", visibility: "public" };
  const reserved = ({ playerId }, name?) => ({ control: "open", player: playerId, name });
  const as = (player, { id }) => ({ id, token: player.token });
  async function play(creator, request, [first, second], join = {}) {
    const game = keep(await api.create({ ...shown, ...request }, creator.token));
    for (const player of [first, second])
      if (player !== creator) await api.act(as(player, game), "join", join);
    await api.begin([as(first, game), as(second, game)]);
    return game;
  }
  /** Ends the game, and has `other` ask for a rematch, and for a rematch of that. */
  async function rematchTwice(first, opponent) {
    let game = first;
    for (const _ of [1, 2]) {
      await api.act(as(other, game), "resign");
      const next = keep((await api.act(as(other, game), "rematch")).body);
      await api.act(as(opponent, game), "rematch");
      game = next;
    }
  }

  await api.post("/v1/me/tokens", author.token, { label: "markerlabel" });
  const { code } = (await api.post("/v1/me/sign-in-codes", author.token)).body;
  await api.post("/v1/sign-in", undefined, { code, label: "markerdevice" });

  const both = {
    tag: "markertag",
    players: [{ name: "markerown" }, reserved(other, "markerothers")],
  };
  await rematchTwice(await play(author, { ...both, rated: true }, [author, other]), author);
  await play(author, both, [author, other]);
  const plain = { tag: "kept tag", players: [{ name: "kept name" }, reserved(author)] };
  const joined = await play(other, plain, [other, author], { name: "markerjoined" });
  await rematchTwice(joined, author);
  const paired = {
    tag: "markerpairing",
    players: [reserved(other, "markerfirst"), reserved(third, "markersecond")],
  };
  await rematchTwice(await play(author, paired, [other, third]), third);
  keep(await api.create({ ...shown, ...both }, author.token));
  keep(await api.create({ ...shown, players: [{}, reserved(author)] }, other.token));
  keep(
    await api.create(
      {
        ...shown,
        players: [
          { control: "bot", name: "markerbot" },
          { control: "open", name: "markeropen" },
        ],
      },
      author.token,
    ),
  );

  const tags = {
    Event: "markerevent",
    Site: "markersite",
    Round: "markerround",
    Date: "markerdate",
    Black: "markerblack",
    White: "markerwhite",
  };
  const pgn = `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join("")}f5 d6 1-0\n`;
  const report = (
    await api.post("/v1/imports?visibility=public&tag=markerimport", author.token, pgn)
  ).body;
  keep(report.games[0]);

  const tournaments = [];
  for (const [organiser, name, botName, isStarted] of [
    [author, "markercup", "markerentrantbot", true],
    [other, "kept cup", "kept bot", true],
    [author, "markeropencup", "markerwaitingbot", false],
  ]) {
    const settings = {
      ...CONTEST,
      kind: "othello",
      name,
      entry: "open",
      visibility: "public",
      concurrency: 4,
      pool: organiser === author ? "markerpool" : "kept pool",
    };
    const { id } = (await api.post("/v1/tournaments", organiser.token, settings)).body;
    const post = (path, { token }, body?) => api.post(`/v1/tournaments/${id}/${path}`, token, body);
    await post("join", author, { name: "markerentrant" });
    await post("join", other, { name: "kept entrant" });
    await post("entrants", organiser, { level: 1, name: botName });
    if (isStarted) games.push(...(await post("start", organiser)).body.playing);
    tournaments.push(id);
  }
  const subjects = {
    games,
    tournaments,
    players: [author.playerId, other.playerId],
    imports: [report.importId],
    tokens: [author.playerId],
    entrants: [1],
    apps: [],
  };
  return {
    subjects,
    joined,
    values: { kind: ["othello", "connect-four"], games: [games.join()], timeMs: [1], limit: [100] },
  };
}

const markersIn = (replies) =>
  replies.flatMap(({ request, text }) =>
    (text.match(MARKERS) ?? []).map((marker) => [marker, request]),
  );

it("gives none of a banned player's words on any route, in any format or stream", async () => {
  const api = await ownServer(ENVIRONMENT);
  const [author, other, third] = [
    await api.player("markerusername"),
    await api.player("other"),
    await api.player(),
  ];
  const world = await writeEverywhere(api, author, other, third);
  const read = async (...tokens) =>
    (await Promise.all(tokens.map((token) => everyReply(api.url, token, world, isRead)))).flat();
  const found = async (filter) =>
    (await api.get(`/v1/games?scope=mine&${filter}=marker`, other.token)).body.games.length;

  const before = new Set(markersIn(await read(author.token)).map(([marker]) => marker));
  const written = writeEverywhere.toString().match(MARKERS);
  expect([...before].sort()).toEqual([...new Set([...written, "markerusername"])].sort());
  expect([await found("name"), await found("event")]).not.toContain(0);

  await api.post(`/v1/admin/players/${author.playerId}/ban`, ADMIN_TOKEN);
  expect(markersIn(await read(undefined, other.token, ADMIN_TOKEN))).toEqual([]);
  await expect.poll(async () => [await found("name"), await found("event")]).toEqual([0, 0]);
  // A new server has no account in memory.
  await api.restart();
  expect((await api.get("/v1/exports", other.token)).text).not.toMatch(MARKERS);
  const lastRematch = world.subjects.games[world.subjects.games.indexOf(world.joined.id) + 2];
  expect(await api.read({ id: lastRematch })).toMatchObject({
    tag: "kept tag",
    players: [{ name: "kept name" }, {}],
  });

  const rest = await everyReply(api.url, other.token, world, (each) => !isRead(each));
  expect(markersIn(rest)).toEqual([]);
  expect(rest.filter(({ status }) => status >= 500)).toEqual([]);
});

it("names a player in no public game whose seat they have not joined, except to its own players", async () => {
  const api = await ownServer(ENVIRONMENT);
  const [bob, stranger] = [await api.player("markerbob"), await api.player()];
  const challenge = (name?, visibility = "public") =>
    api.create({
      kind: "othello",
      visibility,
      players: [{}, { control: "open", player: "markerbob", name }],
    });
  const games = [await challenge("markercheat"), await challenge(), await challenge("markercheat")];
  await api.act({ ...games[2], ...bob }, "abort");

  const seat = { name: "markercheat", username: "markerbob", player: bob.playerId, reserved: true };
  for (const token of [games[0].token, bob.token])
    expect((await api.get(`/v1/games/${games[0].id}`, token)).body.players[1]).toMatchObject(seat);
  const ids = games.map(({ id }) => id);
  const world = {
    subjects: { games: ids, players: [], tournaments: [], apps: [] },
    values: { kind: ["othello"], games: [ids.join()], timeMs: [1] },
  };
  for (const token of [stranger.token, undefined]) {
    const replies = await everyReply(api.url, token, world, isRead);
    expect(markersIn(replies)).toEqual([]);
    expect(replies.filter(({ text }) => text.includes(bob.playerId))).toEqual([]);
  }
  expect((await api.get("/v1/games?name=marker")).body.games).toEqual([]);
  expect((await api.get("/v1/games")).body.games.map(({ players }) => players[1].reserved)).toEqual(
    [true, true, true],
  );

  // Whoever is sent an unlisted game's link sees whom it waits for, and no words put in their mouth.
  expect((await api.read(await challenge("markercheat", "unlisted"))).players[1]).toMatchObject({
    ...seat,
    name: "markerbob",
  });
  await api.act({ ...games[0], ...bob }, "join");
  expect((await api.read(games[0])).players[1]).toMatchObject({
    name: "markercheat",
    username: "markerbob",
  });
});
