import { fallenFlag } from "../../../engine/game/decide.ts";
import type { Moment } from "../../../engine/game/events.ts";
import { deadlineAt, type Game } from "../../../engine/game/game.ts";
import { type OrRefusal, Refusal } from "../../../engine/refusal.ts";
import type { Announcer } from "../../platform/change-notifier.ts";
import { ConflictError } from "../../platform/database/errors.ts";
import { Turns } from "../../platform/keyed-mutex.ts";
import type { TimeSlicer } from "../../platform/time-slicer.ts";
import type { GameWrite, StoredEvent } from "../game-change.ts";
import { extend, type GameRecord } from "../game-record.ts";
import { topicsOf } from "../listings.ts";
import type { Store } from "../repository/game-repository.ts";
import { EVENTS_PER_PAGE } from "../repository/log-reader.ts";
import { GameCache } from "./game-cache.ts";
import type { GameClock } from "./game-clock.ts";

export const GAMES_PER_BULK_READ = 20;

const NO_SUCH_GAME = new Refusal(
  "not_found",
  "No game has that id. Check it; the game may have been deleted.",
);

/** What a use case wants stored for a game. */
interface Plan {
  /** None if the wish holds already. A refusal turns the whole plan down. */
  readonly events: OrRefusal<readonly StoredEvent[]>;
  /** A new game, stored in the same commit. */
  readonly newGame?: GameRecord;
  readonly newPlayer?: string | undefined;
  readonly deletes?: boolean;
}

/**
 * Judges a request. It may be asked again, with a later record, if another server was first.
 * `arrival` is the game as the request found it, before it waited for its turn.
 */
export type Planner = (
  record: GameRecord,
  now: Moment,
  arrival: Game,
) => OrRefusal<Plan> | Promise<OrRefusal<Plan>>;

/** The one way to games: one change at a time in each, stored, then remembered, then announced. */
export class Ledger {
  readonly #store: Store;
  readonly #announcer: Announcer;
  readonly #clock: GameClock;
  readonly #turns = new Turns();
  readonly #observers: ((write: GameWrite) => void)[] = [];
  readonly #bulkReads = new Turns();
  readonly #cache: GameCache;
  readonly #slicer: TimeSlicer;

  /**
   * @param announcer - Is told of each commit.
   * @param clock - Times each change.
   */
  constructor(store: Store, announcer: Announcer, clock: GameClock, slicer: TimeSlicer) {
    this.#store = store;
    this.#announcer = announcer;
    this.#clock = clock;
    this.#slicer = slicer;
    this.#cache = new GameCache(store);
  }

  /** @param observer - Is told of every change that this server commits. */
  observe(observer: (write: GameWrite) => void): void {
    this.#observers.push(observer);
  }

  /**
   * @param id - Any text.
   * @returns The game with everything that any server has acknowledged, or `not_found`.
   */
  async read(id: string): Promise<OrRefusal<GameRecord>> {
    const record = await this.#cache.read(id);
    if (!record) return NO_SUCH_GAME;
    // Without a heartbeat a deadline may show too early, which is no reason to hide the game.
    if (deadlineAt(record.game) !== null) await this.#clock.beat().catch(() => {});
    return record;
  }

