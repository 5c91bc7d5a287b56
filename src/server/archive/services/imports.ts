import { type OrRefusal, Refusal } from "../../../engine/refusal.ts";
import type { FileHints } from "../../../formats/files/open-file.ts";
import type { Receipt } from "../../games/game-change.ts";
import { type GameRecord, recordOf } from "../../games/game-record.ts";
import type { Store } from "../../games/repository/game-repository.ts";
import type { GameClock } from "../../games/services/game-clock.ts";
import type { Ledger } from "../../games/services/game-store.ts";
import type { Caller } from "../../platform/caller.ts";
import { digest, newGameId } from "../../platform/crypto.ts";
import { ConflictError } from "../../platform/database/errors.ts";
import {
  IDEMPOTENCY_MISMATCH,
  receiptFor,
  withReceipt,
} from "../../platform/idempotency/idempotency.ts";
import { Turns } from "../../platform/keyed-mutex.ts";
import type { Admitted, Players } from "../../players/service.ts";
import { type ImportReport, summaryJson } from "../schemas.ts";
import { ImportThread } from "./import-thread.ts";
import type { CheckedGames } from "./import-worker.ts";

const CUT_OFF = new Refusal("busy", "The import was cut off. Send it again.");

/** How far an import has come, in games. */
export interface ImportProgress {
  readonly done: number;
  readonly total: number;
}

/** A file to import. */
export interface ImportRequest extends FileHints {
  /** Their memory is handed over to another thread, so no other buffer may share it. */
  readonly bytes: Buffer;
  /** Stops the work after the step under way. What is stored by then stays. */
  readonly signal: AbortSignal;
  /** Counts the file's games against the sender's budget, or refuses them. */
  readonly spend: (games: number) => Refusal | null;
}

/** An import whose games have been counted. */
interface Job {
  /** Names the file to the thread that has it open. */
  readonly handle: number;
  readonly caller: Admitted;
  readonly total: number;
  readonly receipt: Receipt | undefined;
  readonly report: ImportReport;
}

/** Takes files in. Another thread reads them, and their games are stored a few at a time. */
export class Imports {
  readonly #store: Store;
  readonly #ledger: Ledger;
  readonly #players: Players;
  readonly #clock: GameClock;
  readonly #thread = new ImportThread();
  readonly #commits = new Turns();
  readonly #jobs = new Set<Job>();
  #handles = 0;

  /**
   * @param store - Finds what an earlier try of a request stored.
   * @param clock - Times the games' creation.
   */
  constructor(store: Store, ledger: Ledger, players: Players, clock: GameClock) {
    this.#store = store;
    this.#ledger = ledger;
    this.#players = players;
    this.#clock = clock;
  }

  /**
   * @param shown - Who imports, or null to issue them a token.
   * @returns What became of each game, or a refusal of the whole file.
   * @throws UnavailableError if the games could not be stored.
   */
  async run(shown: Caller | null, request: ImportRequest): Promise<OrRefusal<ImportReport>> {
    const caller = await this.#players.admit(shown);
    if (caller instanceof Refusal) return caller;
    if (request.signal.aborted) return CUT_OFF;
    const handle = ++this.#handles;
    try {
      const job = await this.#open(handle, caller, request);
      if (job instanceof Refusal) return job;
      this.#jobs.add(job);
      return await this.#storeAll(job, request.signal).finally(() => this.#jobs.delete(job));
    } finally {
      await this.#thread.run("close", { handle });
    }
  }

