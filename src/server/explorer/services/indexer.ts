import {
  ALL_AUDIENCE,
  type GameEntry,
  type GameSummary,
  type Games,
  ownersOf,
  PUBLIC_AUDIENCE,
  quotedAudience,
  summaryOf,
} from "../../games/index.ts";
import { ApiError, ignoreApiError } from "../../platform/api-error.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import type { FeedEntry, RunningConsumer } from "../../platform/feed/types.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import type { Platform } from "../../platform/platform.ts";
import type { PlayerEntry, Redactor } from "../../players/index.ts";
import { indexedGameOf } from "../indexed-game.ts";
import {
  DELETE_AUDIENCES,
  type IndexAudience,
  type IndexWriter,
  rowsToReplace,
  saveAudience,
} from "../repository/index-writer.ts";

/** SQLite writes a batch with the event loop stopped. */
const GAMES_PER_BATCH = 64;
/**
 * A player's own games are indexed from their first search on, so that bots and guests cost nothing.
 * Somebody who imports this many will search them, and is indexed at once.
 */
const GAMES_TO_INDEX_UNASKED = 100;
const LONGEST_WAIT_MS = 10_000;

const NOT_READY = new ApiError("busy", "Games are still being indexed. Try again shortly.");

/** Asks for the stored games in the list `subject`, such as a player's, to be indexed as they now stand. */
interface ReindexEntry extends FeedEntry {
  readonly type: "reindex";
  /** Whether the subject is to get an audience, which these games fill. */
  readonly addsAudience?: boolean | undefined;
  /** What is left to read: the games with ids above `after`, up to and including `through`. */
  readonly after?: string | undefined;
  readonly through?: string | undefined;
}

/** Asks for the index to be emptied and filled again. A migration stores the same entry. */
const REBUILD = { type: "index-rebuild", subject: PUBLIC_AUDIENCE } as const;

type Entry = GameEntry | PlayerEntry | ReindexEntry | typeof REBUILD;

/**
 * Keeps the search index in step with the feed. It is the index's only writer, and the feed's cursor
 * lets one batch through at a time, so it can read the index outside the transaction that changes it.
 * Long work, such as a rebuild, does one batch and then adds an entry for the rest to the feed, so no
 * search waits for all of it.
 */
export class Indexer {
  readonly #consumer: RunningConsumer;
  #hasLongWork = false;

