import { randomUUID } from "node:crypto";
import type { FileHints } from "../../../formats/files/open-file.ts";
import { BINARY_FORMATS } from "../../../formats/files/registry.ts";
import type { SearchIndex } from "../../explorer/index.ts";
import type { Games } from "../../games/index.ts";
import { ApiError, errorCodeOf } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { hexDigest } from "../../platform/crypto.ts";
import {
  deletedSince,
  once,
  type Receipt,
  receiptFor,
  scopedReceipt,
  tombstoneKeyOf,
} from "../../platform/idempotency/idempotency.ts";
import { Mutex } from "../../platform/mutex.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Participant, Players } from "../../players/index.ts";
import { type ImportReport, importedGameJson } from "../schemas.ts";
import { ImportThread } from "./import-thread.ts";
import type { CheckedGames } from "./import-worker.ts";
import { OwnGamesIndex } from "./own-games-index.ts";
import { type ArchiveStore, type Labels, RecordStorer } from "./record-storer.ts";

/** 80 bits. Each of its games stores it. */
const IMPORT_ID_LENGTH = 20;

const UNDONE = deletedSince("import");
const CUT_OFF = new ApiError("busy", "The import was cut off. Send it again.");

/** How far an import has come, in games. */
export interface ImportProgress {
  readonly done: number;
  readonly total: number;
}

/** A file to import. */
export interface ImportRequest extends FileHints, Labels {
  /** Their memory is handed over to another thread, so no other buffer may share it. */
  readonly bytes: Buffer;
  /** Stops the work after the step under way. What is stored by then stays. */
  readonly signal: AbortSignal;
  /** Counts the file's games against the sender's budget, or throws. */
  readonly spend: (games: number) => void;
}

/** An import whose games have been counted. */
interface ImportJob {
  /** Names the file to the thread that has it open. */
  readonly handle: number;
  readonly owner: Participant;
  readonly total: number;
  readonly receipt: Receipt | undefined;
  readonly storer: RecordStorer;
  readonly report: ImportReport;
}

/** Takes files in. Another thread reads them, and their games are stored a few at a time. */
export class Imports {
  readonly #players: Players;
  readonly #games: Games;
  readonly #searchIndex: SearchIndex;
  readonly #ownGames: OwnGamesIndex;
  readonly #thread = new ImportThread();
  readonly #storing = new Mutex();
  readonly #jobs = new Set<ImportJob>();
  #handles = 0;

  constructor(
    { players, games, index }: { players: Players; games: Games; index: SearchIndex },
    private readonly store: ArchiveStore,
    private readonly platform: Pick<Platform, "now" | "receipts">,
  ) {
    this.#searchIndex = index;
    this.#ownGames = new OwnGamesIndex(games, store.keys);
    this.#players = players;
    this.#games = games;
  }

  /**
   * @param callerOrNull - Who imports, or null to issue them a token.
   * @returns What became of each game.
   * @throws ApiError if the whole file is refused; UnavailableError if the games could not be stored.
   */
  run(callerOrNull: Caller | null, request: ImportRequest): Promise<ImportReport> {
    return this.#thread.keptFor(() => this.#run(callerOrNull, request));
  }

