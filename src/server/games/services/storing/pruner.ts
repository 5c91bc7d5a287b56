import { deadlineAt } from "../../../../engine/game/game.ts";
import { ignoreApiError } from "../../../platform/api-error.ts";
import type { Pruned, Pruner, Pruning } from "../../../platform/pruning.ts";
import type { GameRecord } from "../../game-record.ts";
import { ALL_AUDIENCE, namingAudiencesOf, STAGES, type Stage } from "../../listings.ts";
import type { GameRepository } from "../../repository/game-repository.ts";
import type { BulkReader } from "../reading/bulk-reader.ts";
import type { GameStore } from "./game-store.ts";

/** Each is replayed and deleted with the event loop stopped. */
const GAMES_PER_STEP = 20;
const UNFINISHED = STAGES.filter((stage) => stage !== "finished");

/** Deletes the unfinished games that nobody has touched. */
export class GamePruner implements Pruner {
  constructor(
    private readonly repository: GameRepository,
    private readonly store: GameStore,
    private readonly bulk: BulkReader,
  ) {}

  async pruneSome({ idleSince, dryRun }: Pruning, after: string): Promise<Pruned> {
    const ids = await this.#idsAfter(after, [ALL_AUDIENCE], UNFINISHED);
    const next = ids[GAMES_PER_STEP - 1] ?? null;
    const idle = await this.#idleAmong(ids, idleSince);
    if (dryRun) return { count: idle.length, next };
    const outcomes = await Promise.all(
      idle.map((id) => this.#deleteIfIdle(id, idleSince).catch(ignoreApiError)),
    );
    return { count: outcomes.filter(Boolean).length, next };
  }

  /** @returns Whether pruning would take every game that names the player. */
  async takesAllOf(playerId: string, idleSince: number): Promise<boolean> {
    for (let after: string | undefined = ""; after !== undefined; ) {
      const ids: string[] = await this.#idsAfter(after, namingAudiencesOf(playerId), STAGES);
      if ((await this.#idleAmong(ids, idleSince)).length < ids.length) return false;
      after = ids[GAMES_PER_STEP - 1];
    }
    return true;
  }

  async #idsAfter(
    after: string,
    audiences: readonly string[],
    stages: readonly Stage[],
  ): Promise<string[]> {
    const ranges = audiences.flatMap((audience) =>
      stages.map((stage) => ({ audience, stage, after })),
    );
    const query = { ranges, kind: undefined, tag: undefined, order: "oldest" } as const;
    const rows = await this.repository.list({ ...query, limit: GAMES_PER_STEP });
    return rows.map(({ gameId }) => gameId);
  }

  async #idleAmong(ids: readonly string[], idleSince: number): Promise<string[]> {
    const keep = (record: GameRecord): string[] =>
      isIdle(record, idleSince) ? [record.game.id] : [];
    return (await this.bulk.readUncached(ids, keep)).flat();
  }

  /** It looks again under the game's lock, since a move may have come in. */
  async #deleteIfIdle(id: string, idleSince: number): Promise<boolean> {
    let deletes = false;
    await this.store.update(id, (record) => {
      deletes = isIdle(record, idleSince);
      return { events: [], deletes };
    });
    return deletes;
  }
}

/**
 * A game with a deadline ends by itself, and a tournament waits for its games. An imported game is a
 * record in somebody's archive, even without a result.
 */
function isIdle({ game }: GameRecord, idleSince: number): boolean {
  const { result, setup } = game;
  if (result || setup.imported || setup.tournament || deadlineAt(game) !== null) return false;
  return game.updatedAt < idleSince;
}
