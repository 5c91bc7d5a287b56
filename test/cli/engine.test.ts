import { describe, expect, it } from "vitest";
import { drawBoard, Game, writeGames } from "../../src/library/engine.ts";
import { solve } from "../../src/library/search.ts";
import { TimeControl } from "../../src/protocols/gtp/time-control.ts";
import { BEFORE_PASS, launch, runCommand } from "../support/engines.ts";
import { SHORTEST_OTHELLO } from "./play/support.ts";

async function talk(protocol, lines, ...flags) {
  const { status, out, error } = await runCommand(
    ["engine", "--protocol", protocol, ...flags],
    `${lines.join("\n")}\n`,
  );
  expect([status, error]).toEqual([0, ""]);
  return out;
}

describe("GTP", () => {
  const gtp = async (...lines) =>
    (await talk("gtp", lines, "--level", "3"))
      .split("\n\n")
      .slice(0, -1)
      .map((reply) => reply.trimEnd());
  const plays = (moves) => moves.map((move, ply) => `play ${"bw"[ply % 2]} ${move}`);

  it("opens a game as Quarry does", async () => {
    const replies = await gtp(
      "protocol_version",
      "name",
      "list_commands",
      "list_games",
      "set_game Reversi",
      "boardsize 8",
      "clear_board",
      "time_settings 0 1 0",
      "play black F5",
      "genmove white",
      "quit",
      "name",
    );
    expect(replies).toEqual([
      "= 2",
      "= Flipdrop",
      expect.stringMatching(/^= protocol_version\n(\S+\n)*genmove\n/),
      "= Othello\nReversi\nConnect Four",
      ...Array(5).fill("="),
      expect.stringMatching(/^= (F4|D6|F6)$/),
      "=",
    ]);
  });

  it("takes ids, remarks, tabs, blank lines and either case", async () => {
    expect(
      await gtp(
        "\ufeff7 known_command\tundo # why not\r",
        "",
        " # nothing",
        "8 PLAY B d3",
        "9 fly",
        "known_command fly",
      ),
    ).toEqual(["=7 true", "=8", "?9 unknown command", "= false"]);
  });

  it("refuses what it cannot do, and keeps its board", async () => {
    const replies = await gtp(
      "showboard",
      "play b a1",
      "play w e3",
      "play b pass",
      "play red d3",
      "play b",
      "boardsize 9",
      "set_game Go",
      "undo",
      "final_score",
      "genmove w",
      "showboard",
    );
    expect(replies.slice(1, -1)).toEqual([
      ...Array(3).fill("? illegal move"),
      ...Array(2).fill("? syntax error"),
      "? unacceptable size",
      "? unsupported game",
      "? cannot undo",
      "? cannot score",
      "? it is not white's turn",
    ]);
    expect(replies.at(-1)).toBe(replies[0]);
  });

  it.each([[[]], [["play b pass"]], [["genmove b"]]])(
    "plays on after a forced pass that is told by %j",
    async (pass) => {
      const replies = await gtp(
        ...plays(BEFORE_PASS),
        ...pass,
        "play w e3",
        "showboard",
        "undo",
        "reg_genmove w",
      );
      expect(replies.filter((reply) => reply.startsWith("?"))).toEqual([]);
      expect(replies.at(-3)).toMatch(/White played e3/);
      expect(replies.at(-1)).toMatch(/^= (E3|F6)$/);
      expect(replies.includes("= pass")).toBe(pass[0] === "genmove b");
    },
  );

  it("scores a finished game, and then only passes", async () => {
    expect(
      (await gtp(...plays(SHORTEST_OTHELLO), "genmove w", "play b pass", "final_score")).slice(-3),
    ).toEqual(["= pass", "=", "= B+64"]);
  });

  it("counts rows from the top, and does not skip the column I", async () => {
    const replies = await gtp(
      "boardsize 10",
      ...plays(["G6", "G5", "G4", "H5", "I6"]),
      "showboard",
    );
    expect(replies.filter((reply) => reply.startsWith("?"))).toEqual([]);
    expect(replies.at(-1)).toMatch(/Black played i6/);
  });

  it("keeps its own clocks between readings", () => {
    const fischer = new TimeControl(60, 0, 0);
    fischer.spend(0, 1500);
    expect([0, 1].map((seat) => fischer.clockOf(seat).leftMs)).toEqual([58_500, 60_000]);
    const canadian = new TimeControl(0, 10, 5);
    canadian.set(1, 3, 2);
    expect(canadian.clockOf(1)).toEqual({ leftMs: 1500, incrementMs: null });
    canadian.spend(1, 1000);
    canadian.spend(1, 1000);
    expect(canadian.clockOf(1).leftMs).toBe(2000);
    expect(new TimeControl(0, 1, 0).clockOf(0).leftMs).toBe(Infinity);
  });
});

