import { type BySeat, opponentOf, SEATS, type Seat } from "../../../engine/board.ts";
import type { Belonging } from "../../../engine/game/events.ts";
import type { Game } from "../../../engine/game/game.ts";
import type { RatingJson } from "../../../formats/api/rating-schema.ts";
import type { GameEntry, RatingChange } from "../../games/index.ts";
import type { Caller } from "../../platform/caller.ts";
import { Batcher } from "../../platform/database/batcher.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import type { RunningConsumer } from "../../platform/feed/types.ts";
import type { Platform } from "../../platform/platform.ts";
import { afterGame, botStrength, ratingAt, UNRATED } from "../glicko.ts";
import { poolKeyOf } from "../pools.ts";
import type {
  OwnedRating,
  RankedRating,
  RankPosition,
  RatingKey,
  RatingPoint,
  RatingRepository,
  RatingStep,
} from "../repository/ratings.ts";
import { ratingsJson } from "../schemas.ts";

const MAX_HISTORY_POINTS = 100;
const DRAW_SCORE = 0.5;
const EXPIRY_PAUSE_MS = 60_000;
const KEYS_PER_LOOKUP = 200;

/** Asks for the ratings of the player `subject` to be deleted. */
interface ResetEntry {
  readonly type: "ratings-reset";
  readonly subject: string;
}

