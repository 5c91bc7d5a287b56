import { LRUCache } from "lru-cache";
import { fallenFlag } from "../engine/game/decide.ts";
import type { Moment } from "../engine/game/events.ts";
import { deadlineAt, type Game } from "../engine/game/game.ts";
import { type OrRefusal, Refusal } from "../engine/refusal.ts";
import { ConflictError } from "../store/errors.ts";
import { topicsOf } from "../store/projection.ts";
import type { Store } from "../store/store.ts";
import type { GameWrite, StoredEvent } from "../store/write.ts";
import type { Announcer } from "./announcer.ts";
import type { GameClock } from "./game-clock.ts";
import { extend, type GameRecord, recordOf } from "./game-record.ts";
import { GAME_ID_PATTERN } from "./secrets.ts";
import { Turns } from "./turns.ts";

/** The cache is measured in events; a game's own state weighs about as much as this many. */
const GAME_WEIGHT = 10;
const CACHE_WEIGHT = 70_000;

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
  readonly #cache = new LRUCache<string, GameRecord>({
    maxSize: CACHE_WEIGHT,
    sizeCalculation: ({ log }) => GAME_WEIGHT + log.length,
  });

  /**
   * @param store - Holds the logs.
   * @param announcer - Is told of each commit.
   * @param clock - Times each change.
   */
  constructor(store: Store, announcer: Announcer, clock: GameClock) {
    this.#store = store;
    this.#announcer = announcer;
    this.#clock = clock;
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
    const cached = this.#cache.get(id);
    const record =
      cached && !this.#store.database.shared ? cached : await this.#catchUp(id, cached);
    if (!(record instanceof Refusal) && deadlineAt(record.game) !== null) {
      // Without a heartbeat a deadline may show too early, which is no reason to hide the game.
      await this.#clock.beat().catch(() => {});
    }
    return record;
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
      let record: OrRefusal<GameRecord> = this.#latest(arrival);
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
    if (records.length === 1) records.forEach((record) => void this.#remember(record));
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
    if (isDone) this.#cache.delete(id);
    else this.#remember(next);
    this.#publish(games);
    return next;
  }

  /** After a lost race, gives the game as the winner left it. Any other failure is thrown on. */
  async #afterFailure(record: GameRecord, error: unknown): Promise<OrRefusal<GameRecord>> {
    const { id, version } = record.game;
    if (!(error instanceof ConflictError)) {
      // The write may have got through after all, so only the log can say where the game stands.
      this.#cache.delete(id);
      this.#announcer.changed([id]);
      throw error;
    }
    const current = await this.#catchUp(id, record);
    if (!(current instanceof Refusal) && current.game.version === version) throw error;
    return current;
  }

  async #catchUp(id: string, known: GameRecord | undefined): Promise<OrRefusal<GameRecord>> {
    if (!GAME_ID_PATTERN.test(id)) return NO_SUCH_GAME;
    const events = await this.#store.reader.read(id, known?.game.version ?? 0);
    if (events) return this.#remember(known ? extend(known, events) : recordOf(id, events));
    this.#cache.delete(id);
    return NO_SUCH_GAME;
  }

  /** Reads and commits can finish in either order, so a record never replaces a later one. */
  #remember(record: GameRecord): GameRecord {
    const latest = this.#latest(record);
    this.#cache.set(record.game.id, latest);
    return latest;
  }

  #latest(record: GameRecord): GameRecord {
    const cached = this.#cache.peek(record.game.id);
    return cached && cached.game.version >= record.game.version ? cached : record;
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
