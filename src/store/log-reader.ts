import { sqltag as sql } from "@prisma/client/runtime/client";
import { Batcher } from "./batcher.ts";
import type { Database } from "./database.ts";
import type { StoredEvent } from "./write.ts";

type Wanted = readonly [gameId: string, afterVersion: number];

/** Reads games' logs. Reads that arrive together share one query. */
export class LogReader {
  readonly #database: Database;
  readonly #batcher = new Batcher<Wanted, StoredEvent[] | null>((jobs) => this.#query(jobs));

  /** @param database - Where the logs are. */
  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * @param gameId - Any id.
   * @param afterVersion - The last version that the caller has; 0 for the whole log.
   * @returns The later events, with all that was committed before this call; null for no such game.
   */
  read(gameId: string, afterVersion: number): Promise<StoredEvent[] | null> {
    return this.#batcher.add([gameId, afterVersion]);
  }

  async #query(jobs: readonly Wanted[]): Promise<(StoredEvent[] | null)[]> {
    const wanted = this.#database.elementsOf(
      JSON.stringify(jobs.map((job, place) => [...job, place])),
    );
    // Prisma's cost is by the row, so each log comes back as one.
    const rows = await this.#database.use((client) =>
      client.$queryRaw<{ place: string; log: string | null }[]>(sql`
        SELECT CAST(w.value->>2 AS TEXT) AS "place", (
          SELECT string_agg("body", ',' ORDER BY "version") FROM "Event"
          WHERE "gameId" = w.value->>0 AND "version" > CAST(w.value->>1 AS INTEGER)
        ) AS "log"
        FROM ${wanted} AS w WHERE (SELECT true FROM "Game" WHERE "Game"."id" = w.value->>0)`),
    );
    const logs: (StoredEvent[] | null)[] = jobs.map(() => null);
    for (const { place, log } of rows) logs[Number(place)] = JSON.parse(`[${log ?? ""}]`);
    return logs;
  }
}
