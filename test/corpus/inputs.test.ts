// Small samples of what people save and paste.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { movesOf, readFile } from "../formats/support.ts";
import { expectProblem, useServer } from "../support/api.ts";

const api = useServer();
const bytesOf = (name) => readFileSync(join(process.env.CORPUS_DIR, "inputs", name));
const post = (name) => api.post("/v1/games", undefined, JSON.parse(String(bytesOf(name))));

const won = { result: { score: [64, 0] } };
const named = (...names) => ({
  players: [0, 1].map((seat) => (names[seat] ? { name: names[seat] } : {})),
});
const inPlay = (moves) => ({ moves, result: null });

it.each([
  ["zero-based.txt", { firstColumn: 0 }, [{ moves: "4415" }, { moves: "4455667" }]],
  ["named-openings.txt", {}, [inPlay("f5d6"), inPlay("f5f6e6")]],
  ["cp1252.sgf", { charset: "windows-1252" }, [named("Šimon", "O’Neil")]],
  ["sgf-bom-ca.sgf", {}, [named("Zoë")]],
  ["utf16.pgn", {}, [{ ...named("Zoë"), ...won }]],
  ["ansi.pgn", { charset: "latin1" }, [named("Zoë Müller", "René")]],
  ["xot.pgn", {}, [won]],
  ["csv.csv", {}, [won, won]],
  [
    "labelled.txt",
    {},
    [
      {
        ...named("North", "South"),
        ...won,
        setup: { imported: { event: "Club night", date: "2025" } },
      },
    ],
  ],
  ["position-line.obf", {}, [{ ...inPlay(""), position: { turn: 1 } }]],
  ["foreign-json.json", {}, [{ ...named("North", "South"), ...inPlay("f5d6c3") }]],
  ["sgf-resign.sgf", {}, [{ result: { winner: 0, reason: "resignation" } }]],
  ["pgn-footer.pgn", {}, [won]],
  ["title.pgn", {}, [won]],
  ["pasted-pgn.pgn", {}, [won]],
  ["tools/openings-named.txt", {}, ["f5d6c3", "f5f6e6f4", "f5d6c5"].map(inPlay)],
  ["tools/openings.pgn", {}, ["f5d6c3d3", "f5f6e6f4"].map(inPlay)],
  ["tools/utf8-no-ca.sgf", {}, [named("Zoë", "René")]],
  ["tools/signed-moves.txt", {}, [won, won]],
  ["tools/connect-four-cells.txt", {}, [{ moves: "4455336", result: { winner: 0 } }]],
  ["tools/mover-word.txt", {}, [{ ...inPlay(""), position: { turn: 1 } }]],
  ["tools/list-cell.csv", {}, [{ result: { winner: 0 } }, { result: { winner: 1 } }]],
])("reads %s with %j", (name, hints, expected) => {
  const { games, rejected, refusal } = readFile(bytesOf(name), hints);
  expect([refusal, rejected]).toEqual([undefined, []]);
  expect(games.map((game) => ({ ...game, moves: movesOf(game) }))).toMatchObject(expected);
});

it.each([
  ["zero-based.txt", "columns"],
  ["ansi.pgn", "undecodable"],
])("refuses %s without a hint", (name, fileFault) =>
  expect(readFile(bytesOf(name)).refusal.facts).toMatchObject({ fileFault }),
);

it("answers the bodies for a new game", async () => {
  expectProblem(await post("score-as-move.json"), 422, "illegal_move", /may be a score/);
  expectProblem(await post("uci-row.json"), 422, "invalid_position", /blank/);
  expect((await post("position-mover.json")).body).toMatchObject({ turn: 1, status: "playing" });
});

it.each(["L1_R1", "L1_R2", "L1_R3", "L2_R1", "L2_R2", "L3_R1"])(
  "plays no score of Pons's set %s",
  (set) => {
    const { games, rejected } = readFile(
      readFileSync(join(process.env.CORPUS_DIR, "connect-four", `Test_${set}`)),
    );
    expect([games.map(movesOf), rejected.length]).toEqual([[], 1000]);
  },
);
