import type { Sql } from "@prisma/client/runtime/client";
import type Sqlite from "better-sqlite3";
import QuickLRU from "quick-lru";

const KEPT_STATEMENTS = 100;

/**
 * The connection for group commits and lists, which keeps its statements compiled. Prisma's adapter
 * compiles one anew each time, which adds 4% to the cost of a move and half to a bot's long poll.
 */
export class CompiledConnection {
  readonly #compiled = new QuickLRU<string, Sqlite.Statement>({ maxSize: KEPT_STATEMENTS });
  /** Runs statements as one transaction, which is rolled back if any fails. See `Driver.commit`. */
  readonly commit: (statements: readonly Sql[], guard?: Sql) => boolean;

  /** @param connection - Is closed with this. */
  constructor(private readonly connection: Sqlite.Database) {
    const run = ({ sql, values }: Sql): number => this.#compile(sql).run(values).changes;
    this.commit = connection.transaction((statements: readonly Sql[], guard?: Sql) => {
      if (guard && run(guard) === 0) return false;
      for (const statement of statements) run(statement);
      return true;
    });
  }

  /** @returns The rows of a query. */
  select<Row>({ sql, values }: Sql): Row[] {
    return this.#compile(sql).all(values) as Row[];
  }

  close(): void {
    this.connection.close();
  }

  #compile(sql: string): Sqlite.Statement {
    const statement = this.#compiled.get(sql) ?? this.connection.prepare(sql);
    this.#compiled.set(sql, statement);
    return statement;
  }
}
