import {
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
import type { PlayerEntry } from "../../players/index.ts";
import { IndexChanges } from "../index-changes.ts";
import { indexedGameOf } from "../indexed-game.ts";
import type { Audience, AudienceRepository } from "../repository/audiences.ts";
import type { IndexedGameRepository } from "../repository/indexed-games.ts";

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
  /** Whether this gives the subject an audience, and fills it. */
  readonly addsAudience?: boolean | undefined;
  /** The last game that has been dealt with, and the last that there was at the outset. */
  readonly after?: string | undefined;
  readonly through?: string | undefined;
}

/** Asks for the index to be emptied and filled again. A migration stores the same entry. */
const REBUILD = { type: "index-rebuild", subject: PUBLIC_AUDIENCE } as const;

type Entry = GameEntry | PlayerEntry | ReindexEntry | typeof REBUILD;

interface Dependencies extends Pick<Platform, "feed" | "log" | "slicer" | "now"> {
  readonly audiences: AudienceRepository;
  readonly indexedGames: IndexedGameRepository;
  readonly games: Games;
}

/**
 * Keeps the search index in step with the feed. It is the index's only writer, and the feed's cursor
 * lets one batch through at a time, so it can read the index outside the transaction that changes it.
 * Long work does one batch and adds the rest to the feed, so no search waits for all of it.
 */
export class Indexer {
  readonly #consumer: RunningConsumer;
  #hasLongWork = false;

  constructor(private readonly dependencies: Dependencies) {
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
        "index-rebuild",
      ],
      maxBatch: GAMES_PER_BATCH,
      // Any other entry stands for a whole batch of stored games, and so is the last of its batch.
      weigh: (entry) => ("game" in entry ? 1 : GAMES_PER_BATCH),
      isEager: () => this.#hasLongWork,
      prepare: async (entries) => {
        this.#hasLongWork = entries.some((entry) => !("game" in entry));
        const rows = await this.#prepare(entries);
        if (rows.length > 0) await dependencies.slicer.giveWay();
        return rows;
      },
    });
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
      if (!audience && playerId) await this.dependencies.audiences.request(fillingOf(playerId));
    }
    throw NOT_READY;
  }

  /** Says that a player is about to gain games. If they are many, each is then indexed as it comes, and not read back. */
  async expectGames(playerId: string, count: number): Promise<void> {
    if (count < GAMES_TO_INDEX_UNASKED || (await this.#find(playerId))) return;
    await this.dependencies.audiences.request(fillingOf(playerId));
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
    await this.dependencies.audiences.request(REBUILD);
    logOperatorAction(this.dependencies.log, "rebuild-index", {});
  }

  async #find(owner: string): Promise<Audience | undefined> {
    return (await this.dependencies.audiences.find([owner])).get(owner);
  }

  /**
   * A rebuild deletes the audiences, then empties the other tables, and then begins the public
   * audience again. Until then other entries are dropped, since each audience will read its games anew.
   */
  async #prepare(entries: readonly Entry[]): Promise<BulkRow[]> {
    const { audiences, indexedGames } = this.dependencies;
    const changed = entries.filter((entry) => "game" in entry);
    const task = entries.find((entry) => !("game" in entry));
    const refill = fillingOf(PUBLIC_AUDIENCE);
    if (task?.type === REBUILD.type) return [audiences.rowToDeleteAll(), feedRow(refill)];
    if (await this.#find(PUBLIC_AUDIENCE))
      return [...(await this.#index(changed, task)), ...rowsToFollow(task)];

    if (task?.subject !== PUBLIC_AUDIENCE || "after" in task) return [];
    const clearing = await indexedGames.rowsToClear();
    return clearing.length > 0 ? [...clearing, feedRow(refill)] : this.#index([], refill);
  }

  /** @param task - Asks for stored games too. After a ban or its lifting they are that player's. */
  async #index(changed: readonly GameEntry[], task: Entry | undefined): Promise<BulkRow[]> {
    const { audiences, indexedGames, games, slicer } = this.dependencies;
    const stored = task && (await this.#readStored({ ...task, type: "reindex" }));
    const latest = new Map(
      [...changed, ...(stored?.games ?? [])].map((each) => [each.subject, each]),
    );
    const owners = [...latest.values()].flatMap(({ game }) => ownersOf(game));
    const known = await audiences.find([PUBLIC_AUDIENCE, ...owners]);
    if (stored?.audience) known.set(stored.audience.owner, stored.audience);

    // A game gains owners and never loses one, so it can be in no audience but these.
    const concerned = [...latest.values()].filter(
      ({ game }) => mayBePublic(game) || ownersOf(game).some((owner) => known.has(owner)),
    );
    const shown = await games.presenter.shownSummaries(concerned.map(({ game }) => game));
    const places = concerned.flatMap(({ type, subject: gameId, game }, index) => {
      const current = type === "game-deleted" ? undefined : shown[index];
      const indexed = current && indexedGameOf(current);
      return [PUBLIC_AUDIENCE, ...ownersOf(game)].flatMap((owner) => {
        const audience = known.get(owner)?.number;
        const belongs = owner !== PUBLIC_AUDIENCE || current?.visibility === "public";
        return audience === undefined
          ? []
          : { audience, gameId, game: belongs ? indexed : undefined };
      });
    });
    const before = await indexedGames.find(places);
    const changes = await slicer.run(() => new IndexChanges(before, places));
    return [...indexedGames.rowsFor(changes), ...(stored?.rows ?? [])];
  }

  /** @returns The entry's next games, the audience that they fill, and the rows that record the progress. */
  async #readStored(
    entry: ReindexEntry,
  ): Promise<{ games: GameEntry[]; audience?: Audience; rows: BulkRow[] } | undefined> {
    const {
      audiences,
      games: { lists, bulk },
      now,
    } = this.dependencies;
    const { subject: owner, after, addsAudience } = entry;
    const known = await this.#find(owner);
    const isRepeatedRequest = addsAudience && known && after === undefined;
    if (isRepeatedRequest) return undefined;

    // Later games come by the feed. An import under way would otherwise be read a second time.
    const through = entry.through ?? (await lists.newestId(owner)) ?? "";
    const next = await lists.oldestIds({ playerId: owner }, GAMES_PER_BATCH, after);
    const ids = next.filter((id) => id <= through);
    const games = await bulk.readUncached(
      ids,
      ({ game }): GameEntry => ({ type: "game-changed", subject: game.id, game: summaryOf(game) }),
    );
    const isDone = ids.length < GAMES_PER_BATCH;
    const rest: ReindexEntry = {
      type: "reindex",
      subject: owner,
      addsAudience,
      after: ids.at(-1),
      through,
    };
    const rows = isDone ? [] : [feedRow(rest)];
    if (!addsAudience) return { games, rows };
    const number = known?.number ?? (await audiences.nextNumber());
    const audience = { owner, number, filledAt: isDone ? now() : null };
    return { games, audience, rows: [...rows, audiences.rowFor(audience)] };
  }
}

/** A ban or its lifting also concerns the games of others in which the player's words stand. */
function rowsToFollow(task: Entry | undefined): BulkRow[] {
  if (task?.type !== "player-banned" && task?.type !== "player-unbanned") return [];
  return [feedRow({ type: "reindex", subject: quotedAudience(task.subject) })];
}

/** An imported game can have been public before. */
function mayBePublic({ visibility, isImported }: GameSummary): boolean {
  return visibility === "public" || isImported;
}

function fillingOf(subject: string): ReindexEntry {
  return { type: "reindex", subject, addsAudience: true };
}
