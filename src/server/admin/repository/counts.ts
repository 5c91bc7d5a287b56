import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { GAME_KINDS } from "../../../engine/games.ts";
import type { Database } from "../../platform/database/database.ts";
import { float, integer } from "../../platform/database/parameters.ts";
import type { TimeSlicer } from "../../platform/time-slicer.ts";
import { IS_LISTED_PLAYER } from "./roster.ts";

/** How many rows one query counts, since SQLite runs it with the event loop stopped. */
const ROWS_PER_STRETCH = 10_000;

const EVERY_ROW = sql`true`;

/** Some rows of a table, which an index gives in the order of `key`. */
interface Range {
  readonly table: string;
  readonly key: string;
  readonly where: Sql;
}

/** Counts large tables exactly, a stretch at a time. */
export class CountRepository {
  constructor(
    private readonly database: Database,
    private readonly slicer: TimeSlicer,
  ) {}

  /** @returns How many players there are: in all, with a username, banned, and active since that time. */
  players(since: number): Promise<Record<"all" | "named" | "banned" | "active", number>> {
    const listed = (test: Sql): Sql => sql`${IS_LISTED_PLAYER} AND ${test}`;
    return this.#count(
      { table: "Player", key: "id", where: EVERY_ROW },
      {
        all: IS_LISTED_PLAYER,
        named: sql`"username" IS NOT NULL`,
        banned: listed(sql`"bannedAt" IS NOT NULL`),
        active: listed(sql`"activeAt" >= ${float(since)}`),
      },
    );
  }

  /** @returns How many games of that list are at one of those stages. */
  async games(audience: string, stages: readonly string[]): Promise<number> {
    const [few] = await this.database.select<{ count: number }>(
      sql`SELECT CAST(count(*) AS INTEGER) AS "count" FROM (SELECT 1 FROM "Listing"
        WHERE "audience" = ${audience} AND "stage" IN (${join(stages)}) LIMIT ${integer(ROWS_PER_STRETCH)}) AS head`,
    );
    if (few && few.count < ROWS_PER_STRETCH) return few.count;
    let count = 0;
    for (const stage of stages) {
      for (const { kind } of GAME_KINDS) {
        const where = sql`"audience" = ${audience} AND "stage" = ${stage} AND "kind" = ${kind}`;
        count += (await this.#count({ table: "Listing", key: "gameId", where }, { all: EVERY_ROW }))
          .all;
      }
    }
    return count;
  }

  /** @returns How many tournaments there are: in all, open, and running. */
  tournaments(): Promise<Record<"all" | "open" | "running", number>> {
    return this.#count(
      { table: "Tournament", key: "id", where: EVERY_ROW },
      { all: EVERY_ROW, open: sql`"status" = 'open'`, running: sql`"status" = 'running'` },
    );
  }

  async databaseBytes(): Promise<number> {
    const [row] = await this.database.select<{ bytes: number }>(
      sql`SELECT CAST(${this.database.dialect.sizeInBytes()} AS DOUBLE PRECISION) AS "bytes"`,
    );
    return row?.bytes ?? 0;
  }

  /** @returns How many rows of the range pass each test, by the test's name. */
  async #count<Name extends string>(
    range: Range,
    tests: Record<Name, Sql>,
    after = "",
  ): Promise<Record<Name, number>> {
    const key = raw(`"${range.key}"`);
    const rest = sql`FROM ${raw(`"${range.table}"`)} WHERE ${range.where} AND ${key} > ${after}`;
    const columns = Object.entries<Sql>(tests).map(
      ([name, test]) =>
        sql`CAST(count(*) FILTER (WHERE ${test}) AS INTEGER) AS ${raw(`"${name}"`)}`,
    );
    const [end, [counts]] = await this.slicer.runAside("counts", async () => {
      const [last] = await this.database.select<{ key: string }>(
        sql`SELECT ${key} AS "key" ${rest} ORDER BY ${key} LIMIT 1 OFFSET ${integer(ROWS_PER_STRETCH - 1)}`,
      );
      const query = sql`SELECT ${join(columns)} ${rest} AND ${key} <= ${last?.key ?? "~"}`;
      return [last?.key, await this.database.select<Record<Name, number>>(query)] as const;
    });
    if (!counts) throw new Error("A count gave no row.");
    if (end === undefined) return counts;
    const later = await this.#count(range, tests, end);
    for (const name in tests) later[name] += counts[name];
    return later;
  }
}
