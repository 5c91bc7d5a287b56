import { LRUCache } from "lru-cache";
import { Mutex } from "../../../platform/mutex.ts";
import { extend, type GameRecord, recordOf } from "../../game-record.ts";
import { GAME_ID_PATTERN } from "../../ids.ts";
import type { GameRepository } from "../../repository/game-repository.ts";
import { EVENTS_PER_PAGE } from "../../repository/log-packing.ts";
import { EVENTS_PER_TAIL } from "../../repository/log-reader.ts";

const MAX_CACHE_BYTES = 24 * 2 ** 20;

/** Keeps the games in use in memory, and loads the others. A game that does not exist is null. */
export class GameCache {
  readonly #records = new LRUCache<string, GameRecord>({
    maxSize: MAX_CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
  });
  readonly #loading = new Map<string, Promise<GameRecord | null>>();
  readonly #longLoads = new Mutex();

  constructor(private readonly repository: GameRepository) {}

  /** @returns The game with everything that any server has acknowledged. */
  read(id: string): GameRecord | Promise<GameRecord | null> {
    const cached = this.#records.get(id);
    if (!cached) return this.#loadShared(id);
    return this.repository.otherServers.confirm(cached, () => this.catchUp(cached));
  }

  /**
   * Reads what the log has gained. It reads the last known event again too, since a crash or a
   * failover can take commits back, and other events may since have taken their versions.
   * @returns The game as the database has it.
   */
  async catchUp(known: GameRecord): Promise<GameRecord | null> {
    const { id, version } = known.game;
    const tail = await this.repository.logs.readTail(id, version - 1);
    const isIntact = tail && JSON.stringify(tail[0]) === JSON.stringify(known.log.at(-1));
    if (isIntact && tail.length < EVENTS_PER_TAIL)
      return this.remember(extend(known, tail.slice(1)));
    this.forget(id);
    return tail && this.#loadShared(id);
  }

  /** @returns The game from the database. It is not kept, and so pushes no game in play out. */
  async load(id: string): Promise<GameRecord | null> {
    const first = await this.repository.logs.readPage(id, 0);
    if (!first) return null;
    if (first.length < EVENTS_PER_PAGE) return recordOf(id, first);
    // Long logs load one at a time, and hold no page while they wait. That bounds their memory.
    return this.#longLoads.run(() => this.#loadByPage(id));
  }

  /** @returns Whether the game is in memory. */
  has(id: string): boolean {
    return this.#records.has(id);
  }

  /** @returns The record, or a later one of its game if that is in memory. */
  latest(record: GameRecord): GameRecord {
    const cached = this.#records.peek(record.game.id);
    return cached && cached.game.version >= record.game.version ? cached : record;
  }

  /**
   * Reads and commits can finish in either order, so a record never replaces a later one.
   * @returns The record that is now in memory.
   */
  remember(record: GameRecord): GameRecord {
    const latest = this.latest(record);
    this.#records.set(record.game.id, latest);
    return latest;
  }

  /** Makes the next read of a game ask the database. */
  forget(id: string): void {
    this.#records.delete(id);
  }

  /** Simultaneous readers share one replay. */
  async #loadShared(id: string): Promise<GameRecord | null> {
    if (!GAME_ID_PATTERN.test(id)) return null;
    const underWay = this.#loading.get(id);
    if (underWay) {
      // That load may have read the log before this call, and so before a commit that it must see.
      const loaded = await underWay;
      return loaded && this.catchUp(loaded);
    }
    // An id from a URL points into that URL, and would keep it in memory with the game.
    const loading = this.load(structuredClone(id))
      .then((record) => record && this.remember(record))
      .finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #loadByPage(id: string): Promise<GameRecord | null> {
    let record: GameRecord | undefined;
    while (true) {
      const page = await this.repository.logs.readPage(id, record?.game.version ?? 0);
      if (!page) return null;
      record = record ? extend(record, page) : recordOf(id, page);
      if (page.length < EVENTS_PER_PAGE) return record;
    }
  }
}
