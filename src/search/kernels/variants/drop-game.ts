// Connect Four on any board, won by any placement. A move is the cell in which its token lands.
import { winLeaving } from "../shared/drop-scores";
import { BOTTOM_ROW, HALF_WIN_LEAD, threatWorth, weights, worthOf } from "./drop-evaluation";
import { CELLS, CERTAIN, Game, INFINITE, MAX_CELLS, MINE, MOVE_BITS, WIN } from "./game";
import {
  addCell,
  BLOCKER,
  COLUMN_BITS,
  countThrough,
  hasCell,
  height,
  lackIn,
  maskOf,
  placements,
  placementsThrough,
  SET_BYTES,
  sizeOf,
  TALLY_BYTES,
  tallyOf,
  UNTIMELY,
  usedBytes,
  WORD_BYTES,
  width,
} from "./placements";
import { shuffleValue } from "./shuffle";

/** In the order of moves, a threat that must be answered counts for this much. */
const FORCING = 600;

const EVEN_ROWS: u64 = 0x5555555555555555;
const ALL_CELLS: usize = memory.data(SET_BYTES, 8);

// Each ply has a frame, from the side of its mover. A threat is a cell that would complete a placement.
const OWN = 0;
const TAKEN = SET_BYTES;
const MY_THREATS = 2 * SET_BYTES;
const THEIR_THREATS = 3 * SET_BYTES;
/** These two are set by `assess`: where a token can land, and where without losing at once. */
const PLAYABLE = 4 * SET_BYTES;
const SAFE = 5 * SET_BYTES;
const MY_WORTH = 6 * SET_BYTES;
const THEIR_WORTH = MY_WORTH + sizeof<i32>();
const FRAME_BYTES = THEIR_WORTH + sizeof<i32>();
/** Loading a position takes up to two frames for each token. */
const FRAMES: usize = memory.data((2 * MAX_CELLS + 2) * FRAME_BYTES, 8);

/** Shuffles of positions with the same heights have the same value. A key is followed by that value. */
const LUCK_BITS = 12;
const LUCK_BYTES = 16;
const LUCKS: usize = memory.data(LUCK_BYTES << LUCK_BITS, 8);

// @inline
function playableIn(frame: usize, word: usize): u64 {
  return (load<u64>(frame + word, TAKEN) + BOTTOM_ROW) & load<u64>(ALL_CELLS + word);
}

/** @returns What all the placements of the empty board are worth to that side. */
function resetTallies(side: i32, timelyRows: u64): i32 {
  let worth = 0;
  for (let placement = 0; placement < placements; placement++) {
    let tally = sizeOf(placement);
    for (let word: usize = 0; word < usedBytes; word += WORD_BYTES)
      tally += UNTIMELY * i32(popcnt(load<u64>(maskOf(placement) + word) & ~timelyRows));
    store<i32>(tallyOf(placement, side), tally);
    worth += worthOf(tally);
  }
  return worth;
}

/** The board and the placements must have been set. */
export class DropGame extends Game {
  private frame: usize = FRAMES;
  /** Which of the tallies is the mover's: 0 or `TALLY_BYTES`. */
  private side: i32 = 0;
  /** The rows that are timely for the side that was on turn when the position was loaded. */
  private firstRows: u64 = 0;
  private isWon: bool = false;
  private isThreatened: bool = false;

  load(): void {
    memory.fill(ALL_CELLS, 0, SET_BYTES);
    memory.fill(LUCKS, 0, LUCK_BYTES << LUCK_BITS);
    memory.fill(FRAMES, 0, FRAME_BYTES);
    let empties = 0;
    for (let index = 0; index < width * height; index++)
      empties += i32(load<u8>(CELLS + index) === 0);
    this.firstRows = ((empties - height) & 1) === 0 ? EVEN_ROWS : ~EVEN_ROWS;
    store<i32>(FRAMES, resetTallies(0, this.firstRows), MY_WORTH);
    store<i32>(FRAMES, resetTallies(TALLY_BYTES, ~this.firstRows), THEIR_WORTH);
    this.frame = FRAMES;
    this.side = 0;
    this.empties = width * height;
    for (let index = 0; index < width * height; index++) {
      const cell = (index % width) * COLUMN_BITS + height - 1 - index / width;
      addCell(ALL_CELLS, cell);
      const piece = load<u8>(CELLS + index);
      if (piece === 0) continue;
      this.giveTurnTo(piece === MINE ? 0 : TALLY_BYTES);
      this.play(cell);
    }
    this.giveTurnTo(0);
    this.ply = 0;
  }

