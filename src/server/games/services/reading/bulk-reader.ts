import type { Game } from "../../../../engine/game/game.ts";
import { Mutex } from "../../../platform/mutex.ts";
import { chunksOf } from "../../../platform/paging.ts";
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
    const wanted = ids.map((gameId) => ({ gameId }));
    return this.#readThroughCache(wanted, (record) => (record ? keep(record.game) : []));
  }

  /**
   * Reads games as they were at some version, through the cache.
   * @returns What `keep` gives for each, in order; null for a game that has been deleted.
   */
  readVersions<T>(
    wanted: readonly { readonly gameId: string; readonly version: number }[],
    keep: (game: Game) => T,
  ): Promise<(T | null)[]> {
    return this.#readThroughCache(wanted, (record, { version }) => [
      record && keep(gameAtVersion(record, version)),
    ]);
  }

  /** Like `readUncached`, with each game as that player may see it, or else anybody. */
  readShown<T>(
    ids: readonly string[],
    readerId: string | undefined,
    keep: (record: GameRecord) => T,
  ): Promise<T[]> {
    return this.readUncached(ids, keep, (records) =>
      this.presenter.shownRecords(records, readerId),
    );
  }

  /**
   * Reads games straight from the database, without pushing the games in play out of memory.
   * @param keep - Gives what to keep of a game.
   * @param prepare - Is given the games of each read first.
   */
  async readUncached<T>(
    ids: readonly string[],
    keep: (record: GameRecord) => T,
    prepare = async (records: GameRecord[]): Promise<GameRecord[]> => records,
  ): Promise<T[]> {
    const kept: T[] = [];
    for (const some of chunksOf(ids, GAMES_PER_BULK_READ)) {
      await this.#loading.run(async () => {
        const records = await Promise.all(some.map((id) => this.cache.load(id)));
        for (const record of await prepare(records.filter((each) => each !== null))) {
          // Only long games are worth a turn of the event loop each.
          const isLong = record.log.length >= EVENTS_PER_PAGE;
          kept.push(isLong ? await this.slicer.run(() => keep(record)) : keep(record));
        }
      });
    }
    return kept;
  }

  /** A change is in the feed a moment before it is in the cache, so an event may name a later version. */
  async #find(id: string, leastVersion = 0): Promise<GameRecord | null> {
    const cached = await this.store.find(id);
    if (!cached || cached.game.version >= leastVersion) return cached;
    const stored = await this.cache.load(id);
    if (stored) await this.presenter.load(stored.game);
    return stored;
  }

  async #readThroughCache<Wanted extends { readonly gameId: string; readonly version?: number }, T>(
    wanted: readonly Wanted[],
    keep: (record: GameRecord | null, wanted: Wanted) => T[],
  ): Promise<T[]> {
    const kept: T[] = [];
    const chunks = chunksOf(wanted, GAMES_PER_BULK_READ);
    for (const some of chunks) {
      const read = async (): Promise<T[]> => {
        const records = await Promise.all(
          some.map(({ gameId, version }) => this.#find(gameId, version)),
        );
        const keepAll = (): T[] =>
          some.flatMap((each, index) => keep(records[index] ?? null, each));
        return this.slicer.run(keepAll, chunks.length);
      };
      const areCached = some.every(({ gameId }) => this.cache.has(gameId));
      kept.push(...(await (areCached ? read() : this.#loading.run(read))));
    }
    return kept;
  }
}
