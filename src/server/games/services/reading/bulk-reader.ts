import type { Game } from "../../../../engine/game/game.ts";
import { Mutex } from "../../../platform/mutex.ts";
import type { TimeSlicer } from "../../../platform/time-slicer.ts";
import { type GameRecord, gameAtVersion } from "../../game-record.ts";
import { EVENTS_PER_PAGE } from "../../repository/log-packing.ts";
import type { GameCache } from "../storing/game-cache.ts";
import type { GameStore } from "../storing/game-store.ts";
import type { GamePresenter } from "./presenter.ts";

export const GAMES_PER_BULK_READ = 20;

/**
 * Reads many games for one request, a few at a time. Such requests take turns at loading, so that a
 * read of one game never waits behind more than one of them. A deleted game is left out.
 */
export class BulkReader {
  readonly #loading = new Mutex();

  constructor(
    private readonly store: GameStore,
    private readonly cache: GameCache,
    private readonly presenter: GamePresenter,
    private readonly slicer: TimeSlicer,
  ) {}

  /**
   * Reads games that are likely to be asked for again, through the cache.
   * @param keep - Gives what to keep of a game, if anything. Many whole games can be large.
   */
  readCached<T>(ids: readonly string[], keep: (game: Game) => T[]): Promise<T[]> {
    return this.#readThroughCache(ids, (record) => (record ? keep(record.game) : []));
  }

  /**
   * Reads games as they were at some version, through the cache.
   * @returns What `keep` gives for each, in order; null for a game that has been deleted.
   */
  readVersions<T>(
    wanted: readonly { readonly gameId: string; readonly version: number }[],
    keep: (game: Game) => T,
  ): Promise<(T | null)[]> {
    return this.#readThroughCache(
      wanted.map(({ gameId }) => gameId),
      (record, index) => [
        record &&
          keep(
            gameAtVersion(record, Math.min(wanted[index]?.version as number, record.game.version)),
          ),
      ],
    );
  }

  /**
   * Reads games straight from the database, without pushing the games in play out of memory.
   * @param keep - Gives what to keep of a game.
   */
  readUncached<T>(ids: readonly string[], keep: (record: GameRecord) => T): Promise<T[]> {
    return this.#readFromDatabase(ids, async (records) => records, keep);
  }

  /** Like `readUncached`, with each game as that player may see it, or else anybody. */
  readShown<T>(
    ids: readonly string[],
    readerId: string | undefined,
    keep: (record: GameRecord) => T,
  ): Promise<T[]> {
    return this.#readFromDatabase(
      ids,
      (records) => this.presenter.shownRecords(records, readerId),
      keep,
    );
  }

  async #readFromDatabase<T>(
    ids: readonly string[],
    prepare: (records: GameRecord[]) => Promise<GameRecord[]>,
    keep: (record: GameRecord) => T,
  ): Promise<T[]> {
    const kept: T[] = [];
    for (const some of chunksOf(ids)) {
      await this.#loading.run(async () => {
        const records = await Promise.all(some.map((id) => this.cache.load(id)));
        for (const record of await prepare(records.filter((each) => each !== null))) {
          // Only long games are worth a turn of the event loop each.
          kept.push(
            record.log.length < EVENTS_PER_PAGE
              ? keep(record)
              : await this.slicer.run(() => keep(record)),
          );
        }
      });
    }
    return kept;
  }

  async #readThroughCache<T>(
    ids: readonly string[],
    keep: (record: GameRecord | null, index: number) => T[],
  ): Promise<T[]> {
    const kept: T[] = [];
    const chunks = chunksOf(ids);
    for (const [chunk, some] of chunks.entries()) {
      const read = async (): Promise<T[]> => {
        const records = await Promise.all(some.map((id) => this.store.find(id)));
        return this.slicer.run(
          () =>
            records.flatMap((record, offset) => keep(record, chunk * GAMES_PER_BULK_READ + offset)),
          chunks.length,
        );
      };
      const areCached = some.every((id) => this.cache.has(id));
      kept.push(...(await (areCached ? read() : this.#loading.run(read))));
    }
    return kept;
  }
}

function chunksOf(ids: readonly string[]): string[][] {
  return Array.from({ length: Math.ceil(ids.length / GAMES_PER_BULK_READ) }, (_, index) =>
    ids.slice(index * GAMES_PER_BULK_READ, (index + 1) * GAMES_PER_BULK_READ),
  );
}
