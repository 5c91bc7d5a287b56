import { setTimeout } from "node:timers/promises";
import type { Logger } from "pino";
import { decide } from "../../engine/game/decide.ts";
import { botLevelOnTurn, type Game } from "../../engine/game/game.ts";
import { pick } from "../../engine/random.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Move } from "../../engine/rules.ts";
import { sensibleMoves } from "../../search/generic/tactics.ts";
import type { SearchPool } from "../../search/pool/pool.ts";
import { steadyNow } from "../../search/pool/task.ts";
import { thinkingTimeMs } from "../../search/thinking-time.ts";
import type { Store } from "../games/repository/game-repository.ts";
import type { GameClock } from "../games/services/game-clock.ts";
import type { Ledger } from "../games/services/game-store.ts";
import { unpredictable } from "../platform/crypto.ts";
import { UnavailableError } from "../platform/database/errors.ts";

/** The pause between looks for bots that nobody is moving. */
export const BOT_SWEEP_PAUSE_MS = 500;

/** A bot answers within 2 s, so the server of one that has been on turn this long is gone. */
const TAKEOVER_AFTER_MS = 2500;
/** Any more wait in the database, until a sweep finds room for them. */
const MAX_TURNS_AT_ONCE = 2000;
/** Games between bots never pause, so they may fill only part of that room. */
const MAX_TURNS_WITHOUT_PEOPLE = 1000;
const STORE_RETRY_PAUSE_MS = 250;

/** A bot's turn that this server is working on. */
interface Turn {
  readonly game: Game;
  readonly stopping: AbortController;
}

/** Plays the bots' moves: at once after this server's commits, and by a sweep after all else. */
export class Bots {
  readonly #store: Store;
  readonly #ledger: Ledger;
  readonly #clock: GameClock;
  readonly #pool: SearchPool;
  readonly #log: Logger;
  readonly #turns = new Map<string, Turn>();
  readonly #work = new Set<Promise<void>>();
  #hasSwept = false;
  #isClosed = false;

  /**
   * @param store - Knows which bots are on turn.
   * @param ledger - Holds the games.
   * @param clock - Tells the time that clocks are charged.
   * @param pool - Does the thinking.
   * @param log - Is told of failures.
   */
  constructor(store: Store, ledger: Ledger, clock: GameClock, pool: SearchPool, log: Logger) {
    this.#store = store;
    this.#ledger = ledger;
    this.#clock = clock;
    this.#pool = pool;
    this.#log = log;
    ledger.observe(({ id, after }) => (after ? this.#attend(after) : this.#drop(id)));
  }

  /** How many bots are thinking, or waiting to. */
  get thinking(): number {
    return this.#turns.size;
  }

  /**
   * Takes up the turns left by a restart, by a server that died, or for lack of room.
   * @throws UnavailableError while the database is away.
   */
  async sweep(): Promise<void> {
    const mayBeTaken = this.#hasSwept && this.#store.database.shared;
    const until = mayBeTaken ? this.#clock.now() - TAKEOVER_AFTER_MS : undefined;
    const due = await this.#store.earliest("botSince", MAX_TURNS_AT_ONCE, until);
    const attendTo = async (id: string): Promise<void> => {
      const record = await this.#ledger.read(id);
      if (!(record instanceof Refusal)) this.#attend(record.game);
    };
    await Promise.all(due.filter(({ id }) => !this.#turns.has(id)).map(({ id }) => attendTo(id)));
    this.#hasSwept = true;
  }

  /** Ends every search, and waits for the moves that are being stored. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const id of this.#turns.keys()) this.#drop(id);
    await Promise.all(this.#work);
  }

  #attend(game: Game): void {
    const current = this.#turns.get(game.id)?.game;
    if (current && current.version > game.version) return;
    const level = botLevelOnTurn(game);
    if (level !== null && current?.positionVersion === game.positionVersion) return;
    this.#drop(game.id);
    if (level === null || this.#isClosed) return;
    const isBetweenBots = game.players.every(({ control }) => control === "bot");
    if (this.#turns.size >= (isBetweenBots ? MAX_TURNS_WITHOUT_PEOPLE : MAX_TURNS_AT_ONCE)) return;

    const turn = { game, stopping: new AbortController() };
    this.#turns.set(game.id, turn);
    const work = this.#play(turn, level)
      .catch((err) => this.#log.error({ err }, "A bot failed to move"))
      .finally(() => {
        this.#work.delete(work);
        if (this.#turns.get(game.id) === turn) this.#turns.delete(game.id);
      });
    this.#work.add(work);
  }

  #drop(id: string): void {
    // Without a reason, every move would pay for an error's stack trace.
    this.#turns.get(id)?.stopping.abort("The turn is over.");
    this.#turns.delete(id);
  }

  async #play({ game, stopping: { signal } }: Turn, level: number): Promise<void> {
    const move = await this.#choose(game, level, signal);
    while (!signal.aborted) {
      try {
        return await this.#storeMove(game, move);
      } catch (error) {
        if (!(error instanceof UnavailableError)) throw error;
        await setTimeout(STORE_RETRY_PAUSE_MS, null, { signal }).catch(() => {});
      }
    }
  }

  async #storeMove(game: Game, move: Move): Promise<void> {
    // The version pins the move to its position: if that has changed, the move is refused.
    const command = {
      type: "move",
      move: game.rules.notation.spell(move),
      version: game.version,
      seats: [game.position.turn],
    } as const;
    await this.#ledger.update(game.id, (current, now) => ({
      events: decide(current.game, command, now, unpredictable),
    }));
  }

  async #choose(game: Game, level: number, signal: AbortSignal): Promise<Move> {
    const { rules, position } = game;
    const [first, ...others] = rules.legalMoves(position);
    if (others.length === 0) return first as Move;
    const { clockAt } = this.#clock.moment(this.#clock.now());
    const deadline = steadyNow() + thinkingTimeMs(game, clockAt);
    return this.#pool.choose({ rules, position, deadline, signal }, level).catch((err) => {
      if (signal.aborted) return first as Move;
      this.#log.error({ err }, "A search failed, so a bot moves without one");
      return pick(sensibleMoves(rules, position), unpredictable);
    });
  }
}
