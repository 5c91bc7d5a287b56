import { setMaxListeners } from "node:events";
import { type Game, statusOf } from "../../engine/game/game.ts";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Position, Rules } from "../../engine/rules.ts";
import type { SearchPool } from "../../search/pool/pool.ts";
import { type Review, review } from "../../search/review.ts";
import type { Analysis } from "../../search/searcher.ts";
import type { Ledger } from "../games/services/game-store.ts";

/** With more, each would get too little of a thread to be worth waiting for. */
const MAX_REQUESTS_PER_THREAD = 16;

const BUSY = new Refusal("busy", "The server has all the analysis it can take. Try again shortly.");
const STOPPING = new Refusal("busy", "The server is stopping. Try again shortly.");
const DELETED = new Refusal("not_found", "The game has been deleted.");
const LEFT = new Refusal("busy", "The client has left.");

/** How long somebody will wait for an answer. */
export interface Patience {
  /** By `steadyNow`. */
  readonly deadline: number;
  /** Says that they have left. */
  readonly signal: AbortSignal;
}

/** Analyses positions and reviews games, a bounded number at a time. */
export class Analyst {
  readonly #pool: SearchPool;
  /** The requests under way, each with the id of its game if it has one. */
  readonly #requests = new Map<AbortController, string | null>();
  #isClosed = false;

  /**
   * @param ledger - Tells of deleted games.
   * @param pool - Does the thinking.
   */
  constructor(ledger: Ledger, pool: SearchPool) {
    this.#pool = pool;
    ledger.observe(({ id, after }) => {
      if (after) return;
      for (const [request, gameId] of this.#requests) if (gameId === id) request.abort(DELETED);
    });
  }

  /** How many analyses and reviews are under way. */
  get underWay(): number {
    return this.#requests.size;
  }

  /**
   * @param subject - A position under some rules, with the id of its game if it has one.
   * @param all - Whether to score every move.
   * @param patience - When to stop.
   * @returns The best that was found in the time, or a refusal.
   */
  async analyse(
    { id, rules, position }: { id?: string; rules: Rules; position: Position },
    all: boolean,
    { deadline, signal }: Patience,
  ): Promise<OrRefusal<Analysis>> {
    if (position.result) {
      return new Refusal("game_over", "The game is over in that position. Give an earlier one.");
    }
    return this.#admit(id ?? null, signal, (stop) =>
      this.#pool.analyse({ rules, position, deadline, signal: stop }, all),
    );
  }

  /**
   * @param game - A finished game.
   * @param patience - When to stop.
   * @returns Every move judged, or a refusal.
   */
  async review(game: Game, { deadline, signal }: Patience): Promise<OrRefusal<Review>> {
    if (!game.result) {
      return new Refusal("game_in_progress", "Only a finished game can be reviewed. Play it out.");
    }
    return this.#admit(game.id, signal, (stop) =>
      review(game, deadline, (position, due, all) =>
        this.#pool.analyse({ rules: game.rules, position, deadline: due, signal: stop }, all),
      ),
    );
  }

  /** Refuses the requests under way, and all later ones. */
  close(): void {
    this.#isClosed = true;
    for (const request of this.#requests.keys()) request.abort(STOPPING);
  }

  async #admit<T>(
    gameId: string | null,
    left: AbortSignal,
    work: (stop: AbortSignal) => Promise<T>,
  ): Promise<OrRefusal<T>> {
    if (this.#isClosed) return STOPPING;
    if (left.aborted) return LEFT;
    if (this.#requests.size >= MAX_REQUESTS_PER_THREAD * this.#pool.threads.count) return BUSY;
    const request = new AbortController();
    // A review may have a search waiting for each of its moves.
    setMaxListeners(0, request.signal);
    left.addEventListener("abort", () => request.abort(LEFT));
    this.#requests.set(request, gameId);
    try {
      return await work(request.signal);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    } finally {
      this.#requests.delete(request);
    }
  }
}

/**
 * @param game - Any game.
 * @returns Why it may not be analysed, which is while two players are at it; else null.
 */
export function unlessOpenToAnalysis(game: Game): Refusal | null {
  const [first, second] = game.players.map(({ playerId }) => playerId);
  if (statusOf(game) !== "playing" || !first || !second || first === second) return null;
  return new Refusal(
    "game_in_progress",
    "Two players are playing this game, so it cannot be analysed until it is over.",
  );
}
