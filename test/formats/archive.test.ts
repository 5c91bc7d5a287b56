import { describe, expect, it } from "vitest";
import { OTHELLO } from "../support/engine.ts";
import { movesOf, readFile, readGame } from "./support.ts";

const at = "2024-01-02T03:04:05.000Z";
const moved = (seat, move, more = {}) => ({ type: "moved", at, seat, move, ...more });
const archive = (fields) => ({
  format: "flipdrop",
  version: 1,
  kind: "connect-four",
  rules: {},
  players: [{}, {}],
  createdAt: at,
  events: [moved(0, "4")],
  ...fields,
});

/** A game on a small board in which the second move is said to leave this bottom row. */
const shuffledTo = (row, chances = [0.5]) =>
  archive({
    rules: { width: 4, height: 4, events: chances.map((chance) => ({ type: "shuffle", chance })) },
    position: { rows: ["....", "....", "....", "X..."], turn: 1 },
    events: [
      moved(
        1,
        "2",
        row && { happenings: [{ type: "shuffle", rows: ["....", "....", "....", row] }] },
      ),
    ],
  });

describe("imported JSON", () => {
  it("may be a list, lines, or laid out by hand", () => {
    const two = [archive({ players: [{ name: '}{"' }, {}] }), archive({ events: [] })];
    for (const text of [
      JSON.stringify(two),
      JSON.stringify(two, null, 2),
      two.map((game) => JSON.stringify(game)).join("\r\n"),
    ]) {
      expect(readFile(text).games.map(movesOf)).toEqual(["4", ""]);
    }
  });

  it.each([[[0.5]], [[1]], [[0.5, 1]], [[0, 0.5, 0.5]]])(
    "replays a shuffle at the chances %j",
    (chances) => {
      const { position, line } = readGame(JSON.stringify(shuffledTo("OX..", chances)));
      expect(position.board.cells.slice(12)).toEqual([1, 0, null, null]);
      expect(line[0].happenings[0].announcement).toMatch(/^Shuffle!/);
    },
  );

  const waiting = OTHELLO.blackMustPass.match(/../g).map((move, ply) => moved(ply % 2, move));
  it.each([
    ["a shuffle that changes the counts", shuffledTo("XX.."), /cannot have had that outcome/],
    ["a shuffle that moves to other cells", shuffledTo("X.O."), /cannot have had that outcome/],
    ["a shuffle that has no chance", shuffledTo("OX..", [0]), /cannot have had that outcome/],
    ["a shuffle that the rules lack", shuffledTo("OX..", []), /cannot have had that outcome/],
    ["a certain shuffle left out", shuffledTo(undefined, [1]), /cannot have had that outcome/],
    [
      "a move out of turn",
      archive({ events: [moved(1, "4")] }),
      /Event 1: It is not seat 1's turn/,
    ],
    ["an illegal move", archive({ events: [moved(0, "4"), moved(1, "8")] }), /Event 2: Column '8'/],
    [
      "a move after the end",
      archive({ events: [{ type: "resigned", at, seat: 0 }, moved(0, "4")] }),
      /already over/,
    ],
    [
      "a takeback of nothing",
      archive({ events: [{ type: "taken-back", at, seat: 0 }] }),
      /no move to take back/,
    ],
    [
      "an answer to no offer",
      archive({ events: [{ type: "declined", at, seat: 0, offer: "draw" }] }),
      /no draw on offer/,
    ],
    [
      "time from nowhere",
      archive({ clock: { perMove: 5 }, events: [moved(0, "4", { remainingMs: 5001 })] }),
      /more time/,
    ],
    [
      "a missing automatic pass",
      archive({ kind: "othello", rules: { autoPass: true }, events: waiting }),
      /is missing/,
    ],
    ["a false result", archive({ result: { winner: 0, reason: "connection" } }), /another result/],
    [
      "a seat for somebody else",
      archive({ players: [{ playerId: "x" }, {}] }),
      /players.0: There is no field 'playerId'/,
    ],
    ["a public game", archive({ visibility: "public" }), /no field 'visibility'/],
    ["a later version", archive({ version: 2 }), /Only version 1/],
    ["rules that do not exist", archive({ rules: { width: 99 } }), /rules.width/],
    [
      "an endless log",
      archive({ events: new Array(1801).fill({ type: "offered", at, seat: 0, offer: "draw" }) }),
      /^events: Too big/,
    ],
    ["other JSON", { name: "flipdrop" }, /^format: This is not/],
  ])("is rejected for %s", (_, game, detail) => {
    expect(readFile(JSON.stringify(game)).rejected[0]?.detail).toMatch(detail);
  });

  it("is rejected for rules that are nested without end", () => {
    const deep = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
    const text = JSON.stringify(archive({})).replace('"rules":{}', `"rules":${deep}`);
    expect(readFile(text).rejected[0].detail).toMatch(/nested too deeply/);
  });

  it("loses only the game that is cut short", () => {
    const line = JSON.stringify(archive({}));
    const { games, rejected } = readFile(`[\n${line}\n,${line.slice(0, 60)}\n,${line}\n]`);
    expect(games).toHaveLength(2);
    expect(rejected).toMatchObject([{ index: 1, line: 3, code: "unreadable_file" }]);
  });
});
