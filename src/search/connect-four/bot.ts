import { pick, type Random } from "../../engine/random.ts";
import type { Move } from "../../engine/rules.ts";
import { EXACT, OUTCOME } from "../bounds.ts";
import type { Budget } from "../searcher.ts";
import type { Bitboard } from "./bitboard.ts";
import type { Book } from "./book.ts";
import type { ConnectFourKernel, Drop } from "./kernel.ts";
import type { Level } from "./levels.ts";
import { RootMoves } from "./root.ts";
import { inStages } from "./stages.ts";

const LOOKAHEAD_SHARE = 0.15;
/** The top level spends what a solver that does not finish leaves on looking further ahead. */
const SOLVER_SHARE = 0.85;
/** Once the outcome is safe, a little more work looks for the fastest win or the slowest loss. */
const MAX_POLISHING_NODES = 300_000;

/**
 * Chooses a bot's move.
 * @param engine - Set to the board's size.
 * @param book - Where the board has one and the level uses it.
 * @param board - An unfinished position.
 * @param random - Varies the play.
 */
export function chooseMove(
  engine: ConnectFourKernel,
  book: Book | undefined,
  board: Bitboard,
  { depth, noise, lapses = 0, solverNodes = 0 }: Level,
  budget: Budget,
  random: Random,
): Move {
  if (random() < lapses) return pick(engine.drops(board), random).move;
  const urgent = urgentDrops(engine, board);
  if (urgent.length > 0) return pick(urgent, random).move;
  const prepared = book?.get(board)?.moves ?? [];
  if (prepared.length > 0) return pick(prepared, random);

  if (budget.nodes !== undefined) engine.forget();
  const stage = inStages(budget, engine);
  const root = new RootMoves(engine, board, book);
  engine.allow(stage(LOOKAHEAD_SHARE), Infinity);
  root.deepen(depth);
  root.blur(noise, random);
  if (solverNodes === 0) return root.best.move;

  engine.allow(stage(SOLVER_SHARE), solverNodes);
  if (root.solve(OUTCOME)) {
    engine.allow(stage(1), Math.min(solverNodes, MAX_POLISHING_NODES));
    root.solve(EXACT);
  } else if (solverNodes === Infinity) {
    engine.allow(stage(1), Infinity);
    root.deepen(Infinity);
  }
  return root.best.move;
}

/** The moves that win at once, or failing those, the ones that stop the opponent from doing so. */
function urgentDrops(engine: ConnectFourKernel, board: Bitboard): Drop[] {
  const winning = engine.drops(board).filter(({ wins }) => wins);
  if (winning.length > 0) return winning;
  const passed = { ...board, mine: board.theirs, theirs: board.mine };
  return engine.drops(passed).filter(({ wins }) => wins);
}
