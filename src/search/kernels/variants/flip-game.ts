// Othello of any size, played to win or to lose. A move is a square, numbered as in `wide-board.ts`.
//
// A guess is a sum of learned weights: for the contents of each pattern, and for a few counts. A
// pattern's index is in balanced ternary, so that changing sides is a negation.
import { CELLS, clamp, Game, MAX_PLIES, MINE, MOVE_BITS } from "./game";
import {
  countSquares,
  flipsOf,
  legalMoves,
  SQUARE_NUMBERS,
  STRIDE,
  squareSet,
  widened,
} from "./wide-board";

/** Values are in eighths of a disc. */
const DISC = 8;
const PASS = 127;
const HOST_PASS = -1;

/** Eight patterns in four rotations, and then the counts. */
const PATTERN_FEATURES = 32;
const FEATURES = PATTERN_FEATURES + 5;
const INDICES_BYTES = PATTERN_FEATURES * sizeof<i16>();
const VECTOR_BYTES = 16;

/** The solver tries the moves that leave few replies first, and heeds the evaluation only from here up. */
const MIN_EMPTIES_TO_EVALUATE = 11;
const PER_REPLY = 3 * DISC;

/** What the host prepares once for each variant. `weights` holds one byte for each index of each table, phase after phase. */
@unmanaged
export class Evaluation {
  /** The address of 16-bit numbers: for each square and pattern, what an own disc there adds to the index. */
  placeValues!: usize;
  /** The address of 32-bit numbers: for each feature, where its weight for index 0 lies within a phase. */
  offsets!: usize;
  weights!: usize;
  phaseBytes!: i32;
  emptiesPerPhase!: i32;
}

/** The position at one ply, from the side of its mover. */
@unmanaged
class Frame {
  own!: v128;
  other!: v128;
  /** Set by `assess`. */
  moves!: v128;
  /** What the last move placed and turned over. */
  placed!: v128;
  flipped!: v128;
  /** Indices are brought up to date only for a position that is evaluated. */
  hasIndices!: bool;
}

const INDICES_AT = 96;
const FRAME_BYTES = INDICES_AT + FEATURES * sizeof<i16>() + 6;
const FRAMES: usize = memory.data(MAX_PLIES * FRAME_BYTES, VECTOR_BYTES);

/** `setRules` comes first. */
export class FlipGame extends Game {
  private size: i32 = 0;
  private sign: i32 = 1;
  private evaluation: Evaluation = changetype<Evaluation>(0);
  private squares: v128 = i64x2.splat(0);
  private corners: v128 = i64x2.splat(0);

  setRules(size: i32, isMisere: bool, evaluation: Evaluation): void {
    this.size = size;
    this.sign = isMisere ? -1 : 1;
    this.evaluation = evaluation;
    this.squares = i64x2.splat(0);
    this.corners = i64x2.splat(0);
    for (let index = 0; index < size * size; index++) {
      const square = squareSet(this.importMove(index));
      this.squares = v128.or(this.squares, square);
      if ((index % size) % (size - 1) === 0 && (index / size) % (size - 1) === 0)
        this.corners = v128.or(this.corners, square);
    }
  }

  load(): void {
    this.ply = 0;
    const frame = this.frame;
    memory.fill(FRAMES, 0, FRAME_BYTES);
    for (let index = 0; index < this.size * this.size; index++) {
      const piece = load<u8>(CELLS + index);
      const square = squareSet(this.importMove(index));
      if (piece === MINE) frame.own = v128.or(frame.own, square);
      else if (piece !== 0) frame.other = v128.or(frame.other, square);
    }
    this.empties = countSquares(this.empty);
    this.addDiscs(FRAMES + INDICES_AT, frame.own, 1);
    this.addDiscs(FRAMES + INDICES_AT, frame.other, -1);
    frame.hasIndices = true;
  }

  assess(): void {
    const frame = this.frame;
    const isFull = this.empties === 0;
    frame.moves = isFull ? i64x2.splat(0) : legalMoves(frame.own, frame.other, this.empty);
    if (
      v128.any_true(frame.moves) ||
      (!isFull && v128.any_true(legalMoves(frame.other, frame.own, this.empty)))
    ) {
      this.upper = this.size * this.size * DISC;
      this.lower = -this.upper;
      return;
    }
    // The empty squares go to whoever has more discs.
    const lead = countSquares(frame.own) - countSquares(frame.other);
    this.lower = this.sign * DISC * (lead + this.empties * (i32(lead > 0) - i32(lead < 0)));
    this.upper = this.lower;
  }

