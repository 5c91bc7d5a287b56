import { setTimeout } from "node:timers/promises";
import type { Logger } from "pino";
import { botLevelOnTurn, type Game, isQueuedBot } from "../../engine/game/game.ts";
import { pick } from "../../engine/random.ts";
import type { Move } from "../../engine/rules.ts";
import { sensibleMoves } from "../../search/generic/tactics.ts";
import { BackgroundSearches } from "../../search/pool/background.ts";
import type { SearchPool } from "../../search/pool/pool.ts";
import { SearchEngine } from "../../search/pool/search-engine.ts";
import { thinkingTimeMs } from "../../search/thinking-time.ts";
import type { Games } from "../games/index.ts";
import { ignoreApiError } from "../platform/api-error.ts";
import { secureRandom } from "../platform/crypto.ts";
import { UnavailableError } from "../platform/database/errors.ts";
import type { Platform } from "../platform/platform.ts";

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
  readonly #games: Games;
  readonly #isShared: boolean;
  readonly #pool: SearchPool;
  readonly #background: BackgroundSearches;
  readonly #log: Logger;
  readonly #turns = new Map<string, Turn>();
  readonly #work = new Set<Promise<void>>();
  #hasSwept = false;
  #isClosed = false;

  constructor(
    { database, searchPool, log }: Pick<Platform, "database" | "searchPool" | "log">,
    games: Games,
  ) {
    this.#games = games;
    this.#isShared = database.isShared;
    this.#pool = searchPool;
    this.#background = new BackgroundSearches(searchPool);
    this.#log = log;
    games.onChange(({ id, after }) => (after ? this.#startTurn(after) : this.#endTurn(id)));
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
    const { clock, lists, reader } = this.#games;
    const mayBeTaken = this.#hasSwept && this.#isShared;
    const until = mayBeTaken ? (await clock.momentOf(false)).at - TAKEOVER_AFTER_MS : undefined;
    const ids = (await lists.idsWithBotOnTurn(MAX_TURNS_AT_ONCE, until)).filter(
      (id) => !this.#turns.has(id),
    );
    await Promise.all(
      ids.map((id) => reader.get(id).then((game) => this.#startTurn(game), ignoreApiError)),
    );
    this.#hasSwept = true;
  }

  /** Ends every search, and waits for the moves that are being stored. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const id of this.#turns.keys()) this.#endTurn(id);
    await Promise.all(this.#work);
  }

  #startTurn(game: Game): void {
    const current = this.#turns.get(game.id)?.game;
    if (current && current.version > game.version) return;
    const level = botLevelOnTurn(game);
    if (level !== null && current?.positionVersion === game.positionVersion) return;
    this.#endTurn(game.id);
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

  #endTurn(id: string): void {
    // Without a reason, every move would pay for an error's stack trace.
    this.#turns.get(id)?.stopping.abort("The turn is over.");
    this.#turns.delete(id);
  }

  async #play({ game, stopping: { signal } }: Turn, level: number): Promise<void> {
    const { move, spentMs } = await this.#choose(game, level, signal);
    while (!signal.aborted) {
      try {
        // The move is refused if its position has changed meanwhile.
        return await this.#games.play.moveForBot(game, move, spentMs).catch(ignoreApiError);
      } catch (error) {
        if (!(error instanceof UnavailableError)) throw error;
        await setTimeout(STORE_RETRY_PAUSE_MS, null, { signal }).catch(() => {});
      }
    }
  }

  /** `spentMs` is set for a bot that is charged only for thinking. */
  async #choose(
    game: Game,
    level: number,
    signal: AbortSignal,
  ): Promise<{ move: string; spentMs?: number | undefined }> {
    const { rules, position } = game;
    const isQueued = isQueuedBot(game, position.turn);
    const atOnce = (move: Move): { move: string; spentMs: number | undefined } => ({
      move: rules.notation.spell(move),
      spentMs: isQueued ? 0 : undefined,
    });
    const [first, ...others] = rules.legalMoves(position);
    if (others.length === 0) return atOnce(first as Move);
    const timeMs = thinkingTimeMs(game, (await this.#games.clock.momentOf(false)).clockAt);
    try {
      if (isQueued)
        return await this.#background.choose({ rules, position, signal }, level, timeMs);
      const engine = new SearchEngine({ pool: this.#pool }).setPosition(game);
      return { move: await engine.chooseMove(level, { timeMs, signal }) };
    } catch (err) {
      if (signal.aborted) return atOnce(first as Move);
      this.#log.error({ err }, "A search failed, so a bot moves without one");
      return atOnce(pick(sensibleMoves(rules, position), secureRandom));
    }
  }
}
