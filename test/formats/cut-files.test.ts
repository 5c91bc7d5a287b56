import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { OTHELLO } from "../support/engine.ts";
import { READ_ONLY_SAMPLES } from "./samples.ts";
import { formatNamed, movesOf, playAtRandom, readFile, wthorGames } from "./support.ts";

const summaries = (bytes, format) =>
  readFile(bytes, { format }).games.map((game) =>
    JSON.stringify([game.rules.kind, game.rules.settings, movesOf(game), game.result]),
  );

function expectNoNewGameFromCuts(content, format) {
  const bytes = Buffer.from(content);
  const whole = summaries(bytes, format);
  expect(whole).not.toEqual([]);
  for (let length = 0; length < bytes.length; length++) {
    const cut = summaries(bytes.subarray(0, length), format);
    expect(cut, String(bytes.subarray(0, length))).toEqual(whole.slice(0, cut.length));
  }
}

const played = fc
  .record({
    kind: fc.constantFrom("othello", "connect-four"),
    clock: fc.constantFrom(undefined, { perMove: 30 }),
    steps: fc.constantFrom(0, 7, 30, 100),
    whims: fc.constantFrom(0, 0.4),
    seed: fc.nat(1e6),
  })
  .map(({ seed, steps, whims, ...request }) =>
    playAtRandom({ ...request, tag: "Été" }, seededRandom(seed), { steps, whims }),
  );

describe("a file that is cut at any byte gives no game or result that the whole lacks", () => {
  it.each([
    ["pgn", 40],
    ["ggf", 10],
    ["sgf", 10],
    ["json", 3],
  ])("in exported %s", (name, numRuns) => {
    const { write, collection } = formatNamed(name);
    fc.assert(
      fc.property(fc.tuple(played, played), (records) => {
        const texts = records
          .map(({ game, log }) => write(game, log))
          .filter((text) => !(text instanceof Refusal));
        fc.pre(texts.length > 0);
        const { opening = "", separator = "", closing = "" } = collection;
        expectNoNewGameFromCuts(opening + texts.join(separator) + closing, name);
      }),
      { seed: 14, numRuns, endOnFailure: true },
    );
  });

  it.each([
    ["pgn", `[Event "a"]\n[Result "64-0"]\n${OTHELLO.shortest.replace(/../g, "$& ")}\n`],
    // The stump of the move number 4, or of the result, would be a winning column.
    ["pgn", '[Result "1-0"]\n1. 4 1 2. 4 1 3. 4 2 4. 5 4 1-0\n'],
    ["pgn", '[Result "1-0"]\n1. 1 2 2. 1 2 3. 1 2 1-0\n'],
    ["csv", `moves,result\n${OTHELLO.shortest},64-0\n`],
    ["csv", "result,moves\n0-1,f5d6c3\n1-0,4453\n"],
    ["othello-quest", READ_ONLY_SAMPLES["othello-quest"].join("\n")],
    ["connectx", READ_ONLY_SAMPLES.connectx.join("\n")],
    [
      "wthor",
      wthorGames([
        { moves: OTHELLO.shortest, score: 64 },
        { moves: "f5d6", score: 20 },
      ]),
    ],
  ])("in %s, case %#", (format, content) => expectNoNewGameFromCuts(content, format));
});
