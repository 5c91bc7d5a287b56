import type { Games } from "../../games/index.ts";
import { ApiError, ignoreApiError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { receiptFor, tombstoneKeyOf } from "../../platform/idempotency/idempotency.ts";
import type { ReceiptRepository } from "../../platform/idempotency/repository.ts";
import type { ImportRepository, StoredImport } from "../repository/imports.ts";
import type { Imports } from "./imports.ts";

/** Each is read and replayed before it goes, with the event loop stopped. */
const GAMES_PER_STEP = 25;

const NO_SUCH_IMPORT = new ApiError(
  "not_found",
  "You have no import with that id. Check it; it may have been undone.",
);
const UNDER_WAY = new ApiError(
  "not_allowed",
  "That import is still under way. Undo it when it has ended.",
);

/** Lists a player's imports, and undoes them. */
export class ImportHistory {
  constructor(
    private readonly repository: ImportRepository,
    private readonly receipts: ReceiptRepository,
    private readonly imports: Imports,
    private readonly games: Games,
  ) {}

  /** @returns A player's imports, newest first, from the one after `last`. */
  list(
    playerId: string,
    limit: number,
    last?: Pick<StoredImport, "createdAt" | "id">,
  ): Promise<StoredImport[]> {
    return this.repository.list(playerId, limit, last);
  }

  /**
   * Deletes the games that only this import holds, except those that have been played on. A game that
   * stays is unlisted, unless a public import holds it. The import itself goes last, so an undo that is cut off can be asked for again.
   * @throws ApiError if the caller has no such import, or it is under way.
   */
  async undo(caller: Caller, id: string): Promise<void> {
    const receipt = receiptFor(caller, ["undo import", id]);
    await this.receipts.once(receipt, async () => {
      if ((await this.repository.find(id))?.playerId !== caller.playerId) throw NO_SUCH_IMPORT;
      if (this.imports.isUnderWay(id)) throw UNDER_WAY;
      await this.receipts.add({ key: tombstoneKeyOf(id), request: "" }, id);
      while (await this.imports.inTurn(() => this.#undoSome(id)));
      await this.repository.delete(id, this.receipts.rowsFor(receipt, id));
      return id;
    });
  }

  /** @returns Whether the import may hold more games. */
  async #undoSome(importId: string): Promise<boolean> {
    const holds = await this.repository.holdsOf(importId, GAMES_PER_STEP);
    const kept: string[] = [];
    await Promise.all(
      holds.map(async ({ gameId, version, isShared, isSharedInPublic }) => {
        const { play } = this.games;
        if (!isShared && (await play.deleteIfUnplayed(gameId, version).catch(ignoreApiError)))
          return;
        if (!isSharedInPublic) await play.unlist(gameId).catch(ignoreApiError);
        kept.push(gameId);
      }),
    );
    if (kept.length > 0) await this.repository.release(importId, kept);
    return holds.length === GAMES_PER_STEP;
  }
}