  listMoves(list: usize, onlyForced: bool): i32 {
    const moves = this.frame.moves;
    if (!v128.any_true(moves)) {
      store<i32>(list, PASS);
      return 1;
    }
    if (onlyForced) return 0;
    let count = 0;
    for (let half = 0; half < 2; half++) {
      for (let rest = halfOf(moves, half); rest !== 0; rest &= rest - 1) {
        const isCorner = (halfOf(this.corners, half) & rest & -rest) !== 0;
        const rank = isCorner ? this.sign * PER_REPLY : 0;
        store<i32>(
          list + count++ * sizeof<i32>(),
          (rank << MOVE_BITS) | (64 * half + i32(ctz(rest))),
        );
      }
    }
    return count;
  }

  play(move: i32): void {
    const before = this.frame;
    this.ply++;
    const frame = this.frame;
    const none = i64x2.splat(0);
    frame.placed = move === PASS ? none : squareSet(move);
    frame.flipped = move === PASS ? none : flipsOf(before.own, before.other, frame.placed);
    frame.own = v128.xor(before.other, frame.flipped);
    frame.other = v128.or(before.own, v128.or(frame.flipped, frame.placed));
    frame.hasIndices = false;
    this.empties -= i32(move !== PASS);
  }

  undo(move: i32): void {
    this.ply--;
    this.empties += i32(move !== PASS);
  }

  evaluate(): i32 {
    const evaluation = this.evaluation;
    const features = this.features();
    const weights =
      evaluation.weights + (this.empties / evaluation.emptiesPerPhase) * evaluation.phaseBytes;
    let sum = 0;
    for (let feature = 0; feature < FEATURES; feature++) {
      const table = weights + load<i32>(evaluation.offsets + feature * sizeof<i32>());
      sum += load<i8>(table + load<i16>(features + feature * sizeof<i16>()));
    }
    // A guess stays short of a wipe-out, so that a real one is preferred.
    const most = (this.size * this.size - 1) * DISC;
    return clamp(sum, -most, most);
  }

  /** @returns The address of the position's index into each table, as 16-bit numbers. It must have been assessed. */
  features(): usize {
    const frame = this.frame;
    const features = this.indicesOf(changetype<usize>(frame));
    const counts = features + INDICES_BYTES;
    const frontier = widened(this.empty);
    store<i16>(counts, countSquares(frame.moves));
    store<i16>(counts, countSquares(legalMoves(frame.other, frame.own, this.empty)), 2);
    store<i16>(counts, countSquares(v128.and(frame.own, frontier)), 4);
    store<i16>(counts, countSquares(v128.and(frame.other, frontier)), 6);
    store<i16>(counts, this.empties, 8);
    return features;
  }

  promise(isSolving: bool): i32 {
    this.assess();
    if (this.lower === this.upper) return -this.lower;
    const replies = countSquares(this.frame.moves);
    if (!isSolving) return -this.evaluate() - replies * DISC;
    return (this.empties < MIN_EMPTIES_TO_EVALUATE ? 0 : -this.evaluate()) - replies * PER_REPLY;
  }

  hashWords(): void {
    for (let half = 0; half < 2; half++) {
      this.mix(halfOf(this.frame.own, half));
      this.mix(halfOf(this.frame.other, half));
    }
  }

  importMove(move: i32): i32 {
    return move === HOST_PASS ? PASS : (move / this.size) * STRIDE + (move % this.size);
  }

  exportMove(move: i32): i32 {
    return move >= SQUARE_NUMBERS ? HOST_PASS : (move / STRIDE) * this.size + (move % STRIDE);
  }

  // @inline
  private get frame(): Frame {
    return changetype<Frame>(FRAMES + this.ply * FRAME_BYTES);
  }

  // @inline
  private get empty(): v128 {
    return v128.andnot(this.squares, v128.or(this.frame.own, this.frame.other));
  }

  private indicesOf(address: usize): usize {
    const frame = changetype<Frame>(address);
    const indices = address + INDICES_AT;
    if (frame.hasIndices) return indices;
    const before = this.indicesOf(address - FRAME_BYTES);
    for (let at = 0; at < INDICES_BYTES; at += VECTOR_BYTES)
      v128.store(indices + at, i16x8.neg(v128.load(before + at)));
    this.addDiscs(indices, frame.placed, -1);
    this.addDiscs(indices, frame.flipped, -2);
    frame.hasIndices = true;
    return indices;
  }

  private addDiscs(indices: usize, discs: v128, digit: i16): void {
    for (let half = 0; half < 2; half++) {
      for (let rest = halfOf(discs, half); rest !== 0; rest &= rest - 1) {
        const values = this.evaluation.placeValues + (64 * half + i32(ctz(rest))) * INDICES_BYTES;
        for (let at = 0; at < INDICES_BYTES; at += VECTOR_BYTES) {
          const added = i16x8.mul(v128.load(values + at), i16x8.splat(digit));
          v128.store(indices + at, i16x8.add(v128.load(indices + at), added));
        }
      }
    }
  }
}

// @inline
function halfOf(set: v128, half: i32): u64 {
  return half === 0 ? i64x2.extract_lane(set, 0) : i64x2.extract_lane(set, 1);
}
