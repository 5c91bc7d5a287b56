import QuickLRU from "quick-lru";
import { SEATS } from "../../../engine/board.ts";
import { resultCounts } from "../../../engine/game/game.ts";
import { forEachKind } from "../../../formats/api/rating-schema.ts";
import { dayOf } from "../../../formats/files/dates.ts";
import { type GameEntry, type GameSummary, type Games, summaryOf } from "../../games/index.ts";
import type { Caller } from "../../platform/caller.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import type { RunningConsumer } from "../../platform/feed/types.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Players } from "../../players/index.ts";
import { meJson } from "../../players/index.ts";
import type { OwnedRating, RatingPoint } from "../repository/ratings.ts";
import type { Outcome, RecordRepository } from "../repository/records.ts";
import { type PointJson, type ProfileJson, pointJson, ratingsJson } from "../schemas.ts";
import type { Ratings } from "./ratings.ts";

const HISTORIES_KEPT = 250;

interface Dependencies extends Pick<Platform, "feed" | "log"> {
  readonly players: Players;
  readonly games: Games;
  readonly ratings: Ratings;
  readonly records: RecordRepository;
}

/** What is shown of a player: name, ratings, and a record that counts only public games. */
export class Profiles {
  readonly #consumer: RunningConsumer;
  readonly #histories = new QuickLRU<string, PointJson[]>({ maxSize: HISTORIES_KEPT });

  constructor(private readonly dependencies: Dependencies) {
    const { feed, games, log, records } = dependencies;
    this.#consumer = feed.consume<GameEntry>({
      name: "public-records",
      types: ["game-finished", "game-deleted"],
      isEager: () => false,
      async backfill(): Promise<BulkRow[]> {
        const ids = await games.lists.idsPlayedInPublic();
        if (ids.length > 0) log.info(`Counting ${ids.length} public games for the profiles`);
        const outcomes = await games.bulk.readUncached(ids, ({ game }) =>
          outcomesOf(summaryOf(game), 1),
        );
        return records.rowsAdding(outcomes.flat());
      },
      prepare: async (entries) =>
        records.rowsAdding(
          entries.flatMap(({ type, game }) => outcomesOf(game, type === "game-deleted" ? -1 : 1)),
        ),
    });
  }

  /**
   * @param name - An id or a username.
   * @param reader - Who asks, if anybody.
   * @throws ApiError if there is no such player, or they are hidden.
   */
  async of(name: string, reader: Caller | null): Promise<ProfileJson> {
    const { players, ratings, records } = this.dependencies;
    const account = await players.getVisible(name, reader?.appId);
    const [own] = await Promise.all([
      ratings.of([account.id], { app: account.appId }),
      this.#consumer.catchUp(),
    ]);
    const isOwn = reader?.playerId === account.id;
    const history = forEachKind((): PointJson[] => []);
    for (const rating of own) history[rating.kind] = await this.#historyOf(rating, isOwn);
    const { wins, draws, losses } = await records.of(account.id);
    const record = { games: wins + draws + losses, wins, draws, losses };
    return Object.assign(meJson(account, ratingsJson(own)), { record, history });
  }

  async #historyOf(rating: OwnedRating, isOwn: boolean): Promise<PointJson[]> {
    // Steps are added only with a game, which changes the rating's count and its time.
    const key = [rating.playerId, rating.kind, rating.games, rating.playedAt, isOwn].join();
    const kept = this.#histories.get(key);
    if (kept) return kept;
    const steps = await this.dependencies.ratings.history(rating);
    const points = (isOwn ? steps : byDay(steps)).map(pointJson);
    this.#histories.set(key, points);
    return points;
  }
}

/** Two players' steps at the same moment would show who played an unlisted game, and who won it. */
function byDay(steps: readonly RatingPoint[]): RatingPoint[] {
  const lastOfDay = new Map(steps.map(({ at, after }) => [dayOf(at), after]));
  return [...lastOfDay].map(([day, after]) => ({ at: Date.parse(day), after }));
}

/** @param count - 1 for a game that has ended, and -1 for one that is deleted. */
function outcomesOf(game: GameSummary, count: number): Outcome[] {
  const { visibility, isImported, players, result } = game;
  const isContest = result && resultCounts(game) && players[0].playerId !== players[1].playerId;
  if (visibility !== "public" || isImported || !isContest) return [];
  return SEATS.flatMap((seat) => {
    const { playerId } = players[seat];
    const column = result.winner === null ? "draws" : result.winner === seat ? "wins" : "losses";
    return playerId === undefined ? [] : { playerId, column, count };
  });
}
