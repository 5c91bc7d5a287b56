import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { useServer } from "../support/api.ts";

const api = useServer();
const bytesOf = (name) => readFileSync(join(process.env.CORPUS_DIR, "othello", name));
const upload = (...names) => new Flipdrop(api.url).importFile(Buffer.concat(names.map(bytesOf)));
const scoresOf = ({ games }) => games.map(({ result }) => result.score);

/** Each game's players, date, result and moves, as the server has stored them. */
async function stored(...names) {
  const { token } = await upload(...names);
  const games = JSON.parse(await new Flipdrop(api.url, { token }).exportGames());
  return games.map(({ players, date, result, events }) => ({
    players,
    date,
    result,
    moves: events.map(({ move }) => move),
  }));
}

describe("real files", () => {
  it.each([
    ["WTH_1977.wtb", 12],
    ["WTH_2021.wtb", 680],
    ["WTH_2024.wtb", 2891],
  ])("%s gives %i games with their scores", async (name, count) => {
    const bytes = bytesOf(name);
    const recorded = Array.from({ length: count }, (_, index) => bytes[16 + 68 * index + 6]);
    const report = await upload(name, "WTH.JOU", "WTH.TRN");
    expect(report.rejected).toEqual([]);
    expect(scoresOf(report)).toEqual(recorded.map((black) => [black, 64 - black]));
  });

  it.each([
    ["WTH_1977.pgn", 12],
    ["WTHOR-1977-r.pgn", 12],
    ["WTH_2021.pgn", 320],
  ])("%s gives %i games with their scores", async (name, count) => {
    const recorded = [...String(bytesOf(name)).matchAll(/Result "(\d+)-(\d+)"/g)];
    const report = await upload(name);
    expect([report.games.length, report.rejected]).toEqual([count, []]);
    expect(scoresOf(report)).toEqual(
      recorded.map(([, black, white]) => [Number(black), Number(white)]),
    );
  });

  it("has the same games of 1977 in both PGN files as in WTHOR", async () => {
    const original = await stored("WTH_1977.wtb", "WTH.JOU", "WTH.TRN");
    expect(original).toHaveLength(12);
    expect(await stored("WTH_1977.pgn")).toEqual(original);
    expect(await stored("WTHOR-1977-r.pgn")).toEqual(original);
  });

  it("has one drawn game, with its pass, in Edax's three formats", async () => {
    const [ggf] = await stored("edax-4.6-export.ggf");
    expect([ggf.result.score, ggf.moves.length, ggf.moves[58]]).toEqual([[32, 32], 61, "pass"]);
    for (const format of ["pgn", "sgf"]) {
      expect(await stored(`edax-4.6-export.${format}`)).toMatchObject([
        { moves: ggf.moves, result: ggf.result },
      ]);
    }
  });

  it("imports the server games, but for the one with komi", async () => {
    expect(scoresOf(await upload("nboard-test.ggf"))).toEqual([[32, 32]]);
    const report = await upload("nboard-test2.ggf");
    expect(scoresOf(report)).toEqual([
      [7, 9],
      [32, 32],
    ]);
    expect(report.rejected).toEqual([
      { index: 1, line: 2, code: "invalid_rules", detail: expect.stringContaining("komi") },
    ]);
  });
});
