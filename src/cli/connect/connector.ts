import {
  displayName,
  FlipdropError,
  type Game,
  type PlayerEvent,
  QUICK_HEARTBEAT,
} from "../../client/index.ts";
import { EngineFault, UnplayableError } from "../../protocols/driver.ts";
import { decliningFlag, opponentIn } from "./challenge-filter.ts";
import type { ChallengeFlags } from "./command.ts";
import { GamePlayer, type PlayerParts } from "./game-player.ts";

/** A game in which nothing has happened for this long gives up its engine, and its place. */
const IDLE_MS = 120_000;
/** The most engines that run for games which were not accepted one by one, such as a tournament's. */
const MIN_ENGINE_LIMIT = 16;
/** The statuses by which the server refuses one action, and not the player. */
const REFUSALS = [400, 404, 409, 422];

/** What a connector is set to do. */
export interface ConnectorOptions extends ChallengeFlags {
  readonly concurrency: number;
  /** The name for the seats that it joins. */
  readonly name: string | undefined;
}

/** Plays all of a player's games, and answers their challenges. */
export class Connector {
  readonly #parts: PlayerParts;
  readonly #options: ConnectorOptions;
  readonly #players = new Map<string, GamePlayer>();
  /** The latest turn of each game that waits for the engine, and the challenges that wait for a place. */
  readonly #turns = new Map<string, Game>();
  readonly #challenges = new Map<string, Game>();
  /** The games whose challenge is being accepted. */
  readonly #joining = new Set<string>();
  readonly #stopping = new AbortController();
  #isWindingDown = false;
  #failure: { error: unknown } | undefined;

  constructor(parts: PlayerParts, options: ConnectorOptions) {
    this.#parts = parts;
    this.#options = options;
  }

  /**
   * Plays until it is stopped, or has wound down.
   * @param onReady - Is called once no challenge can be missed.
   * @throws FlipdropError if the token stops working, and UserError if the engine can no longer be run.
   */
  async run(onReady: () => void): Promise<void> {
    const { signal } = this.#stopping;
    const sweep = setInterval(() => this.#dispatch(), IDLE_MS / 4);
    try {
      await this.#follow(onReady);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearInterval(sweep);
      this.stop();
    }
    if (this.#failure) throw this.#failure.error;
  }

  /** Accepts no more challenges, and stops once no game is in play. */
  windDown(): void {
    this.#isWindingDown = true;
    this.#dispatch();
  }

  /** Stops now. Games in play stay as they are, for the next run. */
  stop(): void {
    this.#stopping.abort();
    for (const id of this.#players.keys()) this.#forget(id);
  }

  async #follow(onReady?: () => void): Promise<void> {
    const { me } = this.#parts.client;
    const { signal } = this.#stopping;
    const { next: after } = await me.listEvents({ after: "now", signal });
    onReady?.();
    await this.#findChallenges();
    try {
      for await (const event of me.events({
        after,
        include: "moves",
        signal,
        heartbeat: QUICK_HEARTBEAT,
      }))
        this.#handle(event);
    } catch (error) {
      // The server's database has been restored, so everything is read anew.
      if (!(error instanceof FlipdropError && error.code === "cursor_expired")) throw error;
      for (const id of this.#players.keys()) this.#forget(id);
      await this.#follow();
    }
  }

  async #findChallenges(): Promise<void> {
    const query = {
      scope: "mine",
      turn: "mine",
      status: "waiting",
      include: "moves",
      signal: this.#stopping.signal,
    } as const;
    const found: Game[] = [];
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const page = await this.#parts.client.listGames({ ...query, cursor });
      found.push(...page.games);
      cursor = page.next;
    }
    for (const game of found.reverse()) this.#handle({ type: "challenged", game });
  }

  #handle({ type, game }: PlayerEvent): void {
    const { client, report } = this.#parts;
    const { id, offer, version } = game;
    // The player may also organise games that others play.
    if (!game.players.some(({ player }) => player === client.playerId)) return;
    if (type === "challenged") this.#consider(game);
    else if (type === "your-turn") this.#turns.set(id, game);
    else if (type === "offered" && offer)
      this.#inBackground(client[offer.type](id, "decline", { version }));
    else if (type === "game-started") {
      this.#challenges.delete(id);
      report(
        id,
        `started against ${displayName(opponentIn(game, client.playerId))}: ${client.gameLink(id)}`,
      );
    } else if (type === "game-finished") {
      if (game.players.every(({ joined }) => joined)) report(id, outcomeOf(game));
      this.#forget(id);
    }
    this.#dispatch();
  }

