import { describe, expect, it, onTestFinished, vi } from "vitest";
import { wthorGames, wthorNames } from "../../formats/support.ts";
import { useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";

const api = useServer();
const newToken = async () => (await api.post("/v1/tokens")).body.token;
const upload = async (token, file, headers = {}) => {
  const { body } = await api.post("/v1/imports", token, file, {
    "content-type": "application/octet-stream",
    ...headers,
  });
  expect(body.rejected).toEqual([]);
  return body.games;
};
const knownIn = async (token, file) =>
  (await upload(token, file)).map(({ known }) => known ?? false);
const countOf = async (token) => (await api.get("/v1/exports", token)).body.length;
const pgn = ({ black = "North", date = "2025.03.01", moves = "f5 d6 c3", result = "1-0" } = {}) =>
  `[Event "Club"]\n[Date "${date}"]\n[Black "${black}"]\n[White "South"]\n[Result "${result}"]\n\n${moves} ${result}\n\n`;

describe("a record with names", () => {
  it("is known in any file and format, under the id that it has, to its owner alone", async () => {
    const token = await newToken();
    const [first] = await upload(token, pgn());
    expect(await upload(token, pgn({ moves: "f5 f6" }) + pgn())).toMatchObject([
      { ply: 2 },
      { id: first.id, known: true },
    ]);
    expect(
      await knownIn(token, "(;GM[2]PB[North]PW[South]DT[2025-03-01]RE[B+R];B[f5];W[d6];B[c3])"),
    ).toEqual([true]);
    expect([await countOf(token), await knownIn(await newToken(), pgn())]).toEqual([2, [false]]);
  });

  it.each([{ black: "East" }, { date: "2025.03.08" }, { moves: "f5 d6 c4" }, { result: "0-1" }])(
    "is another game with %j",
    async (change) => {
      const token = await newToken();
      await upload(token, pgn());
      expect(await knownIn(token, pgn(change))).toEqual([false]);
    },
  );

  it("is as many games as one file has of it", async () => {
    const token = await newToken();
    expect(await knownIn(token, pgn().repeat(2))).toEqual([false, false]);
    expect(await knownIn(token, pgn().repeat(3))).toEqual([true, true, false]);
    expect(await countOf(token)).toBe(3);
  });

  it("is new again once its game is deleted", async () => {
    const token = await newToken();
    const [{ id }] = await upload(token, pgn());
    await api.send("DELETE", `/v1/games/${id}`, { token });
    expect(await knownIn(token, pgn())).toEqual([false]);
  });

  it("is stored once by imports that run at the same time, while a retry repeats its first reply", async () => {
    const token = await newToken();
    const file = Array.from({ length: 30 }, (_, index) => pgn({ black: `Player ${index}` })).join(
      "",
    );
    const send = (key) => upload(token, file, { "idempotency-key": key });
    const replies = await Promise.all(["a", "b", "c"].map(send));
    expect(replies.flat().filter(({ known }) => !known)).toHaveLength(30);
    expect([await countOf(token), await send("a")]).toEqual([30, replies[0]]);
  });
});

it("knows a record without names only when the same file comes again", async () => {
  const token = await newToken();
  expect(await knownIn(token, "f5d6\nf5d6\n")).toEqual([false, false]);
  expect(await knownIn(token, "f5d6\nf5d6\n")).toEqual([true, true]);
  expect(await knownIn(token, "f5d6\n")).toEqual([false]);
  expect(await countOf(token)).toBe(3);
});

it.each(["json", "pgn", "sgf", "ggf"])(
  "knows every game of a player's own backup in %s, for both who played",
  async (format) => {
    const { host, guest } = await api.createRemote({
      kind: "othello",
      moves: OTHELLO.fourteenPasses.slice(0, -2),
    });
    await api.act(host, "resign");
    const { token } = host;
    for (const moves of ["f5", "f5", OTHELLO.shortest, OTHELLO.shortest])
      await api.create({ kind: "othello", moves }, token);
    const [{ id }] = await upload(token, pgn({ result: "*" }) + pgn());
    await api.play({ id, token }, "d3");
    await upload(token, "f5f6\n");

    for (const player of [token, guest.token, token]) {
      const { text } = await api.get(`/v1/exports?format=${format}`, player);
      const { games } = (await api.get("/v1/games?scope=mine", player)).body;
      expect(await upload(player, text)).toMatchObject(
        games.toReversed().map((game) => ({ id: game.id, known: true })),
      );
    }
    expect([await countOf(token), await countOf(guest.token)]).toEqual([8, 1]);
  },
);

describe("a WTHOR file", () => {
  const bare = wthorGames([{ moves: OTHELLO.shortest, score: 64, white: 1 }], 2025);
  const named = Buffer.concat([bare, wthorNames(["North", "South"], 20), wthorNames(["Open"], 26)]);

  it("gains its names when it comes again with its lists", async () => {
    const token = await newToken();
    const [first] = await upload(token, bare);
    expect(await upload(token, named)).toMatchObject([{ id: first.id, known: true }]);
    await api.restart();
    expect(await api.read(first)).toMatchObject({
      players: [{ name: "North" }, { name: "South" }],
      imported: { event: "Open", date: "2025" },
      result: { winner: 0, reason: "discs" },
    });
    const { events } = (await api.get(`/v1/games/${first.id}/events`)).body;
    expect(events.slice(-2).map(({ type, game }) => [type, game.status])).toEqual([
      ["moved", "finished"],
      ["named", "finished"],
    ]);
    const { text } = await api.get("/v1/exports", token);
    expect([await knownIn(token, text), await knownIn(token, named), await countOf(token)]).toEqual(
      [[true], [true], 1],
    );
  });

  it("keeps its names when it comes again without them", async () => {
    const token = await newToken();
    const [first] = await upload(token, named);
    expect([await knownIn(token, bare), (await api.read(first)).players[0].name]).toEqual([
      [true],
      "North",
    ]);
  });
});

it("reads an unfinished game again for an import only if it has changed", async () => {
  const { token } = await api.player();
  const create = (name) =>
    api.create({ kind: "othello", moves: "f5", players: [{ name }, {}] }, token);
  const [resting, moving] = [await create("Resting"), await create("Moving")];
  const bring = async (file) => (await api.post("/v1/imports", token, file)).body.games;
  const exportOf = async ({ id }) => (await api.get(`/v1/games/${id}/export`)).text;
  await bring(await exportOf(resting));
  await api.play(moving, "d6");

  const reads = vi.spyOn(api.server.features.games.bulk, "readUncached");
  onTestFinished(() => reads.mockRestore());
  for (const game of [moving, resting, moving])
    expect(await bring(await exportOf(game))).toMatchObject([{ id: game.id, known: true }]);
  expect(reads.mock.calls.flatMap(([ids]) => ids)).toEqual([moving.id]);
});