/** Rates finished games, each exactly once, and reads the ratings. */
export class Ratings {
  readonly #consumer: RunningConsumer;
  readonly #lookups = new Batcher((keys: RatingKey[]) => this.#strengthsAt(keys), {
    maxWeight: KEYS_PER_LOOKUP,
    weigh: () => 1,
  });

  constructor(
    private readonly platform: Pick<Platform, "feed" | "jobs" | "now" | "slicer">,
    private readonly repository: RatingRepository,
  ) {
    const { feed, jobs, now } = platform;
    this.#consumer = feed.consume<GameEntry | ResetEntry>({
      name: "ratings",
      types: ["rated-game-finished", "ratings-reset"],
      // Whoever reads a rating catches up first.
      isEager: () => false,
      // A reset ends its batch, so it follows the games in it.
      weigh: (entry) => ("game" in entry ? 1 : Number.POSITIVE_INFINITY),
      prepare: async (entries) => {
        const games = entries.filter((entry) => "game" in entry);
        const rate = games.length > 0 ? await this.#prepare(games) : null;
        const reset = entries.find((entry) => !("game" in entry));
        return async (transaction) => {
          await rate?.(transaction);
          if (reset) await repository.deleteAllOf(transaction, reset.subject);
        };
      },
    });
    jobs.start({
      pauseMs: EXPIRY_PAUSE_MS,
      failureMessage: "Idle players cannot be taken off the leaderboard",
      run: async () => (await repository.expire(now())) && "more",
    });
  }

  /** @returns The ratings that those players have now where games belong, in each kind that they have played. */
  async of(playerIds: readonly string[], where: Belonging): Promise<OwnedRating[]> {
    await this.#consumer.catchUp();
    const pool = poolKeyOf(where);
    const stored = await this.repository.of(playerIds.map((playerId) => ({ playerId, pool })));
    return stored.map((rating) => this.#current(rating));
  }

  /** @returns The player's rating in each kind of game, as the API shows it. An app's user has those of its default pool. */
  async jsonOf({
    playerId,
    appId,
  }: Pick<Caller, "playerId" | "appId">): Promise<Record<string, RatingJson>> {
    return ratingsJson(await this.of([playerId], { app: appId }));
  }

  /** @returns The rating of each of those players and bots, for games of that kind and pool. */
  async strengthsOf(
    rivals: readonly { playerId: string | null; level: number | null }[],
    games: Belonging & { readonly kind: string },
  ): Promise<number[]> {
    const all = await this.of(
      rivals.flatMap(({ playerId }) => playerId ?? []),
      games,
    );
    const ofKind = all.filter(({ kind }) => kind === games.kind);
    const known = new Map(ofKind.map((rating) => [rating.playerId, rating]));
    const strengths = rivals.map(({ playerId, level }) =>
      level === null ? (known.get(playerId ?? "") ?? UNRATED) : botStrength(level),
    );
    return strengths.map(({ rating }) => rating);
  }

  /** @returns One player's rating for games of that kind and pool. Calls that come together share one query. */
  strengthOf(playerId: string, games: Belonging & { readonly kind: string }): Promise<number> {
    return this.#lookups.add({ playerId, pool: poolKeyOf(games), kind: games.kind });
  }

  /** @returns The steps to that rating, thinned evenly if there are many. The last is always there. */
  history(rating: OwnedRating): Promise<RatingPoint[]> {
    const { games } = rating;
    const count = Math.min(games, MAX_HISTORY_POINTS);
    const numbers = Array.from({ length: count }, (_, index) =>
      Math.ceil(((index + 1) * games) / count),
    );
    return this.repository.stepsNumbered(rating, numbers);
  }

  /** @returns A page of the leaderboard, or of a pool's table. */
  async best(
    games: Belonging & { readonly kind: string },
    after: RankPosition | undefined,
    limit: number,
  ): Promise<RankedRating[]> {
    await this.#consumer.catchUp();
    const list = { pool: poolKeyOf(games), kind: games.kind };
    const rows = await this.repository.best(list, this.platform.now(), after, limit);
    return rows.map((rating) => this.#current(rating));
  }

  /** @returns What a finished rated game did to each side; null if it did not count. */
  async changesOf({ id, players }: Game): Promise<BySeat<RatingChange | undefined> | null> {
    let steps = await this.repository.stepsOf(id);
    if (steps.length === 0)
      steps = await this.#consumer.catchUp().then(() => this.repository.stepsOf(id));
    if (steps.length === 0) return null;
    const changeOf = (seat: Seat): RatingChange | undefined => {
      const step = steps.find(({ playerId }) => playerId === players[seat].playerId);
      // The steps of a player who is deleted, or whose ratings were reset, are gone.
      if (!step && players[seat].playerId) return undefined;
      if (!step) return { rating: botStrength(players[seat].level).rating, change: 0 };
      const rating = Math.round(step.before);
      return { rating, change: Math.round(step.after) - rating };
    };
    return [changeOf(0), changeOf(1)];
  }

  /**
   * Begins to reset a player's ratings. A long history is deleted now, in steps, so that the reset itself is short.
   * @returns The row of the feed that completes it, in its turn among the games that end.
   */
  async prepareReset(playerId: string): Promise<BulkRow> {
    const { slicer } = this.platform;
    while (
      await slicer.runAside("rating steps", () => this.repository.deleteSomeStepsOf(playerId))
    );
    const entry: ResetEntry = { type: "ratings-reset", subject: playerId };
    return feedRow(entry);
  }

  async #strengthsAt(keys: readonly RatingKey[]): Promise<number[]> {
    await this.#consumer.catchUp();
    const stored = await this.repository.of(keys);
    const known = new Map(stored.map((rating) => [textOf(rating), rating]));
    return keys.map((key) => (known.get(textOf(key)) ?? UNRATED).rating);
  }

  #current<Shown extends OwnedRating>(rating: Shown): Shown {
    return ratingAt(rating, this.platform.now());
  }

  async #prepare(
    entries: readonly GameEntry[],
  ): Promise<(transaction: Transaction) => Promise<void>> {
    const stored = await this.repository.of(
      entries.flatMap(({ game }) =>
        game.players.flatMap(({ playerId }) =>
          playerId ? { playerId, pool: poolKeyOf(game) } : [],
        ),
      ),
    );
    const ratings = new Map(stored.map((rating) => [textOf(rating), rating]));
    const ratingWith = (key: RatingKey): OwnedRating =>
      ratings.get(textOf(key)) ?? { ...UNRATED, ...key, wins: 0, draws: 0, name: null };
    const steps: RatingStep[] = [];

    for (const { subject: gameId, game, at = 0 } of entries) {
      const { kind, players, result } = game;
      const pool = poolKeyOf(game);
      const before = players.map(({ playerId }) =>
        playerId ? ratingWith({ playerId, pool, kind }) : null,
      );
      for (const seat of SEATS) {
        const [own, other] = [before[seat], before[opponentOf(seat)]];
        if (!own) continue;
        const opponent = other
          ? { ...ratingAt(other, at), id: other.playerId }
          : botStrength(players[opponentOf(seat)].level);
        const score = result?.winner === null ? DRAW_SCORE : Number(result?.winner === seat);
        const next = {
          ...own,
          ...afterGame(own, opponent, score, at),
          wins: own.wins + Number(score === 1),
          draws: own.draws + Number(score === DRAW_SCORE),
          name: (game.app && players[seat].name) ?? own.name,
        };
        const { playerId, games: number, rating: after } = next;
        ratings.set(textOf(next), next);
        steps.push({ playerId, pool, kind, number, gameId, at, before: own.rating, after });
      }
    }
    const changed = [...ratings.values()].filter((rating) => !stored.includes(rating));
    return (transaction) => this.repository.save(transaction, changed, steps);
  }
}

function textOf({ playerId, pool, kind }: RatingKey): string {
  return `${playerId} ${kind} ${pool}`;
}
