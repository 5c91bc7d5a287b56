import { timeoutEvent } from "../../../../engine/game/decide.ts";
import type { Moment } from "../../../../engine/game/events.ts";
import { deadlineAt, type Game } from "../../../../engine/game/game.ts";
import { ApiError } from "../../../platform/api-error.ts";
import type { ChangeNotifier } from "../../../platform/change-notifier.ts";
import type { BulkRow } from "../../../platform/database/bulk-rows.ts";
import type { Transaction } from "../../../platform/database/database.ts";
import { ConflictError } from "../../../platform/database/errors.ts";
import { feedRow } from "../../../platform/feed/repository.ts";
import { KeyedMutex } from "../../../platform/mutex.ts";
import { type TurnWishes, turnEntryOf } from "../../feed-entries.ts";
import type { GameChange, StoredEvent } from "../../game-change.ts";
import { extend, type GameRecord } from "../../game-record.ts";
import type { GameRepository, GameWrite } from "../../repository/game-repository.ts";
import { RatedBotLimit } from "../playing/rated-bot-limit.ts";
import type { GamePresenter } from "../reading/presenter.ts";
import type { GameCache } from "./game-cache.ts";
import type { GameClock } from "./game-clock.ts";

export const NO_SUCH_GAME = new ApiError(
  "not_found",
  "No game has that id. Check it; the game may have been deleted.",
);

/** What to store for a game. */
export interface Update {
  /** Empty if there is nothing to change. */
  readonly events: readonly StoredEvent[];
  /** Deletes the game instead. */
  readonly deletes?: boolean;
  /** A new game, stored in the same commit. */
  readonly newGame?: GameRecord;
  /** Other rows for the same commit. */
  readonly rows?: readonly BulkRow[] | undefined;
}

/**
 * Decides what a request changes, or throws an ApiError. It is asked again, with a later record, if
 * another server was first. `found` is the game as the request found it, before it waited for the lock.
 */
export type Decider = (record: GameRecord, now: Moment, found: Game) => Update | Promise<Update>;

/**
 * The one way to read or change a game. A change takes the game's lock on this server, is stored
 * under optimistic concurrency, and only then is cached and announced.
 */
export class GameStore {
  readonly #ratedBots: RatedBotLimit;
  readonly #locks = new KeyedMutex();
  readonly #listeners: ((change: GameChange) => void)[] = [];

  constructor(
    private readonly repository: GameRepository,
    private readonly cache: GameCache,
    private readonly notifier: ChangeNotifier,
    private readonly clock: GameClock,
    private readonly presenter: GamePresenter,
    private readonly wantsTurns: TurnWishes,
  ) {
    this.#ratedBots = new RatedBotLimit(repository);
  }

  /** @param listener - Is told of every change that this server commits. For what must never be missed, use the feed. */
  onChange(listener: (change: GameChange) => void): void {
    this.#listeners.push(listener);
  }

  /** @returns The game with everything that any server has acknowledged, ready to be shown; or null if there is none. */
  async find(id: string): Promise<GameRecord | null> {
    const record = await this.cache.read(id);
    if (record && deadlineAt(record.game) !== null) await this.clock.refresh();
    const loading = record && this.presenter.load(record.game);
    if (loading) await loading;
    return record;
  }

  /** @throws ApiError if there is no such game. */
  async get(id: string): Promise<GameRecord> {
    const record = await this.find(id);
    if (!record) throw NO_SUCH_GAME;
    return record;
  }

  /**
   * Changes a game. A timeout that is due is stored first, so the decider sees the game as over.
   * @returns The game once the change is on disk.
   * @throws ApiError if there is no such game; UnavailableError if it could not be stored.
   */
  async update(id: string, decider: Decider): Promise<GameRecord> {
    const arrival = this.clock.arrival();
    const found = await this.cache.read(id);
    if (!found) throw NO_SUCH_GAME;
    return this.#locks.run(id, async () => {
      let record = this.cache.latest(found);
      while (true) {
        const now = await this.clock.momentOf(record.game.clock !== null, arrival);
        const clockAt = now.clockAt - this.clock.graceOf(record.game, now);
        const timeout = timeoutEvent(record.game, { at: now.at, clockAt });
        const update = timeout ? { events: [timeout] } : await decider(record, now, found.game);
        try {
          record = await this.#store(record, update);
          if (!timeout) return record;
        } catch (error) {
          record = await this.#recover(record, error);
        }
      }
    });
  }

  /**
   * Stores a new game.
   * @param rows - Other rows for the same commit.
   * @throws ConflictError if its receipt is stored already; UnavailableError.
   */
  async add(record: GameRecord, rows: readonly BulkRow[]): Promise<void> {
    const onStored = (): void => {
      // An archive must not push the games in play out of memory.
      if (!record.game.setup.imported) this.cache.remember(record);
    };
    await this.#write({ changes: [creationOf(record)], rows, onStored });
  }

  /** Stores new games and other rows in a transaction that does other work too. Call it last in that. */
  addIn(
    transaction: Transaction,
    records: readonly GameRecord[],
    rows: readonly BulkRow[],
  ): Promise<void> {
    const changes = records.map(creationOf);
    transaction.afterCommit(() => {
      for (const record of records) if (!record.game.result) this.cache.remember(record);
      this.#tellListeners(changes);
    });
    return this.repository.writeIn(transaction, changes, rows);
  }

  async #store(
    record: GameRecord,
    { events, deletes, newGame, rows }: Update,
  ): Promise<GameRecord> {
    if (events.length === 0 && !deletes) return record;
    const { id } = record.game;
    const next = extend(record, events);
    const change = {
      id,
      before: record.game,
      after: deletes ? null : next.game,
      events,
      log: next.log,
    };
    const onStored = (): void => {
      // Memory is for games in play. A finished one comes back if somebody asks for it.
      const isDone = deletes || (next.game.result !== null && !this.notifier.hasSubscribers(id));
      if (isDone) this.cache.forget(id);
      else this.cache.remember(next);
    };
    const turn = turnEntryOf(record.game, next.game);
    await this.#write({
      changes: newGame ? [change, creationOf(newGame)] : [change],
      rows: turn && (await this.wantsTurns(turn.app)) ? [...(rows ?? []), feedRow(turn)] : rows,
      onStored,
    });
    return next;
  }

  async #write(write: GameWrite): Promise<void> {
    await this.#ratedBots.admit(write.changes, () => this.repository.write(write));
    this.#tellListeners(write.changes);
  }

  /** After a lost race, gives the game as the winner left it. Any other failure is thrown on. */
  async #recover(record: GameRecord, error: unknown): Promise<GameRecord> {
    const { id } = record.game;
    if (!(error instanceof ConflictError)) {
      // The write may have got through after all, so only the log can say where the game stands.
      this.cache.forget(id);
      this.notifier.notify([id]);
      throw error;
    }
    const current = await this.cache.catchUp(record);
    if (!current) throw NO_SUCH_GAME;
    // With the log as it was, the conflict is over something else, and a second try would meet it too.
    if (current.log.at(-1) === record.log.at(-1)) throw error;
    this.notifier.notify([id]);
    return current;
  }

  #tellListeners(changes: readonly GameChange[]): void {
    for (const change of changes) for (const listener of this.#listeners) listener(change);
  }
}

/** @returns The change that creates a game as it is in that record. */
function creationOf({ game, log }: GameRecord): GameChange {
  return { id: game.id, before: null, after: game, events: log, log };
}
