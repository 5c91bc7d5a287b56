import { randomUUID } from "node:crypto";
import type { FileHints } from "../../../formats/files/open-file.ts";
import type { SearchIndex } from "../../explorer/index.ts";
import type { Games } from "../../games/index.ts";
import { ApiError, ignoreApiError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { hexDigest } from "../../platform/crypto.ts";
import {
  deletedSince,
  once,
  receiptFor,
  tombstoneKeyOf,
} from "../../platform/idempotency/idempotency.ts";
import { Mutex } from "../../platform/mutex.ts";
import { type Page, readPage } from "../../platform/paging.ts";
import type { Platform } from "../../platform/platform.ts";
import { checkMayPublish, type Participant, type Players } from "../../players/index.ts";
import type { ImportRepository } from "../repository.ts";
import {
  IMPORT_CURSOR,
  type ImportReport,
  type ListedImport,
  storedImportJson,
  type UndoneImport,
} from "../schemas.ts";
import { ImportJob, type Labels } from "./import-job.ts";
import type { ImportThread } from "./import-thread.ts";
import type { CheckedGames } from "./import-worker.ts";
import { giveOwnGamesKeys } from "./own-games.ts";

/** 80 bits. It is kept short, since it is stored with each imported game. */
const IMPORT_ID_LENGTH = 20;
/** An undo reads and replays each game before it deletes it, with the event loop stopped. */
const GAMES_PER_UNDO_STEP = 25;

const UNDONE = deletedSince("import");
const CUT_OFF = new ApiError("busy", "The import was cut off. Send it again.");
const NO_SUCH_IMPORT = new ApiError(
  "not_found",
  "You have no import with that id. Check it; it may have been undone.",
);
const UNDER_WAY = new ApiError(
  "not_allowed",
  "That import is still under way. Undo it when it has ended.",
);

/** A file to import. */
interface ImportRequest extends FileHints, Labels {
  readonly fileName?: string | undefined;
  /** Their memory is handed over to another thread, so no other buffer may share it. */
  readonly bytes: Buffer<ArrayBuffer>;
  /** Stops the work after the step under way. What is stored by then stays. */
  readonly signal: AbortSignal;
  /** Counts the file's games against the sender's budget, or throws. */
  readonly spend: (games: number) => void;
}

/** Takes files in, and undoes that. Another thread reads them, and their games are stored a few at a time. */
export class Imports {
  readonly #storing = new Mutex();
  readonly #jobs = new Set<ImportJob>();
  /** Each file has a number, by which the thread that has it open knows it. */
  #handles = 0;

  constructor(
    private readonly repository: ImportRepository,
    private readonly thread: ImportThread,
    private readonly players: Players,
    private readonly games: Games,
    private readonly indexer: SearchIndex["indexer"],
    private readonly platform: Pick<Platform, "now" | "receipts" | "slicer">,
  ) {}

  /**
   * @param caller - Who imports, or null to issue them a token.
   * @returns What became of each game.
   * @throws ApiError if the whole file is refused; UnavailableError if the games could not be stored.
   */
  run(caller: Caller | null, request: ImportRequest): Promise<ImportReport> {
    checkMayPublish(caller, request.visibility);
    return this.thread.worker.keptFor(async () => {
      if (request.signal.aborted) throw CUT_OFF;
      const handle = ++this.#handles;
      try {
        const owner = this.players.participantFor(caller);
        const job = await this.#open(handle, owner, request);
        this.#jobs.add(job);
        await this.#storeAll(handle, job, request.signal).finally(() => this.#jobs.delete(job));
        await this.repository.finish(job.report.importId);
        // A new token is stored with the first game, and there may have been none.
        if (!caller && job.report.games.length === 0) await this.players.register(owner);
        return job.report;
      } finally {
        await this.thread.run("close", { handle });
      }
    });
  }

  /** @returns How many games the player's imports on this server have dealt with, oldest import first. */
  progressOf(playerId: string): { done: number; total: number }[] {
    return [...this.#jobs]
      .filter(({ report }) => report.playerId === playerId)
      .map(({ report, source }) => ({
        done: report.games.length + report.rejected.length,
        total: source.total,
      }));
  }

  /** @returns One page of a player's imports, newest first. */
  async list(playerId: string, limit: number, cursor = ""): Promise<Page<ListedImport>> {
    const [, createdAt, id] = IMPORT_CURSOR.exec(cursor) ?? [];
    const after = id === undefined ? undefined : { createdAt: Number(createdAt), id };
    const { rows, next } = await readPage(
      limit,
      (count) => this.repository.list(playerId, count, after),
      (last) => `${last.createdAt}~${last.id}`,
    );
    // The games are counted now, since no stored count would survive a kill. An import can hold many.
    const listed = rows.map((row) =>
      this.platform.slicer.runAside("count imports", async () =>
        storedImportJson(row, await this.repository.countHolds(row.id)),
      ),
    );
    return { rows: await Promise.all(listed), next };
  }

  /**
   * Deletes the games that only this import holds, except those that have been played on. A game that
   * stays is unlisted, unless a public import holds it. The import's own row is deleted last, so an
   * undo that is cut off can be repeated.
   * @returns What became of the games that it still held.
   * @throws ApiError if the caller has no such import, or it is under way.
   */
  async undo(caller: Caller, id: string): Promise<UndoneImport> {
    const { receipts } = this.platform;
    const receipt = receiptFor(caller, ["undo import", id]);
    const outcome = await receipts.once(receipt, async () => {
      if ((await this.repository.find(id))?.playerId !== caller.playerId) throw NO_SUCH_IMPORT;
      if ([...this.#jobs].some(({ report }) => report.importId === id)) throw UNDER_WAY;
      await receipts.add({ key: tombstoneKeyOf(id), request: "" }, id);
      const counts = { deleted: 0, kept: 0 };
      while (await this.#inTurn(() => this.#undoSome(id, counts)));
      const text = `${counts.deleted} ${counts.kept}`;
      await this.repository.delete(id, receipts.rowsFor(receipt, text));
      return text;
    });
    const [deleted = 0, kept = 0] = outcome.split(" ").map(Number);
    return { deleted, kept };
  }

  /**
   * Runs one step of an import or an undo, and waits until the search index has its games. Steps take
   * turns, so that no import finds a game which an undo is deleting.
   */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#storing.run(() => work().finally(() => this.indexer.keepUp()));
  }

  /** The games are counted before any is stored, so that a file past a limit changes nothing. */
  async #open(handle: number, owner: Participant, request: ImportRequest): Promise<ImportJob> {
    const { bytes, format, charset, firstColumn, tag, visibility, signal, spend } = request;
    const hints = { format, charset, firstColumn };
    const file = await this.thread.run("open", { handle, bytes, hints }, [bytes.buffer]);
    const total = await this.#count(handle, signal);
    const receipt = receiptFor(owner, [
      "import",
      file.hash,
      format,
      charset,
      ...(firstColumn === undefined ? [] : [firstColumn]),
      ...((tag ?? visibility) === undefined ? [] : [{ tag, visibility }]),
    ]);
    // A retry goes on with the same import.
    const importId = hexDigest(JSON.stringify(receipt ?? randomUUID()), IMPORT_ID_LENGTH);
    if (receipt && (await this.platform.receipts.find(tombstoneKeyOf(importId)))) throw UNDONE;
    // A retry does not count against the budget again.
    await once<unknown>(receipt, {
      find: (key) => this.games.creator.findCreation(key),
      act: () => spend(total),
    });
    await this.repository.add({
      id: importId,
      playerId: owner.playerId,
      createdAt: this.platform.now(),
      format: file.format,
      records: total,
      tag: tag ?? null,
      visibility: visibility ?? "unlisted",
      fileName: request.fileName || null,
      unfinished: 1,
    });
    const source = { ...file, tag, visibility, owner, importId, total, receipt };
    return new ImportJob(this.games, this.repository, source);
  }

  async #count(handle: number, signal: AbortSignal): Promise<number> {
    while (!signal.aborted) {
      const { total } = await this.thread.run("count", { handle });
      if (total !== null) return total;
    }
    throw CUT_OFF;
  }

  async #storeAll(handle: number, job: ImportJob, signal: AbortSignal): Promise<void> {
    const { owner, total } = job.source;
    const check = async (start: number): Promise<CheckedGames> => {
      // Any of the games may have a clock, which starts anew.
      const now = await this.games.clock.momentOf(true);
      return this.thread.run("check", { handle, start, owner: owner.playerId, now });
    };
    await giveOwnGamesKeys(this.games, this.repository, owner.playerId, signal);
    await this.indexer.expectGames(owner.playerId, total);
    let checked: CheckedGames | null = await check(0);
    while (checked) {
      if (signal.aborted) throw CUT_OFF;
      const batch: CheckedGames = checked;
      // The thread checks the next games while these are stored.
      [checked] = await Promise.all([
        batch.next < total ? check(batch.next) : null,
        this.#inTurn(() => job.storeBatch(batch)),
      ]);
    }
  }

  /**
   * @param counts - Is added to.
   * @returns Whether the import may hold more games.
   */
  async #undoSome(importId: string, counts: UndoneImport): Promise<boolean> {
    const holds = await this.repository.holdsOf(importId, GAMES_PER_UNDO_STEP);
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
    counts.deleted += holds.length - kept.length;
    counts.kept += kept.length;
    return holds.length === GAMES_PER_UNDO_STEP;
  }
}
