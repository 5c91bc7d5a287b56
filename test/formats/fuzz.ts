import { deepStrictEqual } from "node:assert";
import { expect } from "vitest";
import { replay } from "../../src/engine/game/evolve.ts";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { OTHELLO } from "../support/engine.ts";
import { READ_ONLY_SAMPLES } from "./samples.ts";
import { formatNamed, playAtRandom, readFile, wthorGames, wthorNames } from "./support.ts";

const FRAGMENTS = [
  ...'[](){}";:,.\\/*-+?#%\n\r\0 019éX',
  ...[
    "pass",
    "1-0",
    "34-30",
    "1e999",
    "-1",
    "null",
    "__proto__",
    "constructor",
    "(;GM[",
    "\ud800",
    "99999999999",
  ],
];

const HAND_WRITTEN = {
  transcript: ["1. f5 d6\n2. c3 d3\n0-1\n# next\n4,4,5,3\n", "f5\nd6\nc3\n\nd d e c 1-0"],
  pgn: ['[FEN "8/8/8/3pP3/3Pp3/8/8/8 w - -"]\n% a\n1... f4 {a} (1... e3 (d6)) 2. f3!? $1 ; b\n*'],
  ggf: [
    "1 (;GM[Othello]DT[947375357]TY[4r4]KM[0]RE[-2:t]BO[4 ---- -O*- -*O- ---- *]B[A2//7]W[A1/1/2];)",
  ],
  sgf: ["(;GM[2]CA[latin1]SZ[4:4]AB[aa:ab]AW[ba:bb]AE[dd]RE[B+R];B[ca](;W[];B[cb])(;W[tt]))"],
};

function samplesFor(name, random) {
  if (name === "wthor") {
    const games = wthorGames([
      { moves: OTHELLO.shortest, score: 64, black: 1 },
      { moves: "f5d6", score: 20 },
    ]);
    return [
      games,
      Buffer.concat([games, wthorNames(["???", "Zoé"], 20), wthorNames(["Open"], 26)]),
    ];
  }
  const format = formatNamed(name);
  if (!format) return READ_ONLY_SAMPLES[name].map((text) => Buffer.from(text));
  const players = [{ name: 'A "b" [c] \\' }, {}];
  const texts = [
    { kind: "othello", players },
    { kind: "othello", rules: { size: 4, misere: true, autoPass: true }, clock: { perMove: 9 } },
    { kind: "connect-four", tag: "cup", clock: { initial: 60, increment: 1 } },
    { kind: "connect-four", rules: { width: 4, height: 4, events: [{ type: "shuffle" }] } },
  ]
    .map((request) => playAtRandom(request, random, { steps: 14, whims: 0.2 }))
    .map(({ game, log }) => format.write(game, log))
    .filter((text) => !(text instanceof Refusal));
  return [...texts, texts.slice(0, 2).join(""), ...(HAND_WRITTEN[name] ?? [])].map((text) =>
    Buffer.from(text),
  );
}

function mutate(bytes, random) {
  const below = (limit) => Math.floor(random() * limit);
  const at = below(bytes.length);
  const elsewhere = below(bytes.length);
  const splice = (length, insert) =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(insert), bytes.subarray(at + length)]);
  return pick(
    [
      () => splice(1, [below(256)]),
      () => splice(1, [(bytes[at] + 1) % 256]),
      () => splice(1 + below(12), []),
      () => splice(below(2), pick(FRAGMENTS, random)),
      () => splice(0, pick(FRAGMENTS, random).repeat(below(40))),
      () => splice(below(8), bytes.subarray(elsewhere, elsewhere + below(80))),
      () => bytes.subarray(0, at),
    ],
    random,
  )();
}

/** Readers keep no state, so what has passed once need not be tried again. */
function once(known, key, work) {
  if (!known.has(key)) known.set(key, work());
  return known.get(key);
}

/** Feeds a reader damaged files. It may refuse any, but must not throw, and what it takes must hold. */
export function fuzz(name, runs) {
  const random = seededRandom(runs);
  const samples = samplesFor(name, random);
  for (const sample of samples) expect(readFile(sample, { format: name }).rejected).toEqual([]);

  // Most damage leaves a file's other games as they were.
  const positions = new Map();
  function read(bytes) {
    const { records, rejected, refusal } = readFile(bytes, { format: name });
    for (const { game, log } of records) {
      const json = JSON.stringify(log);
      const position = once(positions, json, () => {
        const stored = JSON.parse(json);
        const text = formatNamed("json").write(replay("id", stored), stored);
        return readFile(text).games[0]?.position;
      });
      // `expect` would take longer here than most readers do.
      deepStrictEqual(position, game.position);
    }
    return { imported: records.length, rejected: rejected.length, refused: refusal ? 1 : 0 };
  }

  const { stackTraceLimit } = Error;
  const outcomes = new Map();
  const seen = { imported: 0, rejected: 0, refused: 0 };
  for (let run = 0; run < runs; run++) {
    let bytes = pick(samples, random);
    for (let changes = 1 + (run % 3); changes > 0; changes--) bytes = mutate(bytes, random);
    const text = bytes.toString("latin1");
    try {
      // The libraries under the readers throw for most of these files, and stacks are dear.
      Error.stackTraceLimit = 0;
      const outcome = once(outcomes, text, () => read(bytes));
      for (const count in seen) seen[count] += outcome[count];
      // Recognition must survive it too, whichever reader it then picks.
      if (run % 4 === 0) readFile(bytes);
    } catch (cause) {
      throw new Error(`Run ${run} failed on ${JSON.stringify(text)}`, { cause });
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  }
  // Mutations that were all fatal, or all harmless, would show little.
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(runs / 100);
}
