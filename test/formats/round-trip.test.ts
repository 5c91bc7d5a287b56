import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { writeBoard } from "../../src/engine/board-text.ts";
import { label } from "../../src/engine/label.ts";
import { nameOf } from "../../src/engine/players.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { WRITTEN_FORMATS } from "../../src/formats/files/registry.ts";
import { formatNamed, movesOf, playAtRandom, readFile } from "./support.ts";

const hostile = fc.constantFrom(
  ...'"\\[](){};#%* é名😀'.match(/./gu),
  "(;GM[2]",
  '[Event "',
  '{"format"',
  "CA[latin1]",
  "FF[4]",
);
const text = fc
  .oneof(fc.string({ unit: hostile, maxLength: 8 }), fc.string({ unit: "grapheme" }))
  .map((raw) => label.safeParse(raw).data)
  .filter((value) => !/^\?+$/.test(value));
const side = fc.integer({ min: 4, max: 12 });
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const shuffle = fc.record({ type: fc.constant("shuffle"), chance: fc.constantFrom(0, 0.3, 1) });
const games = {
  othello: some({
    size: fc.constantFrom(4, 6, 8, 10),
    misere: fc.boolean(),
    autoPass: fc.boolean(),
  }),
  "connect-four": some({
    width: side,
    height: side,
    win: fc.constantFrom([{ type: "line", length: 3 }], [{ type: "shape", rows: ["XX", "X."] }]),
    events: fc.array(shuffle, { maxLength: 3 }),
  }),
};

const played = fc
  .record({
    game: fc.oneof(
      ...Object.entries(games).map(([kind, rules]) =>
        fc.record({ kind: fc.constant(kind), rules: fc.oneof(fc.constant({}), rules) }),
      ),
    ),
    players: fc.tuple(fc.record({ name: text }), fc.record({ name: text })),
    tag: text,
    clock: fc.constantFrom(undefined, { perMove: 30 }, { initial: 20, increment: 0.5 }),
    skipped: fc.constantFrom(0, 0, 0, 3, 6),
    steps: fc.constantFrom(0, 1, 7, 30, 300, 300),
    whims: fc.constantFrom(0, 0.05, 0.4),
    seed: fc.nat(1e6),
  })
  .map(({ game, skipped, seed, steps, whims, ...rest }) => {
    const random = seededRandom(seed);
    const { board, turn } = playAtRandom(game, random, { steps: skipped }).game.position;
    const position = skipped ? { rows: writeBoard(board), turn } : undefined;
    return playAtRandom({ ...game, ...rest, position }, random, { steps, whims });
  });

const play = (game) => ({ kind: game.rules.kind, moves: movesOf(game), position: game.position });
const sheet = (game) => ({
  ...play(game),
  settings: { ...game.rules.settings, autoPass: undefined },
  result: game.result,
  names: game.players.map(nameOf),
  event: game.setup.imported?.event ?? game.setup.tag,
  date: game.setup.imported?.date ?? new Date(game.createdAt).toISOString().slice(0, 10),
});
const whole = (game) => ({
  ...sheet(game),
  settings: game.rules.settings,
  version: game.version,
  offer: game.offer,
  createdAt: game.createdAt,
  colors: game.players.map(({ color }) => color),
  clock: game.clock && { ...game.clock, turnStartedAt: undefined },
  line: game.line.map((moved) => ({ ...moved, clock: moved.clock?.remainingMs })),
});

const isOthelloSheet = ({ rules, result }) =>
  rules.kind === "othello" && result?.reason !== "aborted";
const EXPECTED = {
  json: { kept: whole, mustHold: () => true },
  pgn: { kept: sheet, mustHold: ({ rules }) => !rules.roll },
  ggf: {
    kept: (game) => ({
      ...sheet(game),
      names: game.players.map(nameOf).map((name) => name.replaceAll("[", "(").replaceAll("]", ")")),
      event: undefined,
    }),
    mustHold: isOthelloSheet,
  },
  sgf: { kept: sheet, mustHold: isOthelloSheet },
  transcript: {
    kept: (game) => ({ ...play(game), winner: game.result?.winner }),
    mustHold: ({ rules: { settings }, setup, line, result }) =>
      line.length > 0 &&
      result?.reason !== "aborted" &&
      !setup.position &&
      settings.size === 8 &&
      !settings.misere,
  },
};

describe("export, then import", () => {
  it.each(WRITTEN_FORMATS)("gives the same games in %s", (name) => {
    const { write, collection } = formatNamed(name);
    const { kept, mustHold } = EXPECTED[name];
    let held = 0;
    fc.assert(
      fc.property(fc.array(played, { minLength: 1, maxLength: 4 }), (records) => {
        const written = records.flatMap(({ game, log }) => {
          const text = write(game, log);
          if (!(text instanceof Refusal)) return [{ game, text }];
          expect([text.code, mustHold(game)]).toEqual(["unsupported_format", false]);
          return [];
        });
        if (written.length === 0) return;
        held += written.length;
        const { opening = "", separator = "", closing = "" } = collection;
        const file = readFile(opening + written.map(({ text }) => text).join(separator) + closing);
        expect([file.refusal, file.format, file.rejected]).toEqual([undefined, name, []]);
        expect(file.games.map(kept)).toEqual(written.map(({ game }) => kept(game)));
      }),
      { seed: 6, numRuns: 150, endOnFailure: true },
    );
    expect(held).toBeGreaterThan(80);
  });
});