  async #run(callerOrNull: Caller | null, request: ImportRequest): Promise<ImportReport> {
    if (request.signal.aborted) throw CUT_OFF;
    const handle = ++this.#handles;
    try {
      const job = await this.#open(handle, this.#players.participantFor(callerOrNull), request);
      this.#jobs.add(job);
      await this.#storeAll(job, request.signal).finally(() => this.#jobs.delete(job));
      // A new token is stored with the first game, and there may have been none.
      if (!callerOrNull && job.report.games.length === 0) await this.#players.register(job.owner);
      return job.report;
    } finally {
      await this.#thread.run("close", { handle });
    }
  }

  /** @returns The player's imports that this server is working on, oldest first. */
  progressOf(playerId: string): ImportProgress[] {
    return [...this.#jobs]
      .filter(({ owner }) => owner.playerId === playerId)
      .map(({ report, total }) => ({ done: report.games.length + report.rejected.length, total }));
  }

  /** @returns Whether this server is working on that import. */
  isUnderWay(importId: string): boolean {
    return [...this.#jobs].some(({ report }) => report.importId === importId);
  }

  /**
   * Runs one step of an import or an undo, and waits until the search index has its games. Steps take
   * turns, so that no import finds a game which an undo is deleting.
   */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#storing.run(() => work().finally(() => this.#searchIndex.keepUp()));
  }

  /** Ends the thread, and with it any import under way. */
  close(): Promise<void> {
    return this.#thread.close();
  }

  /** The games are counted before any is stored, so that a file past a limit changes nothing. */
  async #open(
    handle: number,
    owner: Participant,
    { bytes, format, charset, firstColumn, tag, visibility, signal, spend }: ImportRequest,
  ): Promise<ImportJob> {
    const file = await this.#thread.run(
      "open",
      { handle, bytes, hints: { format, charset, firstColumn } },
      [bytes.buffer as ArrayBuffer],
    );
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
    // An import that goes on from an earlier try has been paid for.
    await once<unknown>(receipt, {
      find: (key) => this.#games.creator.findCreation(key),
      act: () => spend(total),
    });
    const { token, playerId } = owner;
    await this.store.imports.add({
      id: importId,
      playerId,
      createdAt: this.platform.now(),
      format: file.format,
      records: total,
      tag: tag ?? null,
      visibility: visibility ?? "unlisted",
    });
    return {
      handle,
      owner,
      total,
      receipt,
      storer: new RecordStorer(this.#games, this.store, {
        owner,
        importId,
        labels: { tag, visibility },
        contentHash: file.contentHash,
        namesAreApart: BINARY_FORMATS.some(({ name }) => name === file.format),
      }),
      report: { token, playerId, importId, format: file.format, games: [], rejected: [] },
    };
  }

  async #count(handle: number, signal: AbortSignal): Promise<number> {
    while (!signal.aborted) {
      const { total } = await this.#thread.run("count", { handle });
      if (total !== null) return total;
    }
    throw CUT_OFF;
  }

  async #storeAll(job: ImportJob, signal: AbortSignal): Promise<void> {
    await this.#ownGames.update(job.owner.playerId, signal);
    await this.#searchIndex.expectGames(job.owner.playerId, job.total);
    let checked: CheckedGames | null = await this.#check(job, 0);
    while (checked) {
      if (signal.aborted) throw CUT_OFF;
      const batch: CheckedGames = checked;
      // The thread checks the next games while these are stored. Imports take turns at storing.
      [checked] = await Promise.all([
        batch.next < job.total ? this.#check(job, batch.next) : null,
        this.inTurn(() => this.#storeBatch(job, batch)),
      ]);
    }
  }

  async #check({ handle, owner }: ImportJob, start: number): Promise<CheckedGames> {
    // Any of the games may have a clock, which starts anew.
    const now = await this.#games.clock.momentOf(true);
    return this.#thread.run("check", { handle, start, owner: owner.playerId, now });
  }

  async #storeBatch(
    { storer, receipt, report }: ImportJob,
    { accepted, rejected }: CheckedGames,
  ): Promise<void> {
    const summaries = accepted.map(async ({ index, log }, offset) => {
      // Each game has a receipt of its own. The first has the request's, so any other use of the key collides.
      const place = report.games.length + offset;
      const own = place === 0 ? receipt : scopedReceipt(receipt, place);
      const { game, isKnown } = await storer.store(JSON.parse(log), index, own);
      return importedGameJson(game, index, isKnown);
    });
    report.games.push(...(await Promise.all(summaries)));
    report.rejected.push(
      ...rejected.map((rejection) => ({ ...rejection, code: errorCodeOf(rejection.code) })),
    );
  }
}
