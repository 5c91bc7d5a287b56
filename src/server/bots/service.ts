import { setTimeout } from "node:timers/promises";
import { botLevelOnTurn, type Game, isContested } from "../../engine/game/game.ts";
import { pick } from "../../engine/random.ts";
import type { Move } from "../../engine/rules.ts";
import { sensibleMoves } from "../../search/generic/tactics.ts";
import type { BotSearch, TimedMove } from "../../search/pool/bot-queue.ts";
import { SearchEngine } from "../../search/pool/search-engine.ts";
import { steadyNow } from "../../search/pool/task.ts";
import { thinkingTimeMs } from "../../search/thinking-time.ts";
import type { Games } from "../games/index.ts";
import { ignoreApiError } from "../platform/api-error.ts";
import { secureRandom } from "../platform/crypto.ts";
import { UnavailableError } from "../platform/database/errors.ts";
import type { Platform } from "../platform/platform.ts";

/** A bot answers within 2 s. If one has been on turn this long, its server has died and another takes over. */
const TAKEOVER_AFTER_MS = 2500;
/** Turns beyond this many are left for a later sweep. */
const MAX_TURNS_AT_ONCE = 2000;
/** Games between two bots never pause, so they have a lower limit, which leaves room for people. */
const MAX_TURNS_WITHOUT_PEOPLE = 1000;
/** A player may have this many turns under way even when those limits are reached, so that nobody can lock others out. */
const TURNS_FOR_ANYBODY = 4;

const STORE_RETRY_PAUSE_MS = 250;

/** A bot's turn that this server is working on. */
interface Turn {
  readonly game: Game;
  /** The player who caused it. */
  readonly owner: string;
  readonly stopping: AbortController;
}

/** Plays the bots' moves. A commit on this server starts a turn at once, and `sweep` finds any other. */
export class Bots {
  readonly #turns = new Map<string, Turn>();
  readonly #work = new Set<Promise<void>>();
  #hasSwept = false;
  #isClosed = false;

  constructor(
    private readonly platform: Pick<Platform, "database" | "searchPool" | "botQueue" | "log">,
    private readonly games: Games,
  ) {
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
    const { clock, lists, reader } = this.games;
    const takeoverAfterMs = this.platform.database.otherServers.allowFor(TAKEOVER_AFTER_MS);
    const mayBeTaken = this.#hasSwept && takeoverAfterMs > 0;
    const until = mayBeTaken ? (await clock.momentOf(false)).at - takeoverAfterMs : undefined;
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
    const person = game.players.find(({ control }) => control !== "bot");
    const owner = person?.playerId ?? game.setup.creator;
    if (!this.#hasRoom(owner, person ? MAX_TURNS_AT_ONCE : MAX_TURNS_WITHOUT_PEOPLE)) return;
    const turn = { game, owner, stopping: new AbortController() };
    this.#turns.set(game.id, turn);
    const work = this.#play(turn, level)
      .catch((err) => this.platform.log.error({ err }, "A bot failed to move"))
      .finally(() => {
        this.#work.delete(work);
        if (this.#turns.get(game.id) === turn) this.#turns.delete(game.id);
      });
    this.#work.add(work);
  }

  #hasRoom(owner: string, most: number): boolean {
    if (this.#turns.size < most) return true;
    if (this.#turns.size >= 2 * most) return false;
    const own = [...this.#turns.values()].filter((turn) => turn.owner === owner);
    return own.length < TURNS_FOR_ANYBODY;
  }

  #endTurn(id: string): void {
    // Without a reason, every move would pay for an error's stack trace.
    this.#turns.get(id)?.stopping.abort("The turn is over.");
    this.#turns.delete(id);
  }

  async #play(turn: Turn, level: number): Promise<void> {
    const { game } = turn;
    const { signal } = turn.stopping;
    const { move, spentMs } = await this.#choose(turn, level);
    while (!signal.aborted) {
      try {
        // The move is refused if its position has changed meanwhile.
        return await this.games.play.moveForBot(game, move, spentMs).catch(ignoreApiError);
      } catch (error) {
        if (!(error instanceof UnavailableError)) throw error;
        await setTimeout(STORE_RETRY_PAUSE_MS, null, { signal }).catch(() => {});
      }
    }
  }

  /** A bot is charged for its thinking alone, and never for the server's delays. */
  async #choose({ game, owner, stopping: { signal } }: Turn, level: number): Promise<TimedMove> {
    const { rules, position } = game;
    const atOnce = (move: Move): TimedMove => ({ move: rules.notation.spell(move), spentMs: 0 });
    const moves = rules.legalMoves(position);
    if (moves.length === 1) return atOnce(pick(moves, secureRandom));
    const timeMs = thinkingTimeMs(game);
    const search = { rules, position, level, timeMs, owner, signal };
    try {
      // Where a result counts, a busy server must not make the bot weaker.
      const { move, spentMs } = await (isContested(game)
        ? this.platform.botQueue.choose(search)
        : this.#chooseInTime(search));
      return { move, spentMs: Math.floor(Math.min(spentMs, timeMs)) };
    } catch (err) {
      // The turn is over, so this move is never played.
      if (signal.aborted) return atOnce(pick(moves, secureRandom));
      this.platform.log.error({ err }, "A search failed, so a bot moves without one");
      return atOnce(pick(sensibleMoves(rules, position), secureRandom));
    }
  }

  async #chooseInTime(search: BotSearch): Promise<TimedMove> {
    let startedAt = steadyNow();
    const onStart = (): void => {
      startedAt = steadyNow();
    };
    const pool = this.platform.searchPool;
    const move = await new SearchEngine({ pool, owner: search.owner, onStart })
      .setPosition(search)
      .chooseMove(search.level, search);
    return { move, spentMs: steadyNow() - startedAt };
  }
}
