import { empty, sqltag as sql } from "@prisma/client/runtime/client";
import { bulkInsert, replacing } from "../../platform/database/bulk-rows.ts";
import type { Database, Transaction } from "../../platform/database/database.ts";
import { float, integer } from "../../platform/database/parameters.ts";
import { IS_SHOWN_PLAYER } from "../../players/index.ts";
import { type Rating, rankedUntil } from "../glicko.ts";
import { MAIN_POOL } from "../pools.ts";

const ROWS_PER_EXPIRY = 500;
const STEPS_PER_DELETION = 200;

const RATING_COLUMNS = {
  rating: "float",
  deviation: "float",
  volatility: "float",
  games: "integer",
  opponents: "text",
  playedAt: "float",
  rankedUntil: "float?",
  wins: "integer",
  draws: "integer",
  name: "text?",
} as const;

/** A batch can change hundreds of ratings, and Prisma's client takes a statement for each. */
const upsertRating = bulkInsert(
  0,
  "Rating",
  { playerId: "text", pool: "text", kind: "text", ...RATING_COLUMNS },
  replacing(["playerId", "pool", "kind"], Object.keys(RATING_COLUMNS)),
);

/** Whose a rating is, and in which pool and kind of game. */
export interface RatingKey {
  readonly playerId: string;
  /** From `poolKeyOf`. */
  readonly pool: string;
  readonly kind: string;
}

/** A rating, with what a pool's table shows beside it. */
export interface OwnedRating extends Rating, RatingKey {
  readonly wins: number;
  readonly draws: number;
  /** For an app's user: the last name that they played under. */
  readonly name: string | null;
}

/** A row of a leaderboard. */
export type RankedRating = OwnedRating & { readonly username: string | null };

/** What one game did to one player's rating. It outlasts the game. */
export interface RatingStep extends RatingKey {
  /** Which of the player's rated games of that kind it was, from 1. */
  readonly number: number;
  readonly gameId: string;
  readonly at: number;
  readonly before: number;
  readonly after: number;
}

/** Where a game left a rating, and when. */
export type RatingPoint = Pick<RatingStep, "at" | "after">;

/** A place on a leaderboard, after which a page begins. */
export interface RankPosition {
  readonly rating: number;
  readonly playerId: string;
}

type Row = Omit<OwnedRating, "opponents"> & { opponents: string };

/** Ratings, and how each came to be. */
export class RatingRepository {
  constructor(private readonly database: Database) {}

  /** @returns The ratings that those players have in those pools, in every kind of game. */
  async of(keys: readonly Omit<RatingKey, "kind">[]): Promise<OwnedRating[]> {
    const given = this.database.tableOf({ playerId: "text", pool: "text" }, keys);
    const rows = await this.database.select<Row>(
      sql`SELECT * FROM "Rating" WHERE ("playerId", "pool") IN (SELECT * FROM ${given})`,
    );
    return rows.map(ratingOf);
  }

  /** @returns The steps that one game made. */
  stepsOf(gameId: string): Promise<RatingStep[]> {
    return this.database.select(sql`SELECT * FROM "RatingStep" WHERE "gameId" = ${gameId}`);
  }

  /** @returns Those of a player's steps that have these numbers, in order. */
  stepsNumbered({ playerId, pool, kind }: RatingKey, numbers: number[]): Promise<RatingPoint[]> {
    const rows = numbers.map((number) => ({ number }));
    return this.database.select(sql`SELECT "at", "after" FROM "RatingStep"
      WHERE "playerId" = ${playerId} AND "pool" = ${pool} AND "kind" = ${kind}
        AND "number" IN (SELECT * FROM ${this.database.tableOf({ number: "integer" }, rows)})
      ORDER BY "number"`);
  }

  /** @returns The best of the players who may be shown: all those of a pool, or those of the main list who are ranked at that time. */
  async best(
    { pool, kind }: Omit<RatingKey, "playerId">,
    at: number,
    after: RankPosition | undefined,
    limit: number,
  ): Promise<RankedRating[]> {
    // Each begins with the condition of its partial index.
    const isListed =
      pool === MAIN_POOL
        ? sql`"rankedUntil" IS NOT NULL AND "rankedUntil" + 0 >= ${float(at)}`
        : sql`"pool" <> '' AND "pool" = ${pool}`;
    // Comparing the two columns as one value lets the index find the page.
    const rest = after
      ? sql`AND ("rating", "playerId") < (${float(after.rating)}, ${after.playerId})`
      : empty;
    const rows = await this.database.select<Row & { username: string | null }>(sql`
      SELECT "Rating".*, "username" FROM "Rating" JOIN "Player" ON "id" = "playerId"
      WHERE "kind" = ${kind} AND ${isListed} AND ${IS_SHOWN_PLAYER} ${rest}
      ORDER BY "rating" DESC, "playerId" DESC LIMIT ${integer(limit)}`);
    return rows.map(ratingOf);
  }

  /** Stores new ratings, with the steps that led to them. */
  async save(
    transaction: Transaction,
    ratings: readonly OwnedRating[],
    steps: RatingStep[],
  ): Promise<void> {
    await transaction.client.ratingStep.createMany({ data: steps });
    await transaction.write(
      ratings.map((each) =>
        upsertRating({
          ...each,
          opponents: each.opponents.join(),
          rankedUntil: each.pool === MAIN_POOL ? rankedUntil(each) : null,
        }),
      ),
    );
  }

  /** @returns Whether the player may have more steps, once some have been deleted. */
  async deleteSomeStepsOf(playerId: string): Promise<boolean> {
    const key = sql`"playerId", "pool", "kind", "number"`;
    const count = await this.database.query((client) =>
      client.$executeRaw(sql`DELETE FROM "RatingStep" WHERE (${key}) IN (
        SELECT ${key} FROM "RatingStep" WHERE "playerId" = ${playerId} LIMIT ${STEPS_PER_DELETION})`),
    );
    return count === STEPS_PER_DELETION;
  }

  /** Deletes all of a player's ratings, with their steps. */
  async deleteAllOf({ client }: Transaction, playerId: string): Promise<void> {
    await client.ratingStep.deleteMany({ where: { playerId } });
    await client.rating.deleteMany({ where: { playerId } });
  }

  /**
   * Takes idle players out of the leaderboard's index, so that no page has to pass over them.
   * @returns Whether there may be more.
   */
  async expire(at: number): Promise<boolean> {
    const count = await this.database.query((client) =>
      client.$executeRaw(sql`UPDATE "Rating" SET "rankedUntil" = NULL WHERE "rankedUntil" < CAST(${at} AS DOUBLE PRECISION)
        AND ("playerId", "pool", "kind") IN (SELECT "playerId", "pool", "kind" FROM "Rating" WHERE "rankedUntil" < CAST(${at} AS DOUBLE PRECISION) LIMIT ${ROWS_PER_EXPIRY})`),
    );
    return count === ROWS_PER_EXPIRY;
  }
}

function ratingOf<Stored extends Row>(row: Stored): Omit<Stored, "opponents"> & OwnedRating {
  return { ...row, opponents: row.opponents.split(",").filter(Boolean) };
}
