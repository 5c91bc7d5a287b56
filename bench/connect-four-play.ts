// Plays Connect Four's top level from the empty board, moving first and moving second.
//   --games 10     games against each opponent, on each side
//   --time 1500    the most ms for a move (the server's figure)        --seed 1
//   --c4 PATH      the folder of the npm package @kenrick95/c4, to play its bot too
// Every move of the top level is judged afterwards by the solver, with no book and no time limit.
// Only the first few plies are left out, which the book's own test holds to published scores.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { orderedRoot, standardEngine } from "../scripts/connect-four-book/solving.ts";
import { rowsOf, SEATS, type Seat } from "../src/engine/board.ts";
import { pick, seededRandom } from "../src/engine/random.ts";
import type { Move, Position } from "../src/engine/rules.ts";
import { OUTCOME } from "../src/search/bounds.ts";
import { toBitboard } from "../src/search/connect-four/bitboard.ts";
import { searcherFor } from "../src/search/registry.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../src/search/searcher.ts";
import { standardRules as rules } from "./support/connect-four.ts";

type Player = (position: Position, game: number) => Move | Promise<Move>;

const FIRST_JUDGED_PLY = 8;
const JUDGE_TABLE_SIZE_BITS = 27;

const { values: flags } = parseArgs({
  options: {
    games: { type: "string", default: "10" },
    time: { type: "string", default: "1500" },
    seed: { type: "string", default: "1" },
    c4: { type: "string" },
  },
});
const random = seededRandom(Number(flags.seed));
const budget = { timeMs: Number(flags.time), interrupted: (): boolean => false };
const searcher = searcherFor(rules);
const judge = standardEngine(JUDGE_TABLE_SIZE_BITS);

async function loadC4(folder: string): Promise<Player> {
  const { BoardPiece, PlayerAi } = await import(pathToFileURL(join(folder, "dist/c4.js")).href);
  const tokens = [BoardPiece.PLAYER_1, BoardPiece.PLAYER_2];
  const { log } = console;
  return ({ board, turn }) => {
    const map = rowsOf(board).map((row) =>
      row.map((seat) => (seat === null ? BoardPiece.EMPTY : tokens[seat])),
    );
    // It logs every move that it makes.
    console.log = (): void => {};
    const move = new PlayerAi(tokens[turn], "c4").getAction({ map });
    console.log = log;
    return move;
  };
}

function givesAway(position: Position, move: Move): boolean {
  const root = orderedRoot(judge, toBitboard(position), Infinity);
  const played = root.candidates.filter((candidate) => candidate.move === move);
  root.solve(OUTCOME, played);
  root.solve(OUTCOME);
  return played.some(({ upper }) => Math.sign(upper) < Math.sign(root.bounds.lower));
}

async function playMatch(opponent: Player, seat: Seat): Promise<object> {
  const tally = { won: 0, drawn: 0, lost: 0, "given away": 0, "slowest move, CPU ms": 0 };
  for (let game = 0; game < Number(flags.games); game++) {
    let position = rules.start;
    for (let ply = 0; !position.result; ply++) {
      if (position.turn !== seat) {
        position = rules.play(position, await opponent(position, game)).position;
        continue;
      }
      const before = process.cpuUsage();
      const move = searcher.choose(position, MAX_LEVEL, budget, random);
      const { user, system } = process.cpuUsage(before);
      tally["slowest move, CPU ms"] = Math.max(
        tally["slowest move, CPU ms"],
        Math.round((user + system) / 1000),
      );
      if (ply >= FIRST_JUDGED_PLY && givesAway(position, move)) tally["given away"]++;
      position = rules.play(position, move).position;
    }
    const { winner } = position.result;
    if (winner === null) tally.drawn++;
    else tally[winner === seat ? "won" : "lost"]++;
  }
  return tally;
}

const opponents: Record<string, Player> = {
  "random play": (position) => pick(rules.legalMoves(position), random),
  "lower levels": (position, game) =>
    searcher.choose(position, MIN_LEVEL + (game % (MAX_LEVEL - MIN_LEVEL)), budget, random),
  ...(flags.c4 && { "@kenrick95/c4": await loadC4(flags.c4) }),
};

const rows: Record<string, object> = {};
for (const seat of SEATS) {
  for (const [name, opponent] of Object.entries(opponents)) {
    rows[`${seat === 0 ? "first" : "second"} against ${name}`] = await playMatch(opponent, seat);
  }
}
console.table(rows);
