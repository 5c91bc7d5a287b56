// One principal-variation search for every game. At the depth `SOLVE` it neither reduces nor
// guesses, and so is the exact solver too.
import { countNode, stopped } from "../shared/meter";
import {
  CERTAIN,
  clamp,
  Game,
  INFINITE,
  MAX_MOVES,
  MAX_PLIES,
  MOVE_BITS,
  NO_MOVE,
  WIN,
} from "./game";
import { findEntry, storeEntry } from "./table";

export const SOLVE: i32 = 255;

/** Nearer the horizon, the table and a look at each move cost more than they save. */
const MIN_DEPTH_TO_LOOK = 3;
const MIN_EMPTIES_TO_LOOK = 6;
/** A move this late in the order is searched a ply less at first, and from twice as late two. */
const FIRST_REDUCED_MOVE = 3;
const FIRST_IN_ORDER: i32 = 1 << 22;
const MAX_HISTORY: i32 = 1 << 20;

const LIST_BYTES = MAX_MOVES * sizeof<i32>();
const LISTS: usize = memory.data(MAX_PLIES * LIST_BYTES, 4);
/** For each side and move, how much searching it has cut off. */
const HISTORY_BYTES = (2 * sizeof<i32>()) << MOVE_BITS;
const HISTORY: usize = memory.data(HISTORY_BYTES, 4);

/** Forgets which moves have done well. */
export function clearHistory(): void {
  memory.fill(HISTORY, 0, HISTORY_BYTES);
}

/**
 * @param depth - The plies to look ahead after the move.
 * @returns The move's value if that is between `alpha` and `beta`, or else a bound.
 */
export function searchMove(game: Game, move: i32, depth: i32, alpha: i32, beta: i32): i32 {
  game.play(move);
  const value =
    game.calm === 1 || game.isOver()
      ? -search(game, depth, -beta, -alpha)
      : expectedValue(game, depth, alpha, beta);
  game.undo(move);
  return value;
}

/** A chance node: the mean of the game going on as it stands, and of a random event. */
function expectedValue(game: Game, depth: i32, alpha: i32, beta: i32): i32 {
  const calm = game.calm;
  const luck = (f32(1) - calm) * f32(game.luck());
  if (calm === 0) return i32(luck);
  // The window in which the calm outcome brings the mean between alpha and beta.
  const low = i32(max<f32>(floor((f32(alpha) - luck) / calm), -f32(INFINITE)));
  const high = i32(min<f32>(ceil((f32(beta) - luck) / calm), f32(INFINITE)));
  let value = low >= CERTAIN ? CERTAIN : -CERTAIN;
  if (low < CERTAIN && high > -CERTAIN)
    value = clamp(-search(game, depth, -high, -low), -CERTAIN, CERTAIN);
  return i32(nearest(luck + calm * f32(value)));
}

function search(game: Game, depth: i32, alpha: i32, beta: i32): i32 {
  countNode();
  game.assess();
  if (game.lower >= beta || game.lower === game.upper) return game.lower;
  if (game.upper <= alpha) return game.upper;
  const list = LISTS + game.ply * LIST_BYTES;
  const count = game.listMoves(list, depth <= 0);
  if (count === 0) return clamp(game.evaluate(), game.lower, game.upper);
  // A forced move costs no depth.
  if (count === 1) return searchMove(game, load<i32>(list) & NO_MOVE, depth, alpha, beta);

  const isSolving = depth === SOLVE;
  const usesTable = !isSolving || game.empties >= MIN_EMPTIES_TO_LOOK;
  let recorded = NO_MOVE;
  if (usesTable) {
    game.hash();
    const entry = findEntry(game.bucketHash, game.checkHash);
    if (entry !== null) {
      // A win is proven at whatever depth it was found.
      const isDeepEnough = i32(entry.depth) >= depth;
      const lower: i32 = entry.lower;
      const upper: i32 = entry.upper;
      if (lower >= beta && (isDeepEnough || lower > WIN)) return lower;
      if (upper <= alpha && (isDeepEnough || upper < -WIN)) return upper;
      recorded = entry.move;
    }
  }
  const hash = game.bucketHash;
  const check = game.checkHash;
  const history = HISTORY + (game.ply & 1) * (HISTORY_BYTES / 2);
  const looksAtMoves = usesTable && depth >= MIN_DEPTH_TO_LOOK;
  const nextDepth = isSolving ? SOLVE : depth - 1;

  let best = -INFINITE;
  let bestMove = NO_MOVE;
  for (let tried = 0; tried < count && best < beta; tried++) {
    // The recorded move mostly settles it, so the others are ranked only once it has not.
    if (tried === 0 && recorded !== NO_MOVE) promote(list, count, recorded);
    else if (tried === i32(recorded !== NO_MOVE))
      rankMoves(game, list, tried, count, looksAtMoves ? 0 : history, isSolving);
    const move = takeBest(list, tried, count);
    const toBeat = max(alpha, best);
    let value = INFINITE;
    if (tried > 0) {
      const reduction = isSolving ? 0 : min(min(tried, depth) / FIRST_REDUCED_MOVE, 2);
      value = searchMove(game, move, nextDepth - reduction, toBeat, toBeat + 1);
      if (value > toBeat && reduction > 0)
        value = searchMove(game, move, nextDepth, toBeat, toBeat + 1);
    }
    if (tried === 0 || (value > toBeat && value < beta))
      value = searchMove(game, move, nextDepth, toBeat, beta);
    if (stopped) return 0;
    if (value > toBeat) bestMove = move;
    best = max(best, value);
  }

  if (best >= beta) {
    const count = history + bestMove * sizeof<i32>();
    store<i32>(count, min(load<i32>(count) + min(depth, game.empties), MAX_HISTORY));
  }
  if (usesTable)
    storeEntry(
      hash,
      check,
      depth,
      best > alpha ? best : -INFINITE,
      best < beta ? best : INFINITE,
      bestMove,
    );
  return best;
}

// @inline
function promote(list: usize, count: i32, move: i32): void {
  for (let at = list; at < list + count * sizeof<i32>(); at += sizeof<i32>()) {
    if ((load<i32>(at) & NO_MOVE) === move) store<i32>(at, (FIRST_IN_ORDER << MOVE_BITS) | move);
  }
}

/** Adds to each move's rank its count in `history` or, if that is 0, what a look at it promises. */
function rankMoves(
  game: Game,
  list: usize,
  from: i32,
  count: i32,
  history: usize,
  isSolving: bool,
): void {
  for (
    let at = list + from * sizeof<i32>();
    at < list + count * sizeof<i32>();
    at += sizeof<i32>()
  ) {
    const move = load<i32>(at) & NO_MOVE;
    let rank = 0;
    if (history !== 0) rank = load<i32>(history + move * sizeof<i32>());
    else {
      countNode();
      game.play(move);
      rank = game.promise(isSolving);
      game.undo(move);
    }
    store<i32>(at, load<i32>(at) + (rank << MOVE_BITS));
  }
}

/** @returns The highest-ranked move from the place `from` on, which gives that place up to the others. */
// @inline
function takeBest(list: usize, from: i32, count: i32): i32 {
  const first = list + from * sizeof<i32>();
  let best = first;
  for (let at = first + sizeof<i32>(); at < list + count * sizeof<i32>(); at += sizeof<i32>()) {
    if (load<i32>(at) > load<i32>(best)) best = at;
  }
  const move = load<i32>(best) & NO_MOVE;
  store<i32>(best, load<i32>(first));
  return move;
}
