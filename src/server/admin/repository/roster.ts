import { empty, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../platform/database/database.ts";
import { float, integer } from "../../platform/database/parameters.ts";

/** How many usernames one query looks through. */
const USERNAMES_PER_STRETCH = 20_000;
/** Sorts after every id and username. */
const AFTER_ALL = "~";

/** An app has a row of `Player` too, and a list of its own. */
export const IS_LISTED_PLAYER = sql`"deletedAt" IS NULL AND ("appId" IS NULL OR "appId" <> "id")`;

const SELECT = sql`SELECT "id", "username", "usernameKey", "appId", "bannedAt", "createdAt", "activeAt" FROM "Player"`;

const BANNED_IDS = sql`SELECT "id" FROM "Player" WHERE "bannedAt" IS NOT NULL`;

/** What the operator is shown of a row of `Player`. */
export interface RosterRow {
  readonly id: string;
  readonly username: string | null;
  readonly usernameKey: string | null;
  readonly appId: string | null;
  readonly bannedAt: number | null;
  readonly createdAt: number;
  readonly activeAt: number;
}

/** A place in a list that is in order of time. */
export interface TimePosition {
  readonly at: number;
  readonly id: string;
}

/** Lists players for the operator. No query reads more than a bounded number of rows. */
export class RosterRepository {
  constructor(private readonly database: Database) {}

  async find(id: string): Promise<RosterRow | undefined> {
    return (await this.database.select<RosterRow>(sql`${SELECT} WHERE "id" = ${id}`))[0];
  }

  /**
   * @param isBanned - Leaves out the others, if it is given.
   * @returns The newest players after that place. If all are banned, the latest ban counts as the newest.
   */
  newest(
    isBanned: boolean | undefined,
    after: TimePosition | undefined,
    limit: number,
  ): Promise<RosterRow[]> {
    const time = isBanned ? sql`"bannedAt"` : sql`"createdAt"`;
    const { at = Number.MAX_SAFE_INTEGER, id = AFTER_ALL } = after ?? {};
    return this.database.select(
      sql`${SELECT} WHERE ${IS_LISTED_PLAYER} ${banTest(isBanned)} AND (${time}, "id") < (${float(at)}, ${id})
        ORDER BY ${time} DESC, "id" DESC LIMIT ${integer(limit)}`,
    );
  }

  /**
   * Looks through the next stretch of usernames, in their order.
   * @param part - In lower case.
   * @returns The first players whose username has that part, and where the stretch ended; null at the end of all.
   */
  async named(
    part: string,
    isBanned: boolean | undefined,
    after: string,
    limit: number,
  ): Promise<{ rows: RosterRow[]; last: string | null }> {
    const [end] = await this.database.select<{ usernameKey: string }>(
      sql`SELECT "usernameKey" FROM "Player" WHERE "usernameKey" > ${after}
        ORDER BY "usernameKey" LIMIT 1 OFFSET ${integer(USERNAMES_PER_STRETCH - 1)}`,
    );
    // This reads indexes alone. To read each player's row would take twenty times as long.
    const ids = sql`SELECT "id" FROM "Player"
      WHERE "usernameKey" > ${after} AND "usernameKey" <= ${end?.usernameKey ?? AFTER_ALL}
        AND "usernameKey" LIKE ${`%${part.replaceAll("_", "!_")}%`} ESCAPE '!'
        ${isBanned === undefined ? empty : sql`AND ("id" IN (${BANNED_IDS})) IS ${raw(String(isBanned))}`}
      ORDER BY "usernameKey" LIMIT ${integer(limit)}`;
    const rows = await this.database.select<RosterRow>(
      sql`${SELECT} WHERE "id" IN (${ids}) ORDER BY "usernameKey"`,
    );
    return { rows, last: end?.usernameKey ?? null };
  }
}

function banTest(isBanned: boolean | undefined): Sql {
  if (isBanned === undefined) return empty;
  return isBanned ? sql`AND "bannedAt" IS NOT NULL` : sql`AND "bannedAt" IS NULL`;
}
