import { setTimeout } from "node:timers/promises";
import { type GameEntry, type GameSummary, type Games, summaryOf } from "../../games/index.ts";
import { ApiError, ignoreApiError } from "../../platform/api-error.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import type { RunningConsumer } from "../../platform/feed/types.ts";
import type { Platform } from "../../platform/platform.ts";
import type { PlayerEntry } from "../../players/index.ts";
import { IndexChanges } from "../index-changes.ts";
import { type IndexedGame, indexedGameOf, ownersOf, PUBLIC } from "../indexed-game.ts";
import type { AudienceRepository, IndexedPlayer, ReindexEntry } from "../repository/audiences.ts";
import type { IndexedGameRepository } from "../repository/indexed-games.ts";
import type { PostingRepository } from "../repository/postings.ts";

/** SQLite writes a batch with the event loop stopped. */
const GAMES_PER_BATCH = 64;
/**
 * A player's own games are indexed from their first search on, so that bots and guests cost nothing.
 * Somebody who imports this many will search them, and is indexed at once.
 */
const GAMES_TO_INDEX_UNASKED = 100;
/** Each character of a new name is a row, and this many cost about as much as a game. */
const CHARACTERS_PER_GAME = 40;
const LONGEST_WAIT_MS = 10_000;

const NOT_READY = new ApiError("busy", "Games are still being indexed. Try again shortly.");

type Entry = GameEntry | PlayerEntry | ReindexEntry;

/** The repositories of the index. */
export interface IndexStore {
  readonly audiences: AudienceRepository;
  readonly indexedGames: IndexedGameRepository;
  readonly postings: PostingRepository;
}

interface Dependencies extends IndexStore, Pick<Platform, "feed" | "slicer" | "now"> {
  readonly games: Games;
}

/** The work of one batch of entries. */
interface Batch {
  /** The latest that is known of each game; null if it has been deleted. */
  readonly games: Map<string, GameSummary | null>;
  /** Players who are to have an audience, and those whose old games have now all been read. */
  readonly asking: Set<string>;
  readonly filled: Set<string>;
  /** What is left for later batches. */
  readonly remaining: ReindexEntry[];
}

/**
 * Keeps the search index in step with the feed. It is the index's only writer, and the feed's cursor
 * lets one batch through at a time, so it can read the index outside the transaction that changes it.
 */