  constructor(
    private readonly index: IndexWriter,
    private readonly games: Games,
    private readonly redactor: Redactor,
    private readonly platform: Pick<Platform, "feed" | "log" | "slicer" | "now">,
  ) {
    this.#consumer = platform.feed.consume<Entry>({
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
        "index-rebuild",
      ],
      maxBatch: GAMES_PER_BATCH,
      // An entry without a game, such as a ban, reads a whole batch of stored games, so it ends its batch.
      weigh: (entry) => ("game" in entry ? 1 : GAMES_PER_BATCH),
      isEager: () => this.#hasLongWork,
      prepare: async (entries) => {
        this.#hasLongWork = entries.some((entry) => !("game" in entry));
        const rows = await this.#prepare(entries);
        if (rows.length > 0) await platform.slicer.giveWay();
        return rows;
      },
    });
  }

  /** Changes whenever the index may have. It is up to date once `audienceOf` has answered. */
  get revision(): number {
    return this.#consumer.cursor;
  }

  /**
   * @param playerId - Null for the public games.
   * @returns The number of their audience, once it has every change that was stored before the call.
   * @throws ApiError if that takes too long, or the indexer is failing.
   */
  async audienceOf(playerId: string | null): Promise<number> {
    const owner = playerId ?? PUBLIC_AUDIENCE;
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (performance.now() < deadline) {
      await this.#consumer.catchUp();
      const audience = await this.#find(owner);
      if (audience?.filledAt) return audience.number;
      if (!audience && playerId) await this.index.request(fillingOf(playerId));
    }
    throw NOT_READY;
  }

  /** Call it before an import. A large one gives the player an audience first, so that its games are indexed as they come. */
  async expectGames(playerId: string, count: number): Promise<void> {
    if (count < GAMES_TO_INDEX_UNASKED || (await this.#find(playerId))) return;
    await this.index.request(fillingOf(playerId));
    await this.keepUp();
  }

  /**
   * Work that changes many games waits for this after each step. It then never gets ahead of the
   * index, and so leaves no backlog for other players' searches. It goes on if the indexer is stuck.
   */
  keepUp(): Promise<void> {
    return this.#consumer.catchUp().catch(ignoreApiError);
  }

  /** Has the index emptied and filled again from the stored games, in the background. */
  async rebuild(): Promise<void> {
    await this.index.request(REBUILD);
    logOperatorAction(this.platform.log, "rebuild-index", {});
  }

  async #find(owner: string): Promise<IndexAudience | undefined> {
    return (await this.index.findAudiences([owner])).get(owner);
  }

  /** A batch has changes to single games, and at most one task, which concerns many stored games. */
  async #prepare(entries: readonly Entry[]): Promise<BulkRow[]> {
    const changed = entries.filter((entry) => "game" in entry);
    const task = entries.find((entry) => !("game" in entry));
    const refill = fillingOf(PUBLIC_AUDIENCE);
    // A rebuild deletes the audiences, empties the other tables, and then fills the public audience.
    if (task?.type === REBUILD.type) return [DELETE_AUDIENCES, feedRow(refill)];
    if (!(await this.#find(PUBLIC_AUDIENCE))) {
      // Meanwhile all other entries are dropped, since each audience will read its games anew.
      if (task?.subject !== PUBLIC_AUDIENCE || "after" in task) return [];
      const clearing = await this.index.rowsToClear();
      return clearing.length > 0 ? [...clearing, feedRow(refill)] : this.#reindex(refill, []);
    }
    if (!task) return this.#index(changed);
    if (task.type === "reindex") return this.#reindex(task, changed);
    // A ban or its lifting changes the player's games, and those of others that quote the player.
    const own = await this.#reindex({ type: "reindex", subject: task.subject }, changed);
    return [...own, feedRow({ type: "reindex", subject: quotedAudience(task.subject) })];
  }

  /** @returns The rows that index the changed games and the task's next batch, and record its progress. */
  async #reindex(task: ReindexEntry, changed: readonly GameEntry[]): Promise<BulkRow[]> {
    const { lists, bulk } = this.games;
    const { subject: owner, after, addsAudience } = task;
    const known = await this.#find(owner);
    const isRepeatedRequest = addsAudience && known && after === undefined;
    if (isRepeatedRequest) return this.#index(changed);

    // Stop at the game that was newest when the task began. Later ones arrive through the feed.
    const through = task.through ?? (await lists.newestId(owner)) ?? "";
    const next = await lists.oldestIds({ playerId: owner }, GAMES_PER_BATCH, after);
    const ids = next.filter((id) => id <= through);
    const stored = await bulk.readUncached(
      ids,
      ({ game }): GameEntry => ({ type: "game-changed", subject: game.id, game: summaryOf(game) }),
    );
    const entries = [...changed, ...stored];
    const isDone = ids.length < GAMES_PER_BATCH;
    const rest = { type: "reindex", subject: owner, addsAudience, after: ids.at(-1), through };
    const progress = isDone ? [] : [feedRow(rest)];
    if (!addsAudience) return [...(await this.#index(entries)), ...progress];
    const number = known?.number ?? (await this.index.nextAudienceNumber());
    const audience = { owner, number, filledAt: isDone ? this.platform.now() : null };
    return [...(await this.#index(entries, audience)), ...progress, saveAudience(audience)];
  }

  /** @param filling - An audience that is stored in the same commit. */
  async #index(entries: readonly GameEntry[], filling?: IndexAudience): Promise<BulkRow[]> {
    const latest = [...new Map(entries.map((entry) => [entry.subject, entry])).values()];
    // The operator's audience has every game. Like a player's, it begins with the first search.
    const listsOf = (game: GameSummary): string[] => [ALL_AUDIENCE, ...ownersOf(game)];
    const owners = [...new Set(latest.flatMap(({ game }) => listsOf(game)))];
    const audiences = await this.index.findAudiences([PUBLIC_AUDIENCE, ...owners]);
    if (filling) audiences.set(filling.owner, filling);

    // Skip games that cannot be in any audience. An imported game is never skipped, since it may have been public.
    const concerned = latest.filter(
      ({ game }) =>
        game.visibility === "public" ||
        game.isImported ||
        listsOf(game).some((owner) => audiences.has(owner)),
    );
    const shown = await this.games.presenter.shownSummaries(concerned.map(({ game }) => game));
    const places = concerned.flatMap(({ type, subject: gameId, game }, index) => {
      const current = type === "game-deleted" ? undefined : shown[index];
      const indexed = current && indexedGameOf(current);
      return [PUBLIC_AUDIENCE, ...listsOf(game)].flatMap((owner) => {
        const audience = audiences.get(owner)?.number;
        if (audience === undefined) return [];
        const belongs =
          owner === PUBLIC_AUDIENCE
            ? current?.visibility === "public"
            : !this.redactor.isDeleted(owner);
        return { audience, gameId, game: belongs ? indexed : undefined };
      });
    });
    const removed = await this.index.findGames(places);
    const added = places.flatMap(({ game, ...place }) => (game ? { ...place, ...game } : []));
    return this.platform.slicer.run(() => rowsToReplace(removed, added));
  }
}

function fillingOf(subject: string): ReindexEntry {
  return { type: "reindex", subject, addsAudience: true };
}
