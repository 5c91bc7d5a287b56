import type { Game } from "../../../../engine/game/game.ts";
import { rewindToPly } from "../../../../engine/game/history.ts";
import { fieldError } from "../../../platform/api-error.ts";
import type { TimeSlicer } from "../../../platform/time-slicer.ts";
import { type GameRecord, gameAtVersion } from "../../game-record.ts";
import type { GameStore } from "../storing/game-store.ts";

/** Where to look back to. Both may be given: a ply of an earlier version. */
export interface PointInGame {
  readonly version?: number | undefined;
  readonly ply?: number | undefined;
}

/** Reads one game, as it is or as it was. Each method throws an ApiError if there is no such game. */
export class GameReader {
  constructor(
    private readonly store: GameStore,
    private readonly slicer: TimeSlicer,
  ) {}

  /** @returns The game with everything that any server has acknowledged. */
  async get(id: string): Promise<Game> {
    return (await this.store.get(id)).game;
  }

  /** @returns The game with its log. */
  getRecord(id: string): Promise<GameRecord> {
    return this.store.get(id);
  }

  /** @throws ApiError if the game has not come so far. */
  async getAt(id: string, { version, ply }: PointInGame): Promise<Game> {
    const record = await this.store.get(id);
    const latest = record.game.version;
    if (version === undefined && ply === undefined) return record.game;
    if (version !== undefined && version > latest) {
      throw fieldError("version", `The game is at version ${latest}. Ask for that or less.`);
    }
    return this.slicer.run(() => gameAtPly(gameAtVersion(record, version ?? latest), ply));
  }
}

/**
 * @returns The game as it was after that many moves and passes.
 * @throws ApiError if it has not come so far.
 */
export function gameAtPly(game: Game, ply: number = game.line.length): Game {
  if (ply <= game.line.length) return rewindToPly(game, ply);
  throw fieldError(
    "ply",
    `At version ${game.version} the game is at ply ${game.line.length}. Ask for that or less.`,
  );
}