  /** @returns The player's imports that this server is working on, oldest first. */
  progressOf(playerId: string): ImportProgress[] {
    return [...this.#jobs]
      .filter(({ caller }) => caller.playerId === playerId)
      .map((job) => ({ done: doneIn(job), total: job.total }));
  }

  /** Ends the thread, and with it any import under way. */
  close(): Promise<void> {
    return this.#thread.close();
  }

  /** The games are counted before any is stored, so that a file past a limit changes nothing. */
  async #open(
    handle: number,
    caller: Admitted,
    { bytes, format, charset, signal, spend }: ImportRequest,
  ): Promise<OrRefusal<Job>> {
    const file = await this.#thread.run("open", { handle, bytes, hints: { format, charset } }, [
      bytes.buffer as ArrayBuffer,
    ]);
    if (file instanceof Refusal) return file;
    let total: number | null = null;
    while (total === null) {
      const counted = signal.aborted ? CUT_OFF : await this.#thread.run("count", { handle });
      if (counted instanceof Refusal) return counted;
      total = counted.total;
    }

    const receipt = receiptFor(caller, ["import", file.hash, format, charset]);
    // An import that goes on from an earlier try has been paid for.
    const isRetry = receipt && (await this.#store.findCreated([receipt.key])).size > 0;
    const { token, playerId } = caller;
    const report = { token, playerId, format: file.format, games: [], rejected: [] };
    return (isRetry ? null : spend(total)) ?? { handle, caller, total, receipt, report };
  }

  async #storeAll(job: Job, signal: AbortSignal): Promise<OrRefusal<ImportReport>> {
    let checked = await this.#check(job, 0);
    while (!signal.aborted) {
      const batch = checked;
      // The thread checks the next games while these are stored. Imports take turns at storing.
      const [next, refusal] = await Promise.all([
        batch.next < job.total ? this.#check(job, batch.next) : null,
        this.#commits.take("", () => this.#storeBatch(job, batch)),
      ]);
      if (refusal || !next) return refusal ?? job.report;
      checked = next;
    }
    return CUT_OFF;
  }

  async #check({ handle, caller }: Job, start: number): Promise<CheckedGames> {
    await this.#clock.beat();
    const now = this.#clock.moment(this.#clock.now());
    return (await this.#thread.run("check", {
      handle,
      start,
      owner: caller.playerId,
      now,
    })) as CheckedGames;
  }

  async #storeBatch(job: Job, { accepted, rejected }: CheckedGames): Promise<Refusal | null> {
    const { caller, receipt, report } = job;
    const records = accepted.map(({ log }, place) =>
      recordOf(newGameId(), withReceipt(log, nthReceipt(receipt, report.games.length + place))),
    );
    const ids = await this.#storeOnce(records, doneIn(job) === 0 ? caller.newPlayer : undefined);
    if (ids instanceof Refusal) return ids;
    for (const [place, { index }] of accepted.entries()) {
      const { game } = records[place] as GameRecord;
      report.games.push(summaryJson({ ...game, id: ids[place] as string }, index));
    }
    report.rejected.push(...rejected);
    return null;
  }

  /** Stores the games that no earlier try did, and gives each game's id. */
  async #storeOnce(records: GameRecord[], newPlayer?: string): Promise<OrRefusal<string[]>> {
    const keyOf = ({ log }: GameRecord): string => log[0]?.receipt?.key ?? "";
    const receipt = records[0]?.log[0]?.receipt;
    const keys = receipt ? records.map(keyOf) : [];
    const earlier = await this.#store.findCreated(keys);
    const [sample] = earlier.values();
    const sampled = sample === undefined ? null : await this.#store.reader.readTail(sample, 0);
    if (sampled && sampled[0]?.receipt?.request !== receipt?.request) return IDEMPOTENCY_MISMATCH;

    const fresh = records.filter((record) => !earlier.has(keyOf(record)));
    try {
      if (fresh.length > 0 || newPlayer) await this.#ledger.add(fresh, newPlayer);
    } catch (error) {
      // Another server may be at work on a try of the same request.
      const isOvertaken =
        error instanceof ConflictError && (await this.#store.findCreated(keys)).size > earlier.size;
      if (isOvertaken) return this.#storeOnce(records);
      throw error;
    }
    return records.map((record) => earlier.get(keyOf(record)) ?? record.game.id);
  }
}

function doneIn({ report }: Job): number {
  return report.games.length + report.rejected.length;
}

/** Each game has a receipt of its own. The first has the request's, which any other use of the key meets. */
function nthReceipt(receipt: Receipt | undefined, place: number): Receipt | undefined {
  return receipt && place > 0 ? { ...receipt, key: digest(`${receipt.key} ${place}`) } : receipt;
}
