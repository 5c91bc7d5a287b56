// A position's key is two words: for each side, the empty cells and those of its tokens that could
// still be part of a four. Positions that differ only in dead tokens share a key.
import { height, mirrored, width } from "./geometry";
import { cellsInFours } from "./lines";
import { hashOf } from "./table";

/** With more tokens than this, even a long run of searches seldom meets a position's mirror image. */
const MAX_TOKENS_TO_MIRROR = 16;

/** The results of `makeKey`. */
export let keyHash: u64 = 0;
export let keySecondWord: u64 = 0;

/** Sets `keyHash` and `keySecondWord` for the position with the `empties` cells in `empty`. */
// @inline
export function makeKey(mine: u64, theirs: u64, empty: u64, empties: i32): void {
  let first = cellsInFours(mine | empty) | empty;
  let second = cellsInFours(theirs | empty) | empty;
  if (width * height - empties <= MAX_TOKENS_TO_MIRROR) {
    const firstImage = mirrored(first);
    const secondImage = mirrored(second);
    if (firstImage < first || (firstImage === first && secondImage < second)) {
      first = firstImage;
      second = secondImage;
    }
  }
  keyHash = hashOf(first, second);
  keySecondWord = second;
}
