import { sqltag as sql } from "@prisma/client/runtime/client";
import { batchedLookup } from "../database/batcher.ts";
import type { BulkRow } from "../database/bulk-rows.ts";
import { bulkInsert } from "../database/bulk-rows.ts";
import type { Database } from "../database/database.ts";
import { ignoreConflict } from "../database/errors.ts";
import type { Jobs } from "../jobs.ts";
import { once, type Receipt } from "./idempotency.ts";

const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;
const PRUNE_PAUSE_MS = 60_000;
const ROWS_PER_PRUNE = 500;

const insertReceipt = bulkInsert(0, "Receipt", {
  key: "text",
  request: "text",
  outcome: "text",
  storedAt: "float",
});

/** Keeps, for a week, the receipts of requests whose work has no place of its own for one. */
export class ReceiptRepository {
  /** Finds what is stored under a key. */
  readonly find = batchedLookup(
    (keys) => this.#findAll(keys),
    ({ key }) => key,
  );

  constructor(
    private readonly database: Database,
    jobs: Jobs,
    private readonly now: () => number,
  ) {
    jobs.start({
      pauseMs: PRUNE_PAUSE_MS,
      failureMessage: "Old receipts cannot be removed",
      run: () => this.#prune(),
    });
  }

  /**
   * @param outcome - What a retry needs for its reply, such as the id of what was created.
   * @returns The rows to store in the same commit as the request's work.
   */
  rowsFor(receipt: Receipt | undefined, outcome: string): BulkRow[] {
    return receipt ? [insertReceipt({ ...receipt, outcome, storedAt: this.now() })] : [];
  }

  /**
   * Acts, unless an earlier try of the same request has.
   * @param act - Stores `rowsFor` in the same commit as its work, and gives the same outcome.
   * @returns The outcome of whichever try acted.
   * @throws ApiError if the key was used for another request.
   */
  once(receipt: Receipt | undefined, act: () => Promise<string>): Promise<string> {
    return once(receipt, { find: this.find, act });
  }

  /** Stores a receipt by itself, unless its key is stored already. */
  add(receipt: Receipt, outcome: string): Promise<void> {
    return this.database
      .groupCommit({ rows: this.rowsFor(receipt, outcome) })
      .catch(ignoreConflict);
  }

  #findAll(keys: string[]): Promise<(Receipt & { outcome: string })[]> {
    return this.database.select(sql`SELECT "key", "request", "outcome" FROM "Receipt"
      WHERE "key" IN (SELECT "id" FROM ${this.database.tableOfIds(keys)})`);
  }

  async #prune(): Promise<"more" | undefined> {
    const before = this.now() - KEPT_FOR_MS;
    const count = await this.database.query(
      (
        client,
      ) => client.$executeRaw`DELETE FROM "Receipt" WHERE "key" IN (SELECT "key" FROM "Receipt"
        WHERE "storedAt" < CAST(${before} AS DOUBLE PRECISION) ORDER BY "storedAt" LIMIT ${ROWS_PER_PRUNE})`,
    );
    return count === ROWS_PER_PRUNE ? "more" : undefined;
  }
}
