// The kernel for every rule set that has none of its own. Its host is `src/search/variants/kernel.ts`.
// Moves cross as the rules number them.
import { DropGame } from "./drop-game";
import { Evaluation, FlipGame } from "./flip-game";
import { Game, NO_MOVE } from "./game";
import { setBoard } from "./placements";
import { clearHistory, searchMove } from "./search";
import { findEntry } from "./table";

export { nodesSearched, setNodesPerPoll, startMeter, wasStopped } from "../shared/meter";
export { DROP_WEIGHTS, readDropWeights } from "./drop-evaluation";
export { CELLS } from "./game";
export { addPattern, PATTERN_ROWS } from "./placements";
export { ageTable } from "./table";

const NONE_RECORDED = -2;

const dropGame = new DropGame();
const flipGame = new FlipGame();
let game: Game = dropGame;

/** @returns The address of so many bytes, which the host keeps for good. */
export function allocate(bytes: i32): usize {
  return heap.alloc(bytes);
}

/**
 * Changes to Connect Four. Its patterns are to be added next.
 * @param calm - The probability that no shuffle follows a move.
 */
export function useConnectFour(width: i32, height: i32, calm: f32): void {
  setBoard(width, height);
  dropGame.calm = calm;
  game = dropGame;
}

/** @param evaluation - The address of an `Evaluation`. */
export function useOthello(size: i32, isMisere: bool, evaluation: usize): void {
  flipGame.setRules(size, isMisere, changetype<Evaluation>(evaluation));
  game = flipGame;
}

/** Takes an unfinished position from `CELLS`. */
export function loadPosition(): void {
  game.load();
  clearHistory();
}

/** Plays a legal move for good. */
export function advance(move: i32): void {
  game.play(game.importMove(move));
}

/**
 * @param depth - The plies to look ahead after the move, or 255 to solve it.
 * @returns The move's value if that is between `alpha` and `beta`, or else a bound.
 */
export function probe(move: i32, depth: i32, alpha: i32, beta: i32): i32 {
  return searchMove(game, game.importMove(move), depth, alpha, beta);
}

/** @returns 2 if the move wins at once, 1 if it stops the opponent from doing so, else 0. */
export function urgency(move: i32): i32 {
  return game.urgency(game.importMove(move));
}

const FORCED: usize = memory.data(sizeof<i32>(), 4);

/** @returns The move that is forced, or that the table holds for the position; -2 if there is none. */
export function expectedMove(): i32 {
  game.assess();
  if (game.lower !== game.upper && game.listMoves(FORCED, true) > 0)
    return game.exportMove(load<i32>(FORCED) & NO_MOVE);
  game.hash();
  const entry = findEntry(game.bucketHash, game.checkHash);
  return entry === null || entry.move === NO_MOVE ? NONE_RECORDED : game.exportMove(entry.move);
}

/** @returns The address of the Othello position's features, for training. */
export function othelloFeatures(): usize {
  flipGame.assess();
  return flipGame.features();
}

/** @returns The Connect Four position's lead, for training. */
export function connectFourLead(): i32 {
  return dropGame.lead();
}
