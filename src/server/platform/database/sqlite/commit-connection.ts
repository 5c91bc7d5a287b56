import type { Sql } from "@prisma/client/runtime/client";
import type Sqlite from "better-sqlite3";

/**
 * The connection for group commits. Prisma's adapter compiles a statement anew each time, which
 * adds 4% to the cost of a move. This keeps them compiled; there are only a few.
 */
export class CommitConnection {
  readonly #connection: Sqlite.Database;
  readonly #compiled = new Map<string, Sqlite.Statement>();
  readonly #commit: (statements: readonly Sql[]) => void;

  /** @param connection - Is closed with this. */
  constructor(connection: Sqlite.Database) {
    this.#connection = connection;
    this.#commit = connection.transaction((statements: readonly Sql[]) => {
      for (const { sql, values } of statements) this.#compile(sql).run(values);
    });
  }

  /** Runs statements as one transaction, which is rolled back if any fails. */
  commit(statements: readonly Sql[]): void {
    this.#commit(statements);
  }

  close(): void {
    this.#connection.close();
  }

  #compile(sql: string): Sqlite.Statement {
    const statement = this.#compiled.get(sql) ?? this.#connection.prepare(sql);
    this.#compiled.set(sql, statement);
    return statement;
  }
}
