// The exact Othello solver's CPU time, on positions from seeded games and, with CORPUS_DIR, on
// FFO problems. Peers that are given solve the same positions, and all scores must agree.
// It exits with 1 if Zebra takes less than 2.5 times as long on a set that the solver was not tuned on.
//   --zebra PATH/scrzebra  --lism PATH/docs/js/wrapper.js
//   --ffo 40-44  --positions 20  --empties 20  --seed 1

import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { countEmpties } from "../src/engine/board.ts";
import { readPosition } from "../src/engine/opening.ts";
import type { Random } from "../src/engine/random.ts";
import { seededRandom } from "../src/engine/random.ts";
import { assertAccepted } from "../src/engine/refusal.ts";
import type { Position } from "../src/engine/rules.ts";
import { budgetOf, randomOpening, rules, searcher } from "./support/othello.ts";
import { inProcess, lism, type Solver, zebra } from "./support/othello-peers.ts";
import { verdict } from "./support/targets.ts";

const OPENING_PLIES = 8;
const PLAYING_LEVEL = 6;
const MIN_ZEBRA_RATIO = 2.5;
/** The solver was tuned on these FFO problems, and on games that no seed here gives. */
const TUNED_FFO = { first: 40, last: 44 };

const { values: options } = parseArgs({
  options: {
    zebra: { type: "string" },
    lism: { type: "string" },
    ffo: { type: "string", default: "40-44" },
    positions: { type: "string", default: "20" },
    empties: { type: "string", default: "20" },
    seed: { type: "string", default: "1" },
  },
});
const [firstFfo = 1, lastFfo = firstFfo] = options.ffo.split("-").map(Number);

function playedPosition(empties: number, random: Random): Position {
  let position = randomOpening(OPENING_PLIES, random).end;
  while (!position.result && countEmpties(position.board) > empties) {
    position = rules.play(
      position,
      searcher.choose(position, PLAYING_LEVEL, budgetOf(), random),
    ).position;
  }
  return rules.legalMoves(position).length > 1 ? position : playedPosition(empties, random);
}

function ffoProblems(corpus: string): { position: Position; score: number }[] {
  return ["1-19", "20-39", "40-59"]
    .flatMap((set) =>
      readFileSync(join(corpus, `othello/fforum-${set}.obf`), "utf8")
        .trim()
        .split("\n"),
    )
    .slice(firstFfo - 1, lastFfo)
    .map((line) => {
      const [rows = "", mover, , score] = line.split(/[ ;:]+/);
      const position = assertAccepted(readPosition(rules, { rows, turn: mover === "X" ? 0 : 1 }));
      return { position, score: Number(score) };
    });
}

const flipdrop = inProcess((position) => searcher.analyse(position, budgetOf(), false));
const peers = new Map<string, Solver>();
if (options.zebra) peers.set("Zebra", zebra(options.zebra));
if (options.lism) peers.set("Lism", await lism(options.lism));

function compare(
  title: string,
  positions: readonly Position[],
  isUntuned: boolean,
  published?: readonly number[],
): void {
  const ours = flipdrop(positions);
  const runs = [
    ["Flipdrop", ours] as const,
    ...[...peers].map(([name, solve]) => [name, solve(positions)] as const),
  ];
  console.log(title);
  for (const [name, { scores, nodes, cpuSeconds }] of runs) {
    deepStrictEqual(scores, published ?? ours.scores, `${name} disagrees on a score.`);
    const ratio = cpuSeconds / ours.cpuSeconds;
    const missed = name === "Zebra" && isUntuned ? verdict(ratio >= MIN_ZEBRA_RATIO) : "";
    console.log(
      `  ${name.padEnd(8)} ${cpuSeconds.toFixed(2)} s (${ratio.toFixed(2)}×), ${(nodes / 1e6).toFixed(1)} M nodes${missed}`,
    );
  }
}

const random = seededRandom(Number(options.seed));
const played = Array.from({ length: Number(options.positions) }, () =>
  playedPosition(Number(options.empties), random),
);
compare(`${played.length} positions with ${options.empties} empty squares`, played, true);
if (process.env.CORPUS_DIR) {
  const problems = ffoProblems(process.env.CORPUS_DIR);
  compare(
    `FFO ${options.ffo}`,
    problems.map(({ position }) => position),
    firstFfo > TUNED_FFO.last || lastFfo < TUNED_FFO.first,
    problems.map(({ score }) => score),
  );
}
