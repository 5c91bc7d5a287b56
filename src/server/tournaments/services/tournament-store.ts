import { LRUCache } from "lru-cache";
import { GAME_ID_PATTERN, type GameRecord, type Games } from "../../games/index.ts";
import { ApiError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { UnavailableError } from "../../platform/database/errors.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import { type Receipt, receiptFor } from "../../platform/idempotency/idempotency.ts";
import { KeyedMutex } from "../../platform/mutex.ts";
import type { Platform } from "../../platform/platform.ts";
import { StaleTournamentError, type TournamentRepository } from "../repository/tournaments.ts";
import { checkOrganiser, type Tournament } from "../tournament.ts";

/** In entrants, matches and games, each of which takes about 150 bytes. */
const MAX_CACHED_ITEMS = 100_000;
const ITEMS_PER_TOURNAMENT = 20;
const MAX_TRIES = 50;

const NO_SUCH_TOURNAMENT = new ApiError("not_found", "No tournament has that id. Check it.");

/** What a request makes of a tournament. */
export interface Decision {
  /** The same object if there is nothing to change. */
  readonly tournament: Tournament;
  /** Other rows for the same commit. */
  readonly rows?: readonly BulkRow[];
  /** Games for the same commit. */
  readonly newGames?: readonly GameRecord[];
}

/** Has the director look at the tournament whose id is `subject`. */
export interface Reminder {
  readonly type: "tournament-changed";
  readonly subject: string;
  /** Games that the tournament has dropped or ruled on, and that may not know it yet. */
  readonly games?: readonly string[] | undefined;
  /** A banned player, who is to be withdrawn. */
  readonly banned?: string;
}

/** @returns The row of the feed that has the director look at a tournament. */
export function reminderFor(id: string, games?: readonly string[]): BulkRow {
  const reminder: Reminder = { type: "tournament-changed", subject: id, games };
  return feedRow(reminder);
}

/**
 * @param games - Those that the change drops or rules on.
 * @returns The decision to store a change, and to have the director act on it.
 */
export function changed(tournament: Tournament, games?: readonly string[]): Decision {
  return { tournament, rows: [reminderFor(tournament.id, games)] };
}

/** The one way to read or change a tournament. Changes are stored under optimistic concurrency. */
export class TournamentStore {
  readonly #locks = new KeyedMutex();
  readonly #cache = new LRUCache<string, Tournament>({
    maxSize: MAX_CACHED_ITEMS,
    sizeCalculation: itemsIn,
  });

  constructor(
    private readonly platform: Pick<Platform, "database" | "now" | "receipts">,
    private readonly repository: TournamentRepository,
    private readonly creator: Games["creator"],
  ) {}

  /** @throws ApiError if there is no such tournament. */
  async get(id: string): Promise<Tournament> {
    const known = this.#cache.get(id);
    const read = (): Promise<Tournament | null> => this.repository.read(id, known);
    const found = known
      ? await this.platform.database.otherServers.confirm(known, read)
      : GAME_ID_PATTERN.test(id) && (await read());
    if (!found) throw NO_SUCH_TOURNAMENT;
    // If another version was cached during the read, it stays: it is the newer one, unless the database lost commits.
    if (found !== known && this.#cache.peek(id) === known) this.#cache.set(found.id, found);
    return found;
  }

  /**
   * Stores a new tournament, once for each `Idempotency-Key`.
   * @returns Its id, or that of the one that an earlier try stored.
   */
  add(receipt: Receipt | undefined, decide: () => Promise<Decision>): Promise<string> {
    const act = async (): Promise<string> => this.#commit(null, await decide(), receipt);
    return this.platform.receipts.once(receipt, act);
  }

  /**
   * Changes a tournament, once for each `Idempotency-Key`.
   * @param decide - Throws an ApiError to refuse. It is asked again, with a later version, if another writer was first.
   * @returns The tournament's id.
   */
  update(
    id: string,
    receipt: Receipt | undefined,
    decide: (tournament: Tournament) => Decision | Promise<Decision>,
  ): Promise<string> {
    const act = async (): Promise<string> => {
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const before = await this.get(id);
        try {
          return await this.#commit(before, await decide(before), receipt);
        } catch (error) {
          if (!(error instanceof StaleTournamentError)) throw error;
        }
      }
      throw new UnavailableError("the tournament keeps changing");
    };
    return this.#locks.run(id, () => this.platform.receipts.once(receipt, act));
  }

  /**
   * Like `update`, for a change that needs the organiser's powers.
   * @param request - All that was asked for, which a retry must repeat.
   */
  async updateAsOrganiser(
    caller: Caller,
    id: string,
    request: readonly unknown[],
    decide: (tournament: Tournament) => Decision | Promise<Decision>,
  ): Promise<void> {
    await this.update(id, receiptFor(caller, request), (tournament) => {
      checkOrganiser(tournament, caller);
      return decide(tournament);
    });
  }

  /**
   * Stores the next version in a transaction that does other work too.
   * @throws StaleTournamentError if another writer was first.
   */
  async save(transaction: Transaction, before: Tournament | null, next: Tournament): Promise<void> {
    const after = { ...next, version: (before?.version ?? 0) + 1 };
    // A commit can report a failure and still be stored, so the cached version can no longer be trusted.
    this.#cache.delete(after.id);
    await this.repository.save(transaction, before, after, this.platform.now());
    transaction.afterCommit(() => {
      if ((this.#cache.peek(after.id)?.version ?? 0) < after.version)
        this.#cache.set(after.id, after);
    });
  }

  /** Makes the next read of a tournament ask the database. */
  forget(id: string): void {
    this.#cache.delete(id);
  }

  async #commit(
    before: Tournament | null,
    { tournament, rows = [], newGames = [] }: Decision,
    receipt: Receipt | undefined,
  ): Promise<string> {
    // A request that changes nothing keeps its receipt too, or a late retry could undo a later change.
    if (tournament === before && !receipt) return tournament.id;
    const { database, receipts } = this.platform;
    await database.transaction(async (transaction) => {
      if (tournament !== before) await this.save(transaction, before, tournament);
      const allRows = [...rows, ...receipts.rowsFor(receipt, tournament.id)];
      await (newGames.length > 0
        ? this.creator.addArranged(transaction, newGames, allRows)
        : transaction.write(allRows));
    });
    return tournament.id;
  }
}

function itemsIn({ entrants, rounds, start }: Tournament): number {
  let items = ITEMS_PER_TOURNAMENT + entrants.length + 2 * (start?.openings.length ?? 0);
  for (const matches of rounds) for (const { legs } of matches) items += 1 + legs.length;
  return items;
}