export class Indexer {
  readonly #dependencies: Dependencies;
  readonly #consumer: RunningConsumer;
  #isReindexing = false;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
    this.#consumer = dependencies.feed.consume<Entry>({
      name: "search-index",
      types: [
        "game-changed",
        "game-challenged",
        "game-started",
        "game-finished",
        "game-imported",
        "game-deleted",
        "player-banned",
        "player-unbanned",
        "reindex",
      ],
      // Indexing a game twice changes nothing, so no entry is left to the backfill.
      backfill: { ...dependencies.games.backfill, types: [] },
      maxBatch: GAMES_PER_BATCH,
      weigh: (entry) => ("game" in entry ? weightOf(entry.game) : 1),
      isEager: () => this.#isReindexing,
      prepare: async (entries) => {
        const rows = await this.#rowsFor(await this.#read(entries));
        if (rows.length > 0) await dependencies.slicer.giveWay();
        return rows;
      },
    });
  }

  /**
   * @param playerId - Null for the public games.
   * @returns Their audience, once the index has every change that was stored before the call.
   * @throws ApiError if that takes too long.
   */
  async audienceOf(playerId: string | null): Promise<number> {
    const done = new AbortController();
    const { signal } = done;
    const timeout = setTimeout(LONGEST_WAIT_MS, null, { signal }).then(() =>
      Promise.reject(NOT_READY),
    );
    return Promise.race([this.#currentAudience(playerId, signal), timeout]).finally(() =>
      done.abort(),
    );
  }

  /** Says that a player is about to gain games. If they are many, each is then indexed as it comes, and not read back. */
  async expectGames(playerId: string, count: number): Promise<void> {
    if (count < GAMES_TO_INDEX_UNASKED) return;
    if ((await this.#dependencies.audiences.find([playerId])).size > 0) return;
    await this.#requestAudience(playerId);
    // An import needs no index, so it goes on though that is stuck.
    await this.#consumer.catchUp().catch(ignoreApiError);
  }

  async #currentAudience(playerId: string | null, signal: AbortSignal): Promise<number> {
    for (let isRequested = false; !signal.aborted; isRequested = true) {
      await this.#consumer.catchUp();
      if (playerId === null) return PUBLIC;
      const player = (await this.#dependencies.audiences.find([playerId])).get(playerId);
      if (player?.filledAt) return player.audience;
      if (!player && !isRequested) await this.#requestAudience(playerId);
    }
    throw NOT_READY;
  }

  #requestAudience(subject: string): Promise<void> {
    return this.#dependencies.audiences.request({ type: "reindex", subject, addsAudience: true });
  }

  async #read(entries: readonly Entry[]): Promise<Batch> {
    const batch: Batch = { games: new Map(), asking: new Set(), filled: new Set(), remaining: [] };
    const reindexings: ReindexEntry[] = [];
    for (const entry of entries) {
      const { type, subject } = entry;
      if ("game" in entry) batch.games.set(subject, type === "game-deleted" ? null : entry.game);
      else if (entry.type === "reindex") reindexings.push(entry);
      else reindexings.push({ type: "reindex", subject, addsAudience: false });
    }
    let room = GAMES_PER_BATCH;
    for (const entry of reindexings) {
      if (room > 0) room -= await this.#readStored(entry, batch);
      else batch.remaining.push(entry);
    }
    return batch;
  }

  /** @returns How many games it has added to the batch. */
  async #readStored(entry: ReindexEntry, batch: Batch): Promise<number> {
    const { lists, bulk } = this.#dependencies.games;
    const { subject: playerId, after, addsAudience } = entry;
    // Later games come by the feed. An import under way would otherwise be read a second time.
    const through = entry.through ?? (await lists.newestId(playerId)) ?? "";
    const ids = (await lists.oldestIds({ playerId }, GAMES_PER_BATCH, after)).filter(
      (id) => id <= through,
    );
    await bulk.readUncached(ids, ({ game }) => batch.games.set(game.id, summaryOf(game)));
    if (addsAudience) batch.asking.add(playerId);
    if (ids.length === GAMES_PER_BATCH)
      batch.remaining.push({ ...entry, after: ids.at(-1), through });
    else if (addsAudience) batch.filled.add(playerId);
    return ids.length;
  }

  async #rowsFor(batch: Batch): Promise<BulkRow[]> {
    const { indexedGames, postings, slicer, games } = this.#dependencies;
    const summaries = [...batch.games.values()].filter((game) => game !== null);
    const { indexed, rows } = await this.#audiencesFor(summaries, batch);
    // An imported game may have been public. Any other that nobody can search now is not in the index.
    const concerned = [...batch.games].filter(
      ([, game]) =>
        !game || isPublic(game) || game.isImported || ownersOf(game).some((id) => indexed.has(id)),
    );
    const shown = await games.presenter.shownSummaries(concerned.flatMap(([, game]) => game ?? []));
    const stored = await indexedGames.find(concerned.map(([id]) => id));

    const indexedAs = (game: GameSummary): IndexedGame | null => {
      const owners = ownersOf(game);
      const audiences = owners.flatMap((id) => indexed.get(id)?.audience ?? []);
      if (isPublic(game)) audiences.push(PUBLIC);
      return audiences.length > 0 ? indexedGameOf(game, audiences) : null;
    };
    const changed = concerned
      .map(([id, game]) => ({
        id,
        before: stored.get(id) ?? null,
        after: game && indexedAs(shown.shift() ?? game),
      }))
      .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
    if (changed.length > 0) await slicer.giveWay();
    const changes = new IndexChanges();
    for (const { id, before, after } of changed) {
      changes.replace(id, before, after);
      rows.push(indexedGames.rowFor(id, after));
    }
    this.#isReindexing = batch.remaining.length > 0;
    return rows.concat(await postings.rowsFor(changes), batch.remaining.map(feedRow));
  }

  /** Gives an audience to those who have asked for one, and has importers with many games ask. */
  async #audiencesFor(
    summaries: readonly GameSummary[],
    { asking, filled, remaining }: Batch,
  ): Promise<{ indexed: Map<string, IndexedPlayer>; rows: BulkRow[] }> {
    const { audiences, games, now } = this.#dependencies;
    const playerIds = [...new Set([...summaries.flatMap(ownersOf), ...asking])];
    const indexed = await audiences.find(playerIds);
    const importers = new Set(
      summaries.flatMap(({ isImported, creator }) => (isImported ? creator : [])),
    );
    const unasked = [...importers].filter((id) => !indexed.has(id) && !asking.has(id));
    const busy = await games.lists.playersWithAtLeast(GAMES_TO_INDEX_UNASKED, unasked);
    for (const subject of busy) remaining.push({ type: "reindex", subject, addsAudience: true });

    const rows: BulkRow[] = [];
    let last: number | undefined;
    for (const playerId of [...asking, ...busy]) {
      const known = indexed.get(playerId);
      if (!known) last = (last ?? (await audiences.lastAudience())) + 1;
      const filledAt = known?.filledAt ?? (filled.has(playerId) ? now() : null);
      const player = { playerId, audience: known?.audience ?? (last as number), filledAt };
      indexed.set(playerId, player);
      rows.push(audiences.rowFor(player));
    }
    return { indexed, rows };
  }
}

function isPublic({ visibility }: GameSummary): boolean {
  return visibility === "public";
}

function weightOf({ players: [first, second], event }: GameSummary): number {
  return Math.max(1, [first.name, second.name, event].join("").length / CHARACTERS_PER_GAME);
}
