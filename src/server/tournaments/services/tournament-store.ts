import { LRUCache } from "lru-cache";
import { GAME_ID_PATTERN } from "../../games/index.ts";
import { ApiError } from "../../platform/api-error.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import type { OtherServers, Transaction } from "../../platform/database/database.ts";
import { UnavailableError } from "../../platform/database/errors.ts";
import type { Receipt } from "../../platform/idempotency/idempotency.ts";
import type { ReceiptRepository } from "../../platform/idempotency/repository.ts";
import { KeyedMutex } from "../../platform/mutex.ts";
import { StaleTournamentError, type TournamentRepository } from "../repository.ts";
import type { Tournament } from "../tournament.ts";

/** In entrants, matches and games, each of which takes about 150 bytes. */
const MAX_CACHED_ITEMS = 100_000;
const MAX_TRIES = 50;

const NO_SUCH_TOURNAMENT = new ApiError("not_found", "No tournament has that id. Check it.");

/** What a request makes of a tournament. */
export interface Decision {
  /** The same object if there is nothing to change. */
  readonly tournament: Tournament;
  /** Other rows for the same commit. */
  readonly rows?: readonly BulkRow[];
}

/** The one way to read or change a tournament. Changes are stored under optimistic concurrency. */
export class TournamentStore {
  readonly #locks = new KeyedMutex();
  readonly #cache = new LRUCache<string, Tournament>({
    maxSize: MAX_CACHED_ITEMS,
    sizeCalculation: itemsIn,
  });

  constructor(
    private readonly repository: TournamentRepository,
    private readonly receipts: ReceiptRepository,
    private readonly otherServers: OtherServers,
  ) {}

  /** @throws ApiError if there is no such tournament. */
  async get(id: string): Promise<Tournament> {
    const known = this.#cache.get(id);
    const read = (): Promise<Tournament | null> => this.repository.read(id, known);
    const found = known
      ? await this.otherServers.confirm(known, read)
      : GAME_ID_PATTERN.test(id) && (await read());
    if (!found) throw NO_SUCH_TOURNAMENT;
    // Unless the database has lost commits, a version that went into memory meanwhile is the later one.
    if (found !== known && this.#cache.peek(id) === known) this.#cache.set(found.id, found);
    return found;
  }

  /**
   * Stores a new tournament, once for each `Idempotency-Key`.
   * @returns It, or the one that an earlier try stored.
   */
  async add(receipt: Receipt | undefined, decide: () => Promise<Decision>): Promise<Tournament> {
    return this.get(
      await this.once(receipt, async () => this.#commit(null, await decide(), receipt)),
    );
  }

  /**
   * Runs work unless a request with the same `Idempotency-Key` has been stored.
   * @param act - Stores the receipt by way of `add` or `update`, and gives the tournament's id.
   * @throws ApiError if the key was used for another request.
   */
  once(receipt: Receipt | undefined, act: () => Promise<string>): Promise<string> {
    return this.receipts.once(receipt, act);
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
    return this.#locks.run(id, () => this.once(receipt, act));
  }

  /**
   * Stores the next version in a transaction that does other work too.
   * @throws StaleTournamentError if another writer was first.
   */
  async save(
    transaction: Transaction,
    before: Tournament | null,
    changed: Tournament,
  ): Promise<void> {
    const after = { ...changed, version: (before?.version ?? 0) + 1 };
    // If the commit's fate stays unknown, only the database can say where the tournament stands.
    this.#cache.delete(after.id);
    await this.repository.save(transaction, before, after);
    transaction.afterCommit(() => {
      if ((this.#cache.peek(after.id)?.version ?? 0) < after.version)
        this.#cache.set(after.id, after);
    });
  }

  async #commit(
    before: Tournament | null,
    { tournament, rows = [] }: Decision,
    receipt: Receipt | undefined,
  ): Promise<string> {
    // A request that changes nothing keeps its receipt too, or a late retry could undo a later change.
    if (tournament === before && !receipt) return tournament.id;
    await this.repository.transaction(async (transaction) => {
      if (tournament !== before) await this.save(transaction, before, tournament);
      await transaction.write([...rows, ...this.receipts.rowsFor(receipt, tournament.id)]);
    });
    return tournament.id;
  }
}

function itemsIn({ entrants, rounds, start }: Tournament): number {
  const overhead = 20;
  const matches = rounds.reduce(
    (sum, round) => round.reduce((count, { legs }) => count + 1 + legs.length, sum),
    0,
  );
  return overhead + entrants.length + matches + 2 * (start?.openings.length ?? 0);
}
