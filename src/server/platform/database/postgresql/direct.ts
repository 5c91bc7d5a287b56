import type { Sql } from "@prisma/client/runtime/client";
import type pg from "pg";
import { mapStrings, type TextChange, unescapeText } from "./encoding.ts";

/** Runs hand-written SQL straight on pg's pool. Through Prisma, each query would cost twice as much. */
export class DirectQueries {
  /** @param pool - Its connections must be in pipeline mode. */
  constructor(
    private readonly pool: pg.Pool,
    private readonly escapeText: TextChange,
  ) {}

  async select<Row>(query: Sql): Promise<Row[]> {
    const { rows } = await this.#run(this.pool, query);
    for (const row of rows) {
      for (const name in row)
        if (typeof row[name] === "string") row[name] = unescapeText(row[name]);
    }
    return rows;
  }

  /** See `Driver.commit`. */
  async commit(statements: readonly Sql[], guard?: Sql): Promise<boolean> {
    const session = await this.pool.connect();
    // A lost connection also fails the query under way, which is where it is reported.
    session.on("error", ignore);
    try {
      await session.query("BEGIN");
      const isAllowed = !guard || Boolean((await this.#run(session, guard)).rowCount);
      if (isAllowed) await this.#runTogether(session, statements);
      await session.query("COMMIT");
      return isAllowed;
    } catch (error) {
      // After some faults, such as a full disk or a lost connection, it is rolled back already.
      await session.query("ROLLBACK").catch(ignore);
      throw error;
    } finally {
      session.off("error", ignore).release();
    }
  }

  /** Sends all the statements in one write, so that they take one round trip. The first to fail gives the error. */
  #runTogether(session: pg.PoolClient, statements: readonly Sql[]): Promise<unknown> {
    const { stream } = session.connection;
    stream.cork();
    const replies = statements.map((statement) => this.#run(session, statement));
    stream.uncork();
    return Promise.all(replies);
  }

  #run(on: pg.Pool | pg.PoolClient, { text, values }: Sql): Promise<pg.QueryResult> {
    return on.query(text, mapStrings(values, this.escapeText));
  }
}

function ignore(): void {}
