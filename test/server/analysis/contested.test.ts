// The server gives no help with a position that stands in a rated or tournament game.
import { expect, it } from "vitest";
import { expectProblem, ownServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";
import { openTournament } from "../../support/tournaments.ts";

const LINES = { othello: OTHELLO.drawWithEmpties.match(/../g), "connect-four": [..."4435326217"] };
const PAST_THE_OPENING = 9;

/** A rated game that has come so far, on a server of its own. */
async function ratedGame(kind, plies = PAST_THE_OPENING) {
  const api = await ownServer();
  const seats = await api.pair(await api.player("north"), await api.player("south"), {
    kind,
    rated: true,
  });
  let played = 0;
  const playOn = () => api.play(seats[played % 2], LINES[kind][played++]);
  while (played < plies) await playOn();
  const analyse = (request) => api.post("/v1/analysis", undefined, { kind, timeMs: 1, ...request });
  return { api, seats, playOn, analyse, moves: LINES[kind].slice(0, plies) };
}

const expectRefusal = (reply) =>
  expectProblem(reply, 409, "game_in_progress", /rated or tournament game/);
const mirrored = (cells) => cells.map((row) => row.toReversed());
const transposed = (cells) => cells.map((_, y) => cells.map((row) => row[y]));

it.each(Object.keys(LINES))(
  "refuses a position of %s while it stands, from past the opening until the end",
  async (kind) => {
    const { api, seats, playOn, analyse } = await ratedGame(kind, PAST_THE_OPENING - 1);
    const statuses = async () => {
      const replies = [8, 9, 10].map((plies) => analyse({ moves: LINES[kind].slice(0, plies) }));
      return (await Promise.all(replies)).map(({ status }) => status);
    };
    expect(await statuses()).toEqual([200, 200, 200]);
    await playOn();
    expect(await statuses()).toEqual([200, 409, 200]);
    await playOn();
    await api.restart();
    expect(await statuses()).toEqual([200, 200, 409]);
    await api.act(seats[0], "resign");
    expect(await statuses()).toEqual([200, 200, 200]);
  },
);

it.each(Object.keys(LINES))(
  "refuses it in %s under any symmetry, with the sides swapped, and under other rules",
  async (kind) => {
    const { api, seats, analyse, moves } = await ratedGame(kind);
    const { board, turn } = await api.read(seats[0]);
    const turned = [board.cells, board.cells.toReversed()].flatMap((cells) => [
      cells,
      transposed(cells),
    ]);
    const images = (kind === "othello" ? turned : [board.cells]).flatMap((cells) => [
      cells,
      mirrored(cells),
    ]);
    for (const cells of images) {
      for (const [pieces, mover] of [
        ["XO", turn],
        ["OX", 1 - turn],
      ]) {
        const rows = cells.map((row) => row.map((piece) => pieces[piece] ?? ".").join(""));
        expectRefusal(await analyse({ position: { rows, turn: mover } }));
      }
    }
    const lines = [4, 5].map((length) => ({ type: "line", length }));
    expectRefusal(
      await analyse({ moves, rules: kind === "othello" ? { autoPass: true } : { win: lines } }),
    );
  },
);

it("refuses a hint in a copy, the review of a copy, and a bot's move from there", async () => {
  const { api, playOn, moves } = await ratedGame("othello");
  const copy = await api.create({ kind: "othello", moves });
  const againstBot = () =>
    api.post("/v1/games", undefined, { kind: "othello", moves, players: [{}, { control: "bot" }] });
  expectRefusal(await api.get(`/v1/games/${copy.id}/analysis?timeMs=1`));
  await api.play(copy, copy.legalMoves[0]);
  await api.act(copy, "resign");
  const ask = () =>
    Promise.all([
      api.get(`/v1/games/${copy.id}/analysis?timeMs=1&ply=9`),
      api.get(`/v1/games/${copy.id}/review?timeMs=1`),
      againstBot(),
    ]);
  for (const reply of await ask()) expectRefusal(reply);

  await playOn();
  await playOn();
  expect((await ask()).map(({ status }) => status)).toEqual([200, 200, 201]);
});

it("refuses the position of an unrated tournament's game, and not that of a friendly one", async () => {
  const api = await ownServer();
  const moves = LINES["connect-four"].join("");
  const analyse = () =>
    api.post("/v1/analysis", undefined, { kind: "connect-four", moves, timeMs: 1 });
  await api.createRemote({ moves });
  expect((await analyse()).status).toBe(200);
  await (await openTournament(api, { openings: [moves] })).start();
  expectRefusal(await analyse());
});
