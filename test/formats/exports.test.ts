import { describe, expect, it } from "vitest";
import { OTHELLO } from "../support/engine.ts";
import { formatNamed, movesOf, readFile, readGame } from "./support.ts";

const convert = (text, format) => {
  const [{ game, log }] = readFile(text).records;
  return formatNamed(format).write(game, log);
};
const namesOf = ({ players }) => players.map(({ name }) => name);

describe("GGF", () => {
  it("is written with no event, no escapes and no mark for a draw", () => {
    const text = convert('[Event "Cup"][Black "Ann [NL]"][White "Bo\\\\"] f5 1/2-1/2', "ggf");
    expect(text).toContain("PB[Ann (NL)]PW[Bo\\]RE[+0.00]");
    expect(text).not.toContain("EV[");
    expect(readGame(text).result.reason).toBe("agreement");
  });

  it("is read without escapes, unless Flipdrop once wrote it with them", () => {
    expect(namesOf(readGame("(;GM[Othello]PB[Ann\\]PW[Bo]B[f5];)"))).toEqual(["Ann\\", "Bo"]);
    const early = "(;GM[Othello]PC[Flipdrop]EV[Cup]PB[Ann [NL\\]]PW[Bo\\\\]TY[8]RE[+0.00:s]B[f5];)";
    expect(namesOf(readGame(early))).toEqual(["Ann [NL]", "Bo\\"]);
  });
});

it.each(["pgn", "sgf", "transcript"])("leaves passes out of %s", (format) => {
  const text = convert(`${OTHELLO.blackMustPass}e3`, format);
  expect(text).not.toMatch(/pass|\[PA\]/);
  expect(movesOf(readGame(text))).toBe(`${OTHELLO.blackMustPass}passe3`);
});

it.each(["f5d6 0-1", "f5d6 40-24", "4453 1/2-1/2", OTHELLO.shortest])(
  "keeps the transcript %s",
  (text) => expect(convert(text, "transcript")).toBe(`${text}\n`),
);

it("keeps PGN's site, round and early score, also by way of JSON", () => {
  const json = convert('[Site "Paris"][Round "3"] f5 d6 40-24', "json");
  expect(convert(json, "pgn")).toMatch(/Site "Paris".*Round "3".*Result "40-24".* d6 40-24/s);
  expect(readFile(json.replace("[40,24]", "[24,40]")).rejected[0].detail).toMatch(/score 24-40/);
});