  assess(): void {
    const frame = this.frame;
    const empties = this.empties;
    let canWin = false;
    let blocks = 0;
    let hasSafeMove = false;
    for (let word: usize = 0; word < usedBytes; word += WORD_BYTES) {
      const playable = playableIn(frame, word);
      const theirs = load<u64>(frame + word, THEIR_THREATS);
      store<u64>(frame + word, playable, PLAYABLE);
      if ((playable & load<u64>(frame + word, MY_THREATS)) !== 0) canWin = true;
      if ((playable & theirs) !== 0) blocks += i32(popcnt(playable & theirs));
    }
    for (let word: usize = 0; word < usedBytes; word += WORD_BYTES) {
      const theirs = load<u64>(frame + word, THEIR_THREATS);
      const safe =
        load<u64>(frame + word, PLAYABLE) & (blocks > 0 ? theirs : ~theirs) & ~(theirs >> 1);
      store<u64>(frame + word, safe, SAFE);
      if (safe !== 0) hasSafeMove = true;
    }
    this.isThreatened = blocks > 0;

    if (this.isWon) this.bound(-winValue(empties), -winValue(empties));
    else if (empties === 0) this.bound(0, 0);
    else if (canWin) this.bound(winValue(empties - 1), winValue(empties - 1));
    else if (this.calm < 1) this.bound(-INFINITE, INFINITE);
    else if (blocks > 1 || !hasSafeMove) this.bound(-winValue(empties - 2), -winValue(empties - 2));
    else {
      // A side with no open placement can do no better than draw.
      const lower = load<i32>(frame, THEIR_WORTH) === 0 ? 0 : -winValue(empties - 4);
      this.bound(lower, load<i32>(frame, MY_WORTH) === 0 ? 0 : winValue(empties - 3));
    }
  }

  listMoves(list: usize, onlyForced: bool): i32 {
    if (onlyForced && !this.isThreatened) return 0;
    const frame = this.frame;
    let count = 0;
    for (let word: usize = 0; word < usedBytes; word += WORD_BYTES) {
      let cells = load<u64>(frame + word, SAFE);
      // A shuffle may undo any threat, so no move is sure to lose.
      if (this.calm < 1) {
        cells = load<u64>(frame + word, PLAYABLE);
        if (onlyForced) cells &= load<u64>(frame + word, THEIR_THREATS);
      }
      for (; cells !== 0 && !(onlyForced && count > 0); cells &= cells - 1) {
        const cell = i32(word) * 8 + i32(ctz(cells));
        store<i32>(list + count++ * sizeof<i32>(), (countThrough(cell) << MOVE_BITS) | cell);
      }
    }
    return count;
  }

  play(cell: i32): void {
    const before = this.frame;
    const side = this.side;
    this.isWon = hasCell(before + MY_THREATS, cell);
    this.turnFrame();
    const frame = this.frame;
    addCell(frame + TAKEN, cell);

    const filled = this.filledBy(side, cell);
    let gained = 0;
    let spoiled = 0;
    const end = placementsThrough(cell) + countThrough(cell) * sizeof<u16>();
    for (let at = placementsThrough(cell); at < end; at += sizeof<u16>()) {
      const placement = i32(load<u16>(at));
      const mine = load<i32>(tallyOf(placement, side));
      const theirs = load<i32>(tallyOf(placement, side ^ TALLY_BYTES));
      store<i32>(tallyOf(placement, side), mine - filled);
      store<i32>(tallyOf(placement, side ^ TALLY_BYTES), theirs + BLOCKER);
      gained += worthOf(mine - filled) - worthOf(mine);
      spoiled += worthOf(theirs);
      if (mine >= BLOCKER || lackIn(mine) !== 2) continue;
      for (let word: usize = 0; word < usedBytes; word += WORD_BYTES) {
        const threats =
          load<u64>(frame + word, THEIR_THREATS) | load<u64>(maskOf(placement) + word);
        store<u64>(frame + word, threats, THEIR_THREATS);
      }
    }
    for (let word: usize = 0; word < usedBytes; word += WORD_BYTES) {
      const empty = ~load<u64>(frame + word, TAKEN);
      store<u64>(frame + word, load<u64>(frame + word, MY_THREATS) & empty, MY_THREATS);
      store<u64>(frame + word, load<u64>(frame + word, THEIR_THREATS) & empty, THEIR_THREATS);
    }
    store<i32>(frame, load<i32>(frame, MY_WORTH) - spoiled, MY_WORTH);
    store<i32>(frame, load<i32>(frame, THEIR_WORTH) + gained, THEIR_WORTH);
    this.empties--;
    this.ply++;
  }

  undo(cell: i32): void {
    const side = this.side ^ TALLY_BYTES;
    const filled = this.filledBy(side, cell);
    const end = placementsThrough(cell) + countThrough(cell) * sizeof<u16>();
    for (let at = placementsThrough(cell); at < end; at += sizeof<u16>()) {
      const mine = tallyOf(load<u16>(at), side);
      const theirs = tallyOf(load<u16>(at), side ^ TALLY_BYTES);
      store<i32>(mine, load<i32>(mine) + filled);
      store<i32>(theirs, load<i32>(theirs) - BLOCKER);
    }
    this.frame -= FRAME_BYTES;
    this.side ^= TALLY_BYTES;
    this.isWon = false;
    this.empties++;
    this.ply--;
  }