  /**
   * Reads many games, a few at a time. Requests take turns at loading, so that a read of one game
   * never waits behind more than one such load.
   * @param keep - Gives what to keep of a game, if anything.
   * @returns All that was kept, in order. A game that has been deleted is left out.
   */
  async readEach<T>(ids: readonly string[], keep: (game: Game) => T[]): Promise<T[]> {
    const kept: T[] = [];
    for (let start = 0; start < ids.length; start += GAMES_PER_BULK_READ) {
      const some = ids.slice(start, start + GAMES_PER_BULK_READ);
      const read = async (): Promise<T[]> => {
        const records = await Promise.all(some.map((id) => this.read(id)));
        return this.#slicer.run(
          () => records.flatMap((record) => (record instanceof Refusal ? [] : keep(record.game))),
          Math.ceil(ids.length / GAMES_PER_BULK_READ),
        );
      };
      const areCached = some.every((id) => this.#cache.has(id));
      kept.push(...(await (areCached ? read() : this.#bulkReads.take("", read))));
    }
    return kept;
  }

  /**
   * Reads a few games of an archive, without pushing the games in play out of memory.
   * @param keep - Gives what to keep of a game.
   * @returns That for each game, in order. A game that has been deleted is left out.
   */
  scan<T>(ids: readonly string[], keep: (record: GameRecord) => T): Promise<T[]> {
    return this.#bulkReads.take("", async () => {
      const records = await Promise.all(ids.map((id) => this.#cache.load(id)));
      const kept: T[] = [];
      const found = records.filter((record) => record !== null);
      // Only long games are worth a turn of the event loop each.
      for (const record of found) {
        kept.push(
          record.log.length < EVENTS_PER_PAGE
            ? keep(record)
            : await this.#slicer.run(() => keep(record)),
        );
      }
      return kept;
    });
  }

  /**
   * Changes a game. A flag that has fallen is stored first, so the planner sees the game as over.
   * @param id - Any text.
   * @param planner - Decides what to store.
   * @returns The game once the plan is on disk, or a refusal.
   * @throws UnavailableError if it could not be stored.
   */
  async update(id: string, planner: Planner): Promise<OrRefusal<GameRecord>> {
    const arrivedAt = this.#clock.arrival();
    const arrival = await this.read(id);
    if (arrival instanceof Refusal) return arrival;
    return this.#turns.take(id, async () => {
      let record: OrRefusal<GameRecord> = this.#cache.latest(arrival);
      while (!(record instanceof Refusal)) {
        const judged: GameRecord = record;
        if (judged.game.clock) await this.#clock.beat();
        const now = arrivedAt();
        const flag = fallenFlag(judged.game, now);
        const plan = flag ? { events: [flag] } : await planner(judged, now, arrival.game);
        if (plan instanceof Refusal) return plan;
        try {
          record = await this.#carryOut(judged, plan);
          if (!flag) break;
        } catch (error) {
          record = await this.#afterFailure(judged, error);
        }
      }
      return record;
    });
  }

  /**
   * Stores new games in one commit.
   * @param records - The games.
   * @param newPlayer - The id of a token that is issued with them.
   * @throws ConflictError if one's receipt is stored already; UnavailableError.
   */
  async add(records: readonly GameRecord[], newPlayer?: string): Promise<void> {
    const games = records.map(creationOf);
    await this.#store.writer.write({ games, newPlayer });
    // A bulk of games is an archive, which must not push the games in play out of memory.
    if (records.length === 1) records.forEach((record) => void this.#cache.remember(record));
    this.#publish(games);
  }

  async #carryOut(
    record: GameRecord,
    { events, newGame, newPlayer, deletes }: Plan,
  ): Promise<OrRefusal<GameRecord>> {
    if (events instanceof Refusal) return events;
    if (events.length === 0 && !deletes) return record;
    const { id } = record.game;
    const next = extend(record, events);
    const games: GameWrite[] = [
      { id, before: record.game, after: deletes ? null : next.game, events },
    ];
    if (newGame) games.push(creationOf(newGame));

    await this.#store.writer.write({ games, newPlayer });
    // Memory is for games in play. A finished one comes back if somebody asks for it.
    const isDone = deletes || (next.game.result !== null && !this.#announcer.isWatched(id));
    if (isDone) this.#cache.forget(id);
    else this.#cache.remember(next);
    this.#publish(games);
    return next;
  }

  /** After a lost race, gives the game as the winner left it. Any other failure is thrown on. */
  async #afterFailure(record: GameRecord, error: unknown): Promise<OrRefusal<GameRecord>> {
    const { id } = record.game;
    if (!(error instanceof ConflictError)) {
      // The write may have got through after all, so only the log can say where the game stands.
      this.#cache.forget(id);
      this.#announcer.changed([id]);
      throw error;
    }
    const current = await this.#cache.catchUp(record);
    if (!current) return NO_SUCH_GAME;
    // With the log as it was, the conflict is over something else, and a second try would meet it too.
    if (current.log.at(-1) === record.log.at(-1)) throw error;
    this.#announcer.changed([id]);
    return current;
  }

  #publish(games: readonly GameWrite[]): void {
    for (const write of games) {
      this.#announcer.changed(topicsOf(write));
      for (const observer of this.#observers) observer(write);
    }
  }
}

function creationOf({ game, log }: GameRecord): GameWrite {
  return { id: game.id, before: null, after: game, events: log };
}
