import { type BySeat, opponentOf, SEATS, type Seat } from "../../../engine/board.ts";
import type { Game } from "../../../engine/game/game.ts";
import type { RatingJson } from "../../../formats/api/rating-schema.ts";
import type { GameEntry, RatingChange } from "../../games/index.ts";
import type { RunningConsumer, Writes } from "../../platform/feed/types.ts";
import type { Platform } from "../../platform/platform.ts";
import { afterGame, botStrength, ratingAt, UNRATED } from "../glicko.ts";
import type {
  OwnedRating,
  RankPosition,
  RatingRepository,
  RatingStep,
} from "../repository/ratings.ts";
import { ratingsJson } from "../schemas.ts";

const MAX_HISTORY_POINTS = 100;
const EXPIRY_PAUSE_MS = 60_000;

/** Rates finished games, each exactly once, and reads the ratings. */
export class Ratings {
  readonly #consumer: RunningConsumer;

  constructor(
    private readonly platform: Pick<Platform, "feed" | "jobs" | "now">,
    private readonly repository: RatingRepository,
  ) {
    const { feed, jobs, now } = platform;
    this.#consumer = feed.consume<GameEntry>({
      name: "ratings",
      types: ["rated-game-finished"],
      // Whoever reads a rating catches up first.
      isEager: () => false,
      prepare: (entries) => this.#prepare(entries),
    });
    jobs.start({
      pauseMs: EXPIRY_PAUSE_MS,
      failureMessage: "Idle players cannot be taken off the leaderboard",
      run: async () => (await repository.expire(now())) && "more",
    });
  }

  /** @returns The ratings that those players have now, in each kind that they have played. */
  async of(playerIds: readonly string[]): Promise<OwnedRating[]> {
    await this.#consumer.catchUp();
    return (await this.repository.ofPlayers(playerIds)).map((rating) => this.#current(rating));
  }

  /** @returns The player's rating in each kind of game, as the API shows it. */
  async jsonOf(playerId: string): Promise<Record<string, RatingJson>> {
    return ratingsJson(await this.of([playerId]));
  }

  /** @returns The rating of each of up to 999 players and bots in one kind of game. */
  async strengthsOf(
    rivals: readonly { playerId: string | null; level: number | null }[],
    kind: string,
  ): Promise<number[]> {
    const all = await this.of(rivals.flatMap(({ playerId }) => playerId ?? []));
    const known = new Map(all.map((rating) => [keyOf(rating.playerId, rating.kind), rating]));
    const strengths = rivals.map(({ playerId, level }) =>
      playerId === null ? botStrength(level) : (known.get(keyOf(playerId, kind)) ?? UNRATED),
    );
    return strengths.map(({ rating }) => rating);
  }

  /** @returns The steps to that rating, thinned evenly if there are many. The last is always there. */
  history({ playerId, kind, games }: OwnedRating): Promise<RatingStep[]> {
    const count = Math.min(games, MAX_HISTORY_POINTS);
    const numbers = Array.from({ length: count }, (_, index) =>
      Math.ceil(((index + 1) * games) / count),
    );
    return this.repository.stepsNumbered(playerId, kind, numbers);
  }

  /** @returns A page of the leaderboard. */
  async best(
    kind: string,
    after: RankPosition | undefined,
    limit: number,
  ): ReturnType<RatingRepository["best"]> {
    await this.#consumer.catchUp();
    return (await this.repository.best(kind, this.platform.now(), after, limit)).map((rating) =>
      this.#current(rating),
    );
  }

  /** @returns What a finished rated game did to each side; null if it did not count. */
  async changesOf({ id, players }: Game): Promise<BySeat<RatingChange> | null> {
    let steps = await this.repository.stepsOf(id);
    if (steps.length === 0)
      steps = await this.#consumer.catchUp().then(() => this.repository.stepsOf(id));
    if (steps.length === 0) return null;
    const changeOf = (seat: Seat): RatingChange => {
      const step = steps.find(({ playerId }) => playerId === players[seat].playerId);
      if (!step) return { rating: botStrength(players[seat].level).rating, change: 0 };
      const rating = Math.round(step.before);
      return { rating, change: Math.round(step.after) - rating };
    };
    return [changeOf(0), changeOf(1)];
  }

  #current<Shown extends OwnedRating>(rating: Shown): Shown {
    return { ...rating, ...ratingAt(rating, this.platform.now()) };
  }

  async #prepare(entries: readonly GameEntry[]): Promise<Writes> {
    const ids = entries.flatMap(({ game }) =>
      game.players.flatMap(({ playerId }) => playerId ?? []),
    );
    const stored = await this.repository.ofPlayers([...new Set(ids)]);
    const ratings = new Map(stored.map((rating) => [keyOf(rating.playerId, rating.kind), rating]));
    const steps: RatingStep[] = [];

    for (const { subject: gameId, game, at = 0 } of entries) {
      const { kind, players, result } = game;
      const before = players.map(({ playerId }) =>
        playerId ? (ratings.get(keyOf(playerId, kind)) ?? { ...UNRATED, playerId, kind }) : null,
      );
      for (const seat of SEATS) {
        const [own, other] = [before[seat], before[opponentOf(seat)]];
        if (!own) continue;
        const opponent = other
          ? { ...ratingAt(other, at), id: other.playerId }
          : botStrength(players[opponentOf(seat)].level);
        const score = result?.winner === null ? 0.5 : Number(result?.winner === seat);
        const next = { ...own, ...afterGame(own, opponent, score, at) };
        const { playerId, games: number, rating: after } = next;
        ratings.set(keyOf(playerId, kind), next);
        steps.push({ playerId, kind, number, gameId, at, before: own.rating, after });
      }
    }
    const changed = [...ratings.values()].filter((rating) => !stored.includes(rating));
    return (transaction) => this.repository.save(transaction, changed, steps);
  }
}

function keyOf(playerId: string, kind: string): string {
  return `${playerId} ${kind}`;
}