  evaluate(): i32 {
    const lead = this.lead();
    return i32((i64(CERTAIN) * lead) / (abs(lead) + HALF_WIN_LEAD));
  }

  /** @returns The sum of the weights of the mover's features, less the other side's. */
  // @inline
  lead(): i32 {
    const frame = this.frame;
    const myRows = this.rowsOf(this.side);
    let lead = weights.tempo + load<i32>(frame, MY_WORTH) - load<i32>(frame, THEIR_WORTH);
    for (let word: usize = 0; word < usedBytes; word += WORD_BYTES) {
      const mine = load<u64>(frame + word, MY_THREATS);
      const theirs = load<u64>(frame + word, THEIR_THREATS);
      lead += threatWorth(mine, theirs, myRows) - threatWorth(theirs, mine, ~myRows);
    }
    return lead;
  }

  promise(_isSolving: bool): i32 {
    this.assess();
    if (this.lower === this.upper) return -this.lower;
    return FORCING * i32(this.isThreatened) - this.evaluate();
  }

  hashWords(): void {
    // No column's sum carries into the next, and each sum has only one way to come about.
    for (let word: usize = 0; word < usedBytes; word += WORD_BYTES)
      this.mix(load<u64>(this.frame + word, OWN) + load<u64>(this.frame + word, TAKEN));
  }

  importMove(column: i32): i32 {
    return (
      column * COLUMN_BITS + popcnt(i32(load<u16>(this.frame + TAKEN + column * sizeof<u16>())))
    );
  }

  exportMove(cell: i32): i32 {
    return cell / COLUMN_BITS;
  }

  isOver(): bool {
    return this.isWon || this.empties === 0;
  }

  luck(): i32 {
    const frame = this.frame;
    this.bucketHash = 0;
    let mine = 0;
    for (let word: usize = 0; word < usedBytes; word += WORD_BYTES) {
      store<u64>(frame + word, playableIn(frame, word), PLAYABLE);
      mine += i32(popcnt(load<u64>(frame + word, OWN)));
      this.mix(load<u64>(frame + word, TAKEN));
    }
    const known = LUCKS + usize(this.bucketHash >> (64 - LUCK_BITS)) * LUCK_BYTES;
    if (load<u64>(known) !== this.bucketHash) {
      store<u64>(known, this.bucketHash);
      store<i32>(
        known,
        shuffleValue(frame + PLAYABLE, mine, width * height - this.empties - mine),
        WORD_BYTES,
      );
    }
    return load<i32>(known, WORD_BYTES);
  }

  urgency(cell: i32): i32 {
    return hasCell(this.frame + MY_THREATS, cell)
      ? 2
      : i32(hasCell(this.frame + THEIR_THREATS, cell));
  }

  // @inline
  private rowsOf(side: i32): u64 {
    return side === 0 ? this.firstRows : ~this.firstRows;
  }

  /** @returns What a token of that side in the cell takes off its tallies. */
  // @inline
  private filledBy(side: i32, cell: i32): i32 {
    return 1 + UNTIMELY * i32((~this.rowsOf(side) >> cell) & 1);
  }

  // @inline
  private bound(lower: i32, upper: i32): void {
    this.lower = lower;
    this.upper = upper;
  }

  /** Goes on to a new frame with the same board, from the other side. */
  // @inline
  private turnFrame(): void {
    const before = this.frame;
    const frame = before + FRAME_BYTES;
    for (let word: usize = 0; word < usedBytes; word += WORD_BYTES) {
      const taken = load<u64>(before + word, TAKEN);
      store<u64>(frame + word, taken ^ load<u64>(before + word, OWN), OWN);
      store<u64>(frame + word, taken, TAKEN);
      store<u64>(frame + word, load<u64>(before + word, THEIR_THREATS), MY_THREATS);
      store<u64>(frame + word, load<u64>(before + word, MY_THREATS), THEIR_THREATS);
    }
    store<i32>(frame, load<i32>(before, THEIR_WORTH), MY_WORTH);
    store<i32>(frame, load<i32>(before, MY_WORTH), THEIR_WORTH);
    this.frame = frame;
    this.side ^= TALLY_BYTES;
  }

  private giveTurnTo(side: i32): void {
    if (this.side !== side) this.turnFrame();
  }
}

/** @returns The value of a win that leaves so many cells empty; 0 if the board fills up before. */
// @inline
function winValue(empties: i32): i32 {
  return empties < 0 ? 0 : WIN + winLeaving(empties);
}
