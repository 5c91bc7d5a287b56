// What the search needs of a game. Every value is the mover's.

/** A guess stays within this, and with a random event to come it stands for a certain win. */
export const CERTAIN: i32 = 10_000;
/** A value beyond this is a proven win, and the excess says how soon it comes. */
export const WIN: i32 = 20_000;
export const INFINITE: i32 = 30_000;

/** A move fits a byte. In a list, its rank stands in the bits above. */
export const MOVE_BITS = 8;
export const NO_MOVE = (1 << MOVE_BITS) - 1;
/** More than any position has. */
export const MAX_MOVES = 96;
/** More than any game has, with its passes. */
export const MAX_PLIES = 256;

export const MAX_CELLS = 144;
/** The host writes a position here, row by row from the top: 0 for empty, 1 for the mover, 2 for the other. */
export const CELLS: usize = memory.data(MAX_CELLS);
export const MINE = 1;

/** A position that moves are played on and taken back from. */
export abstract class Game {
  /** The moves since the position that was loaded. */
  ply: i32 = 0;
  empties: i32 = 0;
  /** What `assess` has proven without a search. They meet when the game is decided. */
  lower: i32 = 0;
  upper: i32 = 0;
  /** Two independent hashes, from `hash`. */
  bucketHash: u64 = 0;
  checkHash: u64 = 0;
  /** The probability that no random event follows a move. */
  calm: f32 = 1;

  /** Takes the position from `CELLS`. */
  abstract load(): void;
  /** Sets `lower` and `upper`. It comes before `listMoves` and `evaluate`. */
  abstract assess(): void;
  /**
   * Writes the moves worth trying as 32-bit numbers, each with its rank.
   * @param onlyForced - Leaves the list empty if the position is quiet enough to evaluate.
   * @returns How many there are.
   */
  abstract listMoves(list: usize, onlyForced: bool): i32;
  abstract play(move: i32): void;
  abstract undo(move: i32): void;
  /** @returns A guess within `CERTAIN`. */
  abstract evaluate(): i32;
  /** @returns How early to try the move that has just been played: higher is sooner. */
  abstract promise(isSolving: bool): i32;
  /** Gives each word of the position to `mix`. */
  abstract hashWords(): void;
  /** Converts from the numbers that the rules give moves, and back. */
  abstract importMove(move: i32): i32;
  abstract exportMove(move: i32): i32;

  /** @returns Whether the last move has ended the game. Only a game with random events is asked. */
  isOver(): bool {
    return false;
  }

  /** @returns What the side that has just moved can expect if a random event follows. */
  luck(): i32 {
    return 0;
  }

  /** @returns How pressing a move is: 2 if it wins at once, 1 if it stops the opponent from doing so. */
  urgency(_move: i32): i32 {
    return 0;
  }

  hash(): void {
    this.bucketHash = 0;
    this.checkHash = 0;
    this.hashWords();
  }

  // @inline
  mix(word: u64): void {
    this.bucketHash = scramble(this.bucketHash + word, 0x9e3779b97f4a7c15);
    this.checkHash = scramble(this.checkHash ^ word, 0xd6e8feb86659fd93);
  }
}

/** @returns A number of which every bit depends on every bit of the word. */
// @inline
export function scramble(word: u64, odd: u64): u64 {
  const once = (word ^ (word >> 31)) * odd;
  return (once ^ (once >> 29)) * odd + odd;
}

/** @returns The value, or the nearer of the two limits. */
// @inline
export function clamp(value: i32, least: i32, most: i32): i32 {
  return min(max(value, least), most);
}
