// Times the Connect Four solver, without its book, on Pascal Pons's test sets in CORPUS_DIR.
// The published figures are against Christophe Steininger's solver, built with `-O3 -flto`. Each has a
// table of about 32 MB. Ours first runs on other positions, so that its code is compiled.
//   --sets L2_R2:1000,L1_R2:100,L1_R3:3   the sets, and how many positions from the top of each
//   --peer PATH   a solver that reads a line of moves and prints it with its score, as Pons's does
// Both solvers start each set with an empty table and keep it through the set. Neither is charged
// for starting up.
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { analyse } from "../src/search/connect-four/analysis.ts";
import { ConnectFourKernel } from "../src/search/connect-four/kernel.ts";
import { NO_LIMIT } from "../src/search/searcher.ts";
import {
  type Problem,
  positionAfter,
  readProblems,
  standardRules,
} from "./support/connect-four.ts";
import { randomGame } from "./support/random-games.ts";

const { values: flags } = parseArgs({
  options: {
    sets: { type: "string", default: "L2_R2:1000,L1_R2:100,L1_R3:3" },
    peer: { type: "string" },
  },
});

const WARM_UP_GAMES = 20_000;
const WARM_UP_PLIES = 24;
const WARM_UP = Array.from({ length: WARM_UP_GAMES }, () =>
  randomGame("connect-four", {}, Math.random),
)
  .filter((moves) => moves.length > WARM_UP_PLIES)
  .map((moves) => positionAfter(moves.slice(0, WARM_UP_PLIES).join("")));

function runOurs(problems: readonly Problem[]): { ms: number; nodes: number } {
  const engine = new ConnectFourKernel();
  engine.useBoard(standardRules.start.board.width, standardRules.start.board.height);
  const positions = problems.map(({ moves }) => positionAfter(moves));
  // The peers give a score, and no line.
  const budget = { ...NO_LIMIT, skipsLine: true };
  // Starting up: the code is compiled on other positions, and the table's memory is touched and emptied.
  for (const position of WARM_UP) analyse(engine, undefined, position, budget, false);
  engine.forget();
  const nodesBefore = engine.nodes;
  const before = process.cpuUsage();
  const scores = positions.map(
    (position) => analyse(engine, undefined, position, budget, false).score,
  );
  const { user, system } = process.cpuUsage(before);
  check("Flipdrop", problems, scores);
  return { ms: (user + system) / 1000, nodes: engine.nodes - nodesBefore };
}

/** Gives the CPU time in ms. Node does not report a child's, so the shell's `times` does. */
function runPeer(path: string, problems: readonly Problem[]): number {
  const input = problems.map(({ moves }) => `${moves}\n`).join("");
  const { stdout } = spawnSync("bash", ["-c", '"$0"; times', path], { input, encoding: "utf8" });
  const lines = stdout.trimEnd().split("\n");
  const scores = lines.map((line) => Number(line.split(" ")[1]));
  check(path, problems, scores);
  const times = [...(lines.at(-1) ?? "").matchAll(/(\d+)m([\d.]+)s/g)];
  return times.reduce(
    (ms, [, minutes, seconds]) => ms + 1000 * (60 * Number(minutes) + Number(seconds)),
    0,
  );
}

function check(solver: string, problems: readonly Problem[], scores: readonly number[]): void {
  const wrong = problems.find(({ score }, index) => score !== scores[index]);
  if (wrong) throw new Error(`${solver} did not score ${wrong.moves} as ${wrong.score}.`);
}

function measure(problems: readonly Problem[]): object {
  const each = (total: number): number => Number((total / problems.length).toPrecision(3));
  const { ms, nodes } = runOurs(problems);
  const ours = { positions: problems.length, "CPU ms each": each(ms), "nodes each": each(nodes) };
  if (!flags.peer) return ours;
  const peerMs = runPeer(flags.peer, problems) - runPeer(flags.peer, []);
  return {
    ...ours,
    "peer's ms each": each(peerMs),
    "times as fast": Number((peerMs / ms).toFixed(2)),
  };
}

const corpus = process.env.CORPUS_DIR;
if (corpus) {
  const rows = flags.sets.split(",").map((set) => {
    const [name, count = Infinity] = set.split(":");
    return [name, measure(readProblems(corpus, `Test_${name}`).slice(0, Number(count)))];
  });
  console.table(Object.fromEntries(rows));
} else {
  console.log("Skipped: set CORPUS_DIR to the folder that holds connect-four/Test_L2_R2.");
}