  #consider(game: Game): void {
    const { playerId } = this.#parts.client;
    if (
      !game.players.some(({ player, joined }) => player === playerId && !joined) ||
      this.#joining.has(game.id)
    )
      return;
    const flag = decliningFlag(game, opponentIn(game, playerId), this.#options);
    if (flag) this.#inBackground(this.#decline(game, `by ${flag}`));
    else this.#challenges.set(game.id, game);
  }

  /** Gives waiting turns their engines, the most urgent first, and free places to challenges. */
  #dispatch(): void {
    if (this.#stopping.signal.aborted) return;
    const { clock } = this.#parts.client;
    for (const [id, player] of this.#players)
      if (player.isGone || (this.#isResting(id) && performance.now() - player.activeAt > IDLE_MS))
        this.#forget(id);
    const urgency = (game: Game): number =>
      clock.timeLeftMs(game, game.turn ?? 0) ?? Number.MAX_VALUE;
    for (const game of [...this.#turns.values()].sort((a, b) => urgency(a) - urgency(b))) {
      const player = this.#players.get(game.id) ?? this.#seat(game.id);
      if (!player || player.isThinking || this.#joining.has(game.id)) continue;
      this.#turns.delete(game.id);
      this.#inBackground(player.takeTurn(game));
    }
    if (this.#isWindingDown) {
      if (this.#players.size === 0) this.stop();
      return;
    }
    for (const [id, game] of this.#challenges) {
      if (this.#players.size >= this.#options.concurrency) return;
      this.#challenges.delete(id);
      this.#inBackground(this.#accept(game));
    }
  }

  /** @returns A new player for the game; undefined while every engine that may run is thinking. */
  #seat(id: string): GamePlayer | undefined {
    if (this.#players.size >= Math.max(this.#options.concurrency, MIN_ENGINE_LIMIT)) {
      const [longestResting] = [...this.#players]
        .filter(([other]) => this.#isResting(other))
        .sort(([, a], [, b]) => a.activeAt - b.activeAt);
      if (!longestResting) return undefined;
      this.#forget(longestResting[0]);
    }
    const player = new GamePlayer(id, this.#parts);
    this.#players.set(id, player);
    return player;
  }

  #isResting(id: string): boolean {
    return !this.#players.get(id)?.isThinking && !this.#joining.has(id) && !this.#turns.has(id);
  }

  async #accept(game: Game): Promise<void> {
    const { client, pool } = this.#parts;
    const { id } = game;
    const player = this.#seat(id) as GamePlayer;
    this.#joining.add(id);
    try {
      const { untoldRules } = await player.prepare(game);
      if (untoldRules.length > 0)
        throw new UnplayableError(`cannot be told of these rules: ${untoldRules.join(", ")}`);
      await client.join(id, { name: this.#options.name }, { signal: this.#stopping.signal });
    } catch (error) {
      this.#forget(id);
      if (error instanceof EngineFault || error instanceof UnplayableError)
        await this.#decline(game, `${pool.spec.name} ${error.message}`);
      else if (isRefusal(error)) await this.#decline(game, error.message.replace(/\.$/, ""));
      else throw error;
    } finally {
      this.#joining.delete(id);
    }
  }

  async #decline(game: Game, reason: string): Promise<void> {
    const { client, report } = this.#parts;
    await client.abort(game.id);
    report(
      game.id,
      `declined the challenge of ${displayName(opponentIn(game, client.playerId))}: ${reason}.`,
    );
  }

  #forget(id: string): void {
    this.#players.get(id)?.close();
    for (const kept of [this.#players, this.#turns, this.#challenges]) kept.delete(id);
  }

  /** An action that is refused has been overtaken by events. Any other failure ends the run. */
  #inBackground(work: Promise<unknown>): void {
    work
      .catch((error: unknown) => {
        if (isRefusal(error) || this.#stopping.signal.aborted) return;
        this.#failure = { error };
        this.stop();
      })
      .finally(() => this.#dispatch());
  }
}

function isRefusal(error: unknown): error is FlipdropError {
  return error instanceof FlipdropError && REFUSALS.includes(error.status);
}

function outcomeOf({ result, you }: Game): string {
  if (!result || result.reason === "aborted") return "aborted.";
  const outcome =
    result.winner === null ? "drawn" : you?.seats.includes(result.winner) ? "won" : "lost";
  return `${outcome} (${result.score?.join("-") ?? result.reason}).`;
}
