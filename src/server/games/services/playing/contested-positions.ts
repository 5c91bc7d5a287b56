import type { Position, Rules } from "../../../../engine/rules.ts";
import { ApiError } from "../../../platform/api-error.ts";
import { boardKeyOf } from "../../board-key.ts";
import type { GameRepository } from "../../repository/game-repository.ts";

const IN_PLAY = new ApiError(
  "game_in_progress",
  "A rated or tournament game is being played in this position, so the server gives no help with it. Try again when that game has moved on.",
);

/** Keeps the server's search from the positions that stand in rated and tournament games. */
export class ContestedPositions {
  constructor(private readonly repository: GameRepository) {}

  /**
   * Only the board counts, since other rules or another mover could be chosen to give the same answer.
   * @throws ApiError if any of the positions stands in such a game, past its opening.
   */
  async check(rules: Rules, positions: readonly Position[]): Promise<void> {
    const keys = positions.flatMap(({ board }) => boardKeyOf(rules, board) ?? []);
    if (keys.length > 0 && (await this.repository.hasContestedBoard(keys))) throw IN_PLAY;
  }
}
