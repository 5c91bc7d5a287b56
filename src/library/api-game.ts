import type { LocalGame } from "../engine/local-game.ts";
import { gameJson } from "../formats/api/game-json.ts";
import type { GameJson } from "../formats/api/game-schema.ts";

/** @returns The game as the API would show it, with its `moves`: for a frontend's own board, or a `line` engine. */
export function toApiGame(game: LocalGame): GameJson {
  return gameJson(game.state, {
    deadline: null,
    ratingChanges: undefined,
    playerId: undefined,
    include: "moves",
  });
}
