import type { PositionText } from "../../engine/opening.ts";

/** The file conventions that are specific to one game. */
export interface Dialect {
  /** Its other names, in lower case and without spaces. */
  readonly aliases: readonly string[];
  /** What GTP controllers call it, besides its title. */
  readonly gtpNames?: readonly string[];
  /** Settings that only assist the players, and do not change the game. */
  readonly assistSettings: readonly string[];
  /** Matches the name of a program that misstates the results of finished games. */
  readonly misstatesResults?: RegExp;
  /** Reads any start position that its programs put in PGN's FEN tag; null for other text. */
  readFen?(fen: string): PositionText | null;
}
