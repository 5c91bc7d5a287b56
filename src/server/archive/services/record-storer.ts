import type { GameLog, Setup } from "../../../engine/game/events.ts";
import { type Game, hasNames } from "../../../engine/game/game.ts";
import type { GameRecord, Games } from "../../games/index.ts";
import { ignoreApiError } from "../../platform/api-error.ts";
import { ConflictError } from "../../platform/database/errors.ts";
import { mapOutcome, once, type Receipt } from "../../platform/idempotency/idempotency.ts";
import type { Participant } from "../../players/index.ts";
import { fingerprintOfFile, fingerprintOfRecord } from "../fingerprints.ts";
import type { ImportRepository } from "../repository/imports.ts";
import { type RecordKeyRepository, recordKey } from "../repository/record-keys.ts";

/** What became of a record. */
export interface StoredRecord {
  /** The game as the record tells it, under the id that it has here. */
  readonly game: Game;
  /** Whether the player had it already. */
  readonly isKnown: boolean;
}

type Outcome = { readonly id: string; readonly isKnown: boolean };

/** The repositories of the archive. */
export interface ArchiveStore {
  readonly keys: RecordKeyRepository;
  readonly imports: ImportRepository;
}

/** What an import gives to each game that it stores, in place of what the file says. */
export type Labels = Partial<Pick<Setup, "tag" | "visibility">>;

/** The file whose records are stored, and for whom. */
export interface RecordSource {
  readonly owner: Participant;
  readonly importId: string;
  readonly labels: Labels;
  readonly contentHash: string;
  /** Whether the file can also come without its names, as WTHOR's can. */
  readonly namesAreApart: boolean;
}

/** Stores one file's records as games, except those that the player has already. */
export class RecordStorer {
  readonly #store: ArchiveStore;
  readonly #fileFingerprint: string;
  /** How often the file has had each fingerprint so far. */
  readonly #copies = new Map<string, number>();

  constructor(
    private readonly games: Games,
    store: ArchiveStore,
    private readonly source: RecordSource,
  ) {
    this.#store = store;
    this.#fileFingerprint = fingerprintOfFile(source.owner.playerId, source.contentHash);
  }

  /**
   * Call it in the file's order.
   * @param index - The record's place in the file.
   * @param receipt - Recognises a retry of the request, which must report the game as new again.
   */
  async store(log: GameLog, index: number, receipt: Receipt | undefined): Promise<StoredRecord> {
    const { creator } = this.games;
    const [created, ...changes] = log;
    const { tag = created.setup.tag, visibility = created.setup.visibility } = this.source.labels;
    const setup = { ...created.setup, tag, visibility };
    const record = creator.draftImport([{ ...created, setup }, ...changes], receipt);
    // A record is the same whatever it is tagged with.
    const keys = this.#keysOf({ ...record.game, setup: created.setup }, index);
    const { id, isKnown } = await once<Outcome>(receipt, {
      find: async (key) =>
        mapOutcome(await creator.findCreation(key), (earlier) => ({ id: earlier, isKnown: false })),
      act: () => this.#storeUnlessKnown(record, keys, receipt),
    });
    return { game: { ...record.game, id }, isKnown };
  }

  #keysOf(game: Game, index: number): string[] {
    const { owner, namesAreApart } = this.source;
    const fingerprint = fingerprintOfRecord(owner.playerId, game);
    const placeKey = recordKey(this.#fileFingerprint, index);
    if (fingerprint === null) return [placeKey];
    const copy = this.#copies.get(fingerprint) ?? 0;
    this.#copies.set(fingerprint, copy + 1);
    return [...(namesAreApart ? [placeKey] : []), recordKey(fingerprint, copy)];
  }

  async #storeUnlessKnown(
    record: GameRecord,
    keys: readonly string[],
    receipt: Receipt | undefined,
  ): Promise<Outcome> {
    const { owner, importId, labels } = this.source;
    const { game } = record;
    // A token that is issued with this import has no games yet.
    const known = owner.registration.length > 0 ? undefined : await this.#findKnown(game, keys);
    if (known !== undefined) {
      await this.#store.imports.share(importId, known);
      // Another try of this request may have stored the game since `once` looked.
      const isOwn = receipt && (await this.games.creator.findCreation(receipt.key));
      return { id: known, isKnown: !isOwn };
    }
    // Without a date, an export is recognised by its event, which a tag can stand for.
    const isExportedAlike = labels.tag === undefined || game.setup.imported?.date !== undefined;
    const completeFor = hasNames(game) && isExportedAlike ? owner.playerId : null;
    const version = game.result ? null : game.version;
    const rows = [
      ...this.#store.keys.rowsFor(
        keys.map((key) => ({ key, gameId: game.id, completeFor, version })),
      ),
      this.#store.imports.rowToHold(importId, game.id, game.version),
    ];
    try {
      await this.games.creator.addImported(record, [...owner.registration, ...rows]);
      return { id: game.id, isKnown: false };
    } catch (error) {
      // Another import of the same record was first.
      const isOvertaken =
        error instanceof ConflictError && (await this.#findKnown(game, keys)) !== undefined;
      if (isOvertaken) return this.#storeUnlessKnown(record, keys, receipt);
      throw error;
    }
  }

  /** A game that is found by its place, and came without names before, gains the record's. */
  async #findKnown(game: Game, keys: readonly string[]): Promise<string | undefined> {
    const [first, byNames] = await Promise.all(keys.map((key) => this.#store.keys.findGame(key)));
    const namedKey = keys[1];
    if (first !== undefined && namedKey !== undefined && byNames === undefined) {
      await this.games.creator.nameImported(first, game).catch(ignoreApiError);
      await this.#store.keys.save([
        { key: namedKey, gameId: first, completeFor: null, version: null },
      ]);
    }
    return first ?? byNames;
  }
}
