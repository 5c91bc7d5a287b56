import { subtle } from "node:crypto";
import { type OrRefusal, Refusal } from "../engine/refusal.ts";
import { type FileEntries, type FileEntry, unreadable } from "../formats/files/format.ts";
import { type FileHints, openFile } from "../formats/files/open-file.ts";
import { type ImportReport, rejectionJson, summaryJson } from "../formats/json/import-report.ts";
import { ConflictError } from "../store/errors.ts";
import type { Store } from "../store/store.ts";
import type { Receipt } from "../store/write.ts";
import type { Caller } from "./caller.ts";
import type { GameClock } from "./game-clock.ts";
import type { GameRecord } from "./game-record.ts";
import type { Ledger } from "./ledger.ts";
import type { Admitted, Players } from "./players.ts";
import { IDEMPOTENCY_MISMATCH, receiptFor, withReceipt } from "./receipts.ts";
import { digest, newGameId } from "./secrets.ts";
import type { Slices } from "./slices.ts";

/** A year of WTHOR has a few thousand. */
export const MAX_IMPORT_GAMES = 50_000;

/** SQLite stores a commit with the event loop stopped, so a commit is kept to about this size. */
const EVENTS_PER_COMMIT = 500;

const TOO_MANY_GAMES = new Refusal(
  "too_large",
  `A file may hold ${MAX_IMPORT_GAMES} games at most. Split it.`,
);
const CUT_OFF = new Refusal("busy", "The import was cut off. Send it again.");

/** How far an import has come, in games. */
export interface ImportProgress {
  readonly done: number;
  readonly total: number;
}

/** An import under way. */
interface Job {
  readonly caller: Admitted;
  readonly entries: readonly FileEntry[];
  readonly receipt: Receipt | undefined;
  readonly report: ImportReport;
}

/** Takes files in, a slice at a time, so that games in play are never held up for long. */
export class Imports {
  readonly #store: Store;
  readonly #ledger: Ledger;
  readonly #players: Players;
  readonly #clock: GameClock;
  readonly #slices: Slices;
  readonly #jobs = new Set<Job>();

  /**
   * @param store - Finds what an earlier try of a request stored.
   * @param ledger - Holds the games.
   * @param players - Issues and checks tokens.
   * @param clock - Times the games' creation.
   * @param slices - Paces the work.
   */
  constructor(store: Store, ledger: Ledger, players: Players, clock: GameClock, slices: Slices) {
    this.#store = store;
    this.#ledger = ledger;
    this.#players = players;
    this.#clock = clock;
    this.#slices = slices;
  }

  /**
   * @param shown - Who imports, or null to issue them a token.
   * @param bytes - The file.
   * @param hints - Its format and charset, if the sender names them.
   * @param signal - Stops the work after the slice under way. What is stored by then stays.
   * @returns What became of each game, or a refusal of the whole file.
   * @throws UnavailableError if the games could not be stored.
   */
  async run(
    shown: Caller | null,
    bytes: Buffer,
    hints: FileHints,
    signal: AbortSignal,
  ): Promise<OrRefusal<ImportReport>> {
    const caller = await this.#players.admit(shown);
    if (caller instanceof Refusal) return caller;
    const file = await this.#slices.take(() => openFile(bytes, hints));
    if (file instanceof Refusal) return file;
    const entries = await this.#findAll(file.entries);
    if (entries instanceof Refusal) return entries;

    const { token, playerId } = caller;
    const report: ImportReport = { token, playerId, format: file.format, games: [], rejected: [] };
    const job = { caller, entries, report, receipt: await receiptForFile(caller, bytes, hints) };
    this.#jobs.add(job);
    try {
      while (doneIn(job) < entries.length) {
        const refusal = await this.#slices.take((hasTime) =>
          signal.aborted ? CUT_OFF : this.#advance(job, hasTime),
        );
        if (refusal) return refusal;
      }
      return report;
    } finally {
      this.#jobs.delete(job);
    }
  }

  /**
   * @param playerId - Any player.
   * @returns Their imports that this server is working on, oldest first.
   */
  progressOf(playerId: string): ImportProgress[] {
    return [...this.#jobs]
      .filter(({ caller }) => caller.playerId === playerId)
      .map((job) => ({ done: doneIn(job), total: job.entries.length }));
  }

  /** The games are counted before any is stored, so that a file past a limit changes nothing. */
  async #findAll(entries: FileEntries): Promise<OrRefusal<FileEntry[]>> {
    const found: FileEntry[] = [];
    const iterator = entries[Symbol.iterator]();
    const findSome = (hasTime: () => boolean): OrRefusal<boolean> => {
      do {
        const { done, value } = iterator.next();
        if (done) return true;
        if (value instanceof Refusal) return value;
        if (found.push(value) > MAX_IMPORT_GAMES) return TOO_MANY_GAMES;
      } while (hasTime());
      return false;
    };
    while (true) {
      const isDone = await this.#slices.take(findSome);
      if (isDone instanceof Refusal) return isDone;
      if (isDone) return found.length > 0 ? found : unreadable("The file holds no games.");
    }
  }

  /** Checks the next few games and stores the good ones in one commit. */
  async #advance(job: Job, hasTime: () => boolean): Promise<Refusal | null> {
    const { caller, entries, receipt, report } = job;
    await this.#clock.beat();
    const now = this.#clock.moment(this.#clock.now());
    const isFirst = doneIn(job) === 0;
    const checked: (GameRecord & { index: number })[] = [];
    let index = doneIn(job);
    let events = 0;
    do {
      const entry = entries[index] as FileEntry;
      const read = entry.read({ id: newGameId(), owner: caller.playerId, now });
      if (read instanceof Refusal) report.rejected.push(rejectionJson(read, index, entry.line));
      else {
        const log = withReceipt(
          read.log,
          nthReceipt(receipt, report.games.length + checked.length),
        );
        checked.push({ game: read.game, log, index });
        events += log.length;
      }
    } while (++index < entries.length && events < EVENTS_PER_COMMIT && hasTime());

    const ids = await this.#storeOnce(checked, isFirst ? caller.newPlayer : undefined);
    if (ids instanceof Refusal) return ids;
    for (const [place, { game, index }] of checked.entries()) {
      report.games.push(summaryJson({ ...game, id: ids[place] as string }, index));
    }
    return null;
  }

  /** Stores the games that no earlier try did, and gives each game's id. */
  async #storeOnce(records: GameRecord[], newPlayer?: string): Promise<OrRefusal<string[]>> {
    const keyOf = ({ log }: GameRecord): string => log[0]?.receipt?.key ?? "";
    const receipt = records[0]?.log[0]?.receipt;
    const keys = receipt ? records.map(keyOf) : [];
    const earlier = await this.#store.findCreated(keys);
    const [sample] = earlier.values();
    const sampled = sample === undefined ? null : await this.#store.reader.read(sample, 0);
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

async function receiptForFile(
  caller: Caller,
  bytes: Buffer,
  hints: FileHints,
): Promise<Receipt | undefined> {
  if (caller.idempotencyKey === undefined) return undefined;
  // This hashes off the event loop.
  const hash = Buffer.from(await subtle.digest("SHA-256", bytes)).toString("base64");
  return receiptFor(caller, ["import", hash, hints.format, hints.charset]);
}

/** Each game has a receipt of its own. The first has the request's, which any other use of the key meets. */
function nthReceipt(receipt: Receipt | undefined, place: number): Receipt | undefined {
  return receipt && place > 0 ? { ...receipt, key: digest(`${receipt.key} ${place}`) } : receipt;
}
