import { sqltag as sql } from "@prisma/client/runtime/client";
import { Batcher } from "../../platform/database/batcher.ts";
import type { Database } from "../../platform/database/database.ts";
import type { StoredEvent } from "../game-change.ts";
import { EVENTS_PER_PAGE, unpackEvents } from "./log-packing.ts";

/** The most events that one query reads, since all are parsed in one turn of the event loop. */
const EVENTS_PER_QUERY = 2000;

/** Enough for what other servers add between two requests of a player. */
export const EVENTS_PER_TAIL = 8;

type Wanted = readonly [gameId: string, afterVersion: number];
type Answer = StoredEvent[] | null;

/** The answer to the job at `place`, each part with commas between: packed pages in hexadecimal, and later events. */
interface LogRow {
  readonly place: number;
  readonly pages: string | null;
  readonly rest: string | null;
}

/**
 * Reads games' logs. Reads that arrive together share one query, and each sees all that was
 * committed before it was asked for. A game that does not exist gives null.
 */
export class LogReader {
  // Each has a queue of its own, so that loading games never delays a move in a loaded one.
  readonly #pages = this.#batcherOf(EVENTS_PER_PAGE);
  readonly #tails = this.#batcherOf(EVENTS_PER_TAIL);

  constructor(private readonly database: Database) {}

  /** @returns Up to `EVENTS_PER_PAGE` events that follow that version. */
  readPage(gameId: string, afterVersion: number): Promise<Answer> {
    return this.#pages.add([gameId, afterVersion]);
  }

  /** @returns Up to `EVENTS_PER_TAIL` events that follow that version. */
  readTail(gameId: string, afterVersion: number): Promise<Answer> {
    return this.#tails.add([gameId, afterVersion]);
  }

  #batcherOf(events: number): Batcher<Wanted, Answer> {
    return new Batcher((jobs) => this.#query(jobs, events), {
      maxWeight: EVENTS_PER_QUERY,
      weigh: () => events,
    });
  }

  async #query(jobs: readonly Wanted[], events: number): Promise<Answer[]> {
    const pageAfter = (version: number): number => Math.floor(version / EVENTS_PER_PAGE);
    const given = this.database.tableOf(
      {
        id: "text",
        place: "integer",
        after: "integer",
        through: "integer",
        firstPage: "integer",
        lastPage: "integer",
      },
      jobs.map(([id, after], place) => ({
        id,
        place,
        after,
        through: after + events,
        firstPage: pageAfter(after),
        lastPage: pageAfter(after + events - 1),
      })),
    );
    // One statement sees a game either before it is packed or after. Prisma's cost is by the row, so
    // each log comes back as one.
    const rows = await this.database.select<LogRow>(sql`
      SELECT "place", (
        SELECT string_agg(${this.database.dialect.hexOf(sql`"body"`)}, ',' ORDER BY "page") FROM "PackedLog"
        WHERE "gameId" = given."id" AND "page" BETWEEN "firstPage" AND "lastPage"
      ) AS "pages", (
        SELECT string_agg("body", ',' ORDER BY "version") FROM "Event"
        WHERE "gameId" = given."id" AND "version" > "after" AND "version" <= "through"
      ) AS "rest"
      FROM ${given} WHERE (SELECT true FROM "Game" WHERE "Game"."id" = given."id")`);
    const byPlace = new Map(rows.map((row) => [row.place, row]));
    return jobs.map(([, after], place) => {
      const row = byPlace.get(place);
      if (!row) return null;
      const skipped = after % EVENTS_PER_PAGE;
      return this.database.decode("a game's log", () => {
        const packed = row.pages
          ?.split(",")
          .flatMap((hex) => unpackEvents(Buffer.from(hex, "hex")));
        const later: StoredEvent[] = JSON.parse(`[${row.rest ?? ""}]`);
        return packed?.slice(skipped, skipped + events).concat(later) ?? later;
      });
    });
  }
}
