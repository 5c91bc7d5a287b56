// A marker goes in every field that a player can write. No route may then give it to those who must not see it.
import { expect, it } from "vitest";
import { ADMIN_TOKEN, ownServer } from "../../support/api.ts";
import { openapi, operations } from "../../support/contract.ts";
import { everyReply, isRead } from "../../support/every-reply.ts";
import { MARKERS, markersIn, writeEverywhere } from "../../support/markers.ts";

const ENVIRONMENT = { ADMIN_TOKEN, RATE_LIMIT: "0" };

/** The text fields of requests that can hold any words. `writeEverywhere` gives each a marker. */
const FREE_TEXT = ["fileName", "label", "name", "pool", "tag", "username"];
/** Those that hold moves, a board, a colour, a secret, a cursor or another player's name. */
const FIXED_TEXT = [
  "code",
  "color",
  "column",
  "cursor",
  "move",
  "moves",
  "openings",
  "player",
  "rows",
];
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
  expect(markersIn(await read(undefined, other.token))).toEqual([]);
  // The operator is shown the username, by which they lift the ban.
  for (const [marker, request] of markersIn(await read(ADMIN_TOKEN)))
    expect([marker, request]).toEqual([
      "markerusername",
      expect.stringMatching(/^GET \/v1\/admin\/players/),
    ]);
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
