import type { GameLog, Setup } from "../../../engine/game/events.ts";
import { type Game, hasNames } from "../../../engine/game/game.ts";
import { BINARY_FORMATS } from "../../../formats/files/registry.ts";
import type { GameRecord, Games } from "../../games/index.ts";
import { ignoreApiError } from "../../platform/api-error.ts";
import { ConflictError } from "../../platform/database/errors.ts";
import { once, type Receipt, scopedReceipt } from "../../platform/idempotency/idempotency.ts";
import type { Participant } from "../../players/index.ts";
import { credentialsOf } from "../../players/index.ts";
import { fingerprintOfRecord, nextKey, placeKey } from "../fingerprints.ts";
import { holdNewGame, type ImportRepository, insertKey } from "../repository.ts";
import { type ImportedGame, type ImportReport, importedGameJson } from "../schemas.ts";
import type { CheckedGames, FileFacts } from "./import-worker.ts";

/** What an import gives to each game that it stores, in place of what the file says. */
export type Labels = Partial<Pick<Setup, "tag" | "visibility">>;

/** The file whose records are stored, and for whom. */
interface Source extends FileFacts, Labels {
  readonly owner: Participant;
  readonly importId: string;
  /** How many records it holds. */
  readonly total: number;
  /** Recognises a retry of the request, which must report its games as new again. */
  readonly receipt: Receipt | undefined;
}

/** One import under way. It stores the file's records as games, except those that the player has already. */
export class ImportJob {
  readonly report: ImportReport;
  /** How often the file has had each fingerprint so far. */
  readonly #copies = new Map<string, number>();

  constructor(
    private readonly games: Games,
    private readonly repository: ImportRepository,
    readonly source: Source,
  ) {
    const { owner, importId, format } = source;
    this.report = { ...credentialsOf(owner), importId, format, games: [], rejected: [] };
  }

  /** Stores the next records, and adds them to the report. Call it in the file's order. */
  async storeBatch({ accepted, rejected }: CheckedGames): Promise<void> {
    const { report, source } = this;
    const summaries = accepted.map(({ index, log }, offset) => {
      // Each game has its own receipt. The first uses the request's, so that a reuse of the key is noticed.
      const place = report.games.length + offset;
      const receipt = place === 0 ? source.receipt : scopedReceipt(source.receipt, place);
      return this.#store(JSON.parse(log), index, receipt);
    });
    report.games.push(...(await Promise.all(summaries)));
    report.rejected.push(...rejected);
  }

  async #store(log: GameLog, index: number, receipt: Receipt | undefined): Promise<ImportedGame> {
    const { creator } = this.games;
    const [created, ...changes] = log;
    const { tag = created.setup.tag, visibility = created.setup.visibility } = this.source;
    const setup = { ...created.setup, tag, visibility };
    const record = creator.draftImport([{ ...created, setup }, ...changes], receipt);
    // A record is the same whatever it is tagged with.
    const keys = this.#keysOf({ ...record.game, setup: created.setup }, index);
    const id = await once(receipt, {
      find: (key) => creator.findCreation(key),
      act: () => this.#storeUnlessKnown(record, keys),
    });
    // A game that another try of this request stored is reported as new again.
    const isNew = id === record.game.id || (receipt && (await creator.findCreation(receipt.key)));
    return importedGameJson({ ...record.game, id }, index, !isNew);
  }

  /** A record is known by its fingerprint, or else by its place in its file. */
  #keysOf(game: Game, index: number): string[] {
    const { owner, format, contentHash } = this.source;
    const fingerprint = fingerprintOfRecord(owner.playerId, game);
    const byPlace = placeKey(owner.playerId, contentHash, index);
    if (fingerprint === null) return [byPlace];
    const namedKey = nextKey(this.#copies, fingerprint);
    // A binary file, such as WTHOR's, can also come without its names, so its records get both keys.
    return BINARY_FORMATS.some(({ name }) => name === format) ? [byPlace, namedKey] : [namedKey];
  }

  /** @returns The id of the player's game: a stored one with one of the keys, or else the record's. */
  async #storeUnlessKnown(record: GameRecord, keys: readonly string[]): Promise<string> {
    const { owner, importId, tag } = this.source;
    const { game } = record;
    // A token that is issued with this import has no games yet.
    const known = owner.registration.length > 0 ? undefined : await this.#findKnown(game, keys);
    if (known !== undefined) {
      await this.repository.share(importId, known);
      return known;
    }
    // An export of a game without a date is recognised by its event. A new tag can be exported as
    // that event, so such a game will need another key.
    const isExportedAlike = tag === undefined || game.setup.imported?.date !== undefined;
    const completeFor = hasNames(game) && isExportedAlike ? owner.playerId : null;
    const version = game.result ? null : game.version;
    const rows = keys.map((key) => insertKey({ key, gameId: game.id, completeFor, version }));
    rows.push(holdNewGame({ gameId: game.id, importId, version: game.version }));
    try {
      await this.games.creator.addImported(record, [...owner.registration, ...rows]);
      return game.id;
    } catch (error) {
      // Another import of the same record was first.
      const isOvertaken =
        error instanceof ConflictError && (await this.#findKnown(game, keys)) !== undefined;
      if (isOvertaken) return this.#storeUnlessKnown(record, keys);
      throw error;
    }
  }

  /** If only the first of two keys is known, the same file came without names before. Its game gains them now. */
  async #findKnown(game: Game, keys: readonly string[]): Promise<string | undefined> {
    const [first, byNames] = await Promise.all(keys.map((key) => this.repository.findGame(key)));
    const namedKey = keys[1];
    if (first !== undefined && namedKey !== undefined && byNames === undefined) {
      await this.games.creator.nameImported(first, game).catch(ignoreApiError);
      await this.repository.saveKeys([
        { key: namedKey, gameId: first, completeFor: null, version: null },
      ]);
    }
    return first ?? byNames;
  }
}