describe("NBoard", () => {
  const setGame = (game) => `set game ${writeGames([game], "ggf").trim()}`;
  const nboard = async (...lines) =>
    (await talk("nboard", ["nboard 2", "set depth 2", ...lines], "--max-time", "0.3")).split("\n");
  const starting = (word, lines) => lines.filter((line) => line.startsWith(word));
  let late = Game.create("othello");
  while (late.moves.length < 50) late = late.play(late.legalMoves[0]);

  it("answers a request for a move, and leaves the playing of it to the window", async () => {
    const game = `(;GM[Othello]PC[NBoard]DT[2014-02-21 20:52:27 GMT]PB[a]PW[b]RE[+12]TI[15:00]TY[8]BO[8 ${"-".repeat(27)}O*------*O${"-".repeat(27)} *]B[F5/1.00/2.5];)`;
    const lines = await nboard(
      `set game ${game}`,
      "set contempt 1",
      "ping 1",
      "go",
      "go",
      "move D6/0.5/1",
      "go",
      "learn",
      "quit",
    );
    expect(lines.filter((line) => !line.startsWith("status"))).toEqual([
      "set myname Flipdrop",
      "pong 1",
      ...Array(2).fill(expect.stringMatching(/^=== (F4|D6|F6)\/\/[\d.]+$/)),
      expect.stringMatching(/^=== C[3-7]\//),
      "learned",
      "",
    ]);
  });

  it("writes a pass as PA, and reads one or does without", async () => {
    const game = setGame(Game.create("othello", { moves: BEFORE_PASS }));
    const moves = starting(
      "===",
      await nboard(game, "go", "move PA", "go", game, "move E3", "hint 1", "go"),
    );
    expect(moves.map((line) => line.slice(4, 6))).toEqual([
      "PA",
      expect.toBeOneOf(["E3", "F6"]),
      expect.any(String),
    ]);
  });

  it("hints at the best moves, with proven scores for the mover", async () => {
    const hints = starting("search", await nboard(setGame(late), "hint 2", "ping 1"));
    const { moves } = solve(late, { all: true });
    expect(hints.map((hint) => hint.split(" "))).toEqual(
      moves
        .slice(0, 2)
        .map(({ score }) => [
          "search",
          expect.stringMatching(/^([A-H]\d|PA)+$/),
          score.toFixed(2),
          "0",
          "100%",
        ]),
    );
  });

  it("gives up a long hint for a ping", async () => {
    const { child, sees } = launch(["engine", "--protocol", "nboard", "--max-time", "3600"]);
    child.stdin.write("nboard 2\nhint 4\n");
    await sees(/^search \w+ -?[\d.]+ 0 \d+$/m);
    child.stdin.write("ping 5\n");
    await sees(/pong 5\n$/);
  });

  it("analyses each position of a game, from Black's side", async () => {
    // Every position of so short a game is solved, however busy the machine is.
    const position = { rows: drawBoard(late, "rows"), turn: late.turn };
    const { best, score } = solve(late);
    const game = Game.create("othello", { position }).play(best);
    const out = await talk("nboard", [setGame(game), "analyze"], "--max-time", "60");
    expect(starting("analysis", out.split("\n"))).toEqual(
      [1, 0].map((ply) => `analysis ${ply} ${score.toFixed(2)}`),
    );
  });

  it("never answers for an earlier game after one that it cannot read", async () => {
    const lines = await nboard("move A1", "go", "set game nonsense", "go", setGame(late), "go");
    expect(starting("===", lines)).toHaveLength(1);
    expect(lines).toContainEqual(expect.stringMatching(/^status a1 flips nothing/));
  });
});

describe("line", () => {
  it("moves in a game that is given by its board or by its moves", async () => {
    const cells = [
      [null, null, null, null],
      [0, 1, null, null],
      [0, 1, null, null],
      [0, 1, null, null],
    ];
    const games = [
      { kind: "connect-four", moves: [..."171717"], timeMs: 1000 },
      {
        kind: "connect-four",
        rules: { width: 4, height: 4 },
        board: { cells },
        turn: 0,
        moves: [],
      },
    ];
    expect(
      await talk(
        "line",
        games.map((game) => JSON.stringify(game)),
      ),
    ).toBe("1\n1\n");
  });

  it("says what is wrong with a line, and ends", async () => {
    expect(await runCommand(["engine", "--protocol", "line"], "{}\n")).toMatchObject({
      status: 1,
      error: expect.stringMatching(/^kind: /),
    });
  });
});
