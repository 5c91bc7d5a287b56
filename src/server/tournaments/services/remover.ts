import { ApiError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import { receiptFor } from "../../platform/idempotency/idempotency.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Pruned, Pruner, Pruning } from "../../platform/pruning.ts";
import type { RemovalRepository, TournamentVersion } from "../repository/removal.ts";
import { checkOrganiser } from "../tournament.ts";
import type { Director } from "./director.ts";
import { stopsDueIn } from "./games.ts";
import type { TournamentStore } from "./tournament-store.ts";

const TOURNAMENTS_PER_STEP = 20;

const IS_RUNNING = new ApiError("game_in_progress", "The tournament is running. Cancel it first.");
const IS_STOPPING = new ApiError(
  "busy",
  "The tournament's games are still being stopped. Try again shortly.",
);

/** Deletes tournaments: one that is asked for, or those that never began. Their games stay with their players. */
export class TournamentRemover implements Pruner {
  constructor(
    private readonly platform: Pick<Platform, "database" | "receipts">,
    private readonly store: TournamentStore,
    private readonly repository: RemovalRepository,
    private readonly director: Director,
  ) {}

  /** @throws ApiError if there is no such tournament, it is running, or the caller has no organiser's powers. */
  async delete(caller: Caller, id: string): Promise<void> {
    const { receipts } = this.platform;
    const receipt = receiptFor(caller, ["delete tournament", id]);
    const act = async (): Promise<string> => {
      await this.director.catchUp();
      const tournament = await this.store.get(id);
      checkOrganiser(tournament, caller);
      if (tournament.status === "running") throw IS_RUNNING;
      // Nothing would stop those games once the tournament is gone.
      if (stopsDueIn(tournament).length > 0) throw IS_STOPPING;
      return (await this.#delete(tournament, receipts.rowsFor(receipt, id))) ? id : act();
    };
    await receipts.once(receipt, act);
  }

  async pruneSome({ idleSince, dryRun }: Pruning, after: string): Promise<Pruned> {
    const rows = await this.repository.after(after, idleSince, TOURNAMENTS_PER_STEP);
    let count = 0;
    for (const row of rows) if (row.isIdle && (dryRun || (await this.#delete(row)))) count++;
    return { count, next: rows[TOURNAMENTS_PER_STEP - 1]?.id ?? null };
  }

  /**
   * @param rows - Other rows for the same commit.
   * @returns False if the tournament has changed since it was read.
   */
  #delete(tournament: TournamentVersion, rows: readonly BulkRow[] = []): Promise<boolean> {
    return this.platform.database.transaction(async (transaction) => {
      // A commit can report a failure and still be stored, so the cache is emptied before it too.
      this.store.forget(tournament.id);
      transaction.afterCommit(() => this.store.forget(tournament.id));
      const isDeleted = await this.repository.delete(transaction, tournament);
      if (isDeleted) await transaction.write(rows);
      return isDeleted;
    });
  }
}
