// `flipdrop/engine`: the rules, notation and file formats, for Node and browsers.

export type { Board, BySeat, Cell, Piece, Seat } from "../engine/board.ts";
export type { KindName as Kind, RulesOptions } from "../engine/games.ts";
export { type GameOptions, LocalGame as Game, RulesError } from "../engine/local-game.ts";
export type { Notation } from "../engine/notation.ts";
export { type Random, seededRandom } from "../engine/random.ts";
export { type Move, PASS, type Position, type Result, type Rules } from "../engine/rules.ts";
export { toApiGame } from "./api-game.ts";
export { type BoardFormat, drawBoard } from "./boards.ts";
export {
  type FileFormat,
  type FileGames,
  type GameAnnotations,
  readGames,
  writeGames,
} from "./files.ts";
export { hasUsualRules, openingName } from "./openings.ts";
