import { endingBy } from "../../../../engine/game/ending.ts";
import type { Change, Moment } from "../../../../engine/game/events.ts";
import { type Game, seatsOf, statusOf } from "../../../../engine/game/game.ts";
import { callingOff } from "../../../../engine/game/join.ts";
import { ignoreApiError } from "../../../platform/api-error.ts";
import type { Redactor } from "../../../players/index.ts";
import { namingAudiencesOf, STAGES } from "../../listings.ts";
import type { GameRepository } from "../../repository/game-repository.ts";
import type { PackedLogRepository } from "../../repository/packed-logs.ts";
import { peopleIn } from "../reading/redaction.ts";
import type { GameStore, Update } from "./game-store.ts";

/** Each is replayed and packed again with the event loop stopped. */
const GAMES_PER_STEP = 10;

/** Takes a deleted player out of games. A game leaves the player's lists as it is erased, so those hold what is left to do. */
export class GameEraser {
  constructor(
    private readonly repository: GameRepository,
    private readonly packed: PackedLogRepository,
    private readonly store: GameStore,
    private readonly redactor: Redactor,
  ) {}

  /**
   * Erases a few of the player's games, unfinished ones first.
   * @returns How many it has found, and how many of those it has erased. The others must be packed first.
   */
  async eraseSome(playerId: string): Promise<{ found: number; erased: number }> {
    const ids = await this.#nextGames(playerId);
    if (ids.length === 0) return { found: 0, erased: 0 };
    const packedVersions = await this.packed.versionsOf(ids);
    const erase = async (id: string): Promise<boolean> => {
      let isErased = false;
      await this.store.update(id, async ({ game }, now) => {
        await this.redactor.loadCurrent(peopleIn(game));
        const update = this.#decide(game, playerId, packedVersions.get(id), now);
        isErased = update !== null;
        return update ?? { events: [] };
      });
      return isErased;
    };
    const outcomes = await Promise.all(ids.map((id) => erase(id).catch(ignoreApiError)));
    return { found: ids.length, erased: outcomes.filter(Boolean).length };
  }

  async #nextGames(playerId: string): Promise<string[]> {
    const ranges = namingAudiencesOf(playerId).flatMap((audience) =>
      STAGES.map((stage) => ({ audience, stage, section: Number(stage === "finished") })),
    );
    const query = { ranges, kind: undefined, tag: undefined, order: "oldest" } as const;
    const rows = await this.repository.list({ ...query, limit: GAMES_PER_STEP });
    return [...new Set(rows.map(({ gameId }) => gameId))];
  }

  #decide(game: Game, playerId: string, packed: number | undefined, now: Moment): Update | null {
    if (this.#isAbandoned(game)) return { events: [], deletes: true };
    // The packing job may have read the old words already, and would store them again.
    if (game.result && game.version !== packed) return null;
    return { events: [...endingOf(game, playerId, now), { type: "erased", at: now.at, playerId }] };
  }

  /** Whether every person who has created or joined it is deleted. A game that was played here in a tournament belongs to all its entrants. */
  #isAbandoned({ setup, players }: Game): boolean {
    const seated = players.flatMap(({ playerId, joined }) => (joined && playerId) || []);
    const owners = [setup.creator, ...seated].filter((id) => id !== setup.app);
    const isShared = setup.tournament && !setup.imported;
    return !isShared && owners.every((id) => this.redactor.isDeleted(id));
  }
}

/** A game that the player has only created, or named, goes on without them. */
function endingOf(game: Game, playerId: string, now: Moment): Change[] {
  if (game.result || !game.players.some((player) => player.playerId === playerId)) return [];
  const [seat] = seatsOf(game, playerId);
  return seat === undefined || statusOf(game) === "waiting"
    ? [callingOff(game, now)]
    : [endingBy(game, "resigned", seat, now)];
}
