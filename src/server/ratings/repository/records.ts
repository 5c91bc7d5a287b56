import { sqltag as sql } from "@prisma/client/runtime/client";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import { bulkInsert } from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";

/** A batch can change hundreds of records, and Prisma's client takes a statement for each. */
const addToRecord = bulkInsert(
  0,
  "PublicRecord",
  { playerId: "text", wins: "integer", draws: "integer", losses: "integer" },
  sql`ON CONFLICT ("playerId") DO UPDATE SET "wins" = "PublicRecord"."wins" + excluded."wins",
    "draws" = "PublicRecord"."draws" + excluded."draws", "losses" = "PublicRecord"."losses" + excluded."losses"`,
);

/** How a player's games have ended. */
type Tally = Record<"wins" | "draws" | "losses", number>;

/** What one game adds to one player's record. */
export interface Outcome {
  readonly playerId: string;
  readonly column: keyof Tally;
  readonly count: number;
}

/** How each player's public games have ended. */
export class RecordRepository {
  constructor(private readonly database: Database) {}

  async of(playerId: string): Promise<Tally> {
    const [row] = await this.database.select<Tally>(
      sql`SELECT "wins", "draws", "losses" FROM "PublicRecord" WHERE "playerId" = ${playerId}`,
    );
    return row ?? { wins: 0, draws: 0, losses: 0 };
  }

  /** @returns One row for each player, since a statement cannot change a row twice. */
  rowsAdding(outcomes: readonly Outcome[]): BulkRow[] {
    const tallies = new Map<string, Tally>();
    for (const { playerId, column, count } of outcomes) {
      const tally = tallies.get(playerId) ?? { wins: 0, draws: 0, losses: 0 };
      tally[column] += count;
      tallies.set(playerId, tally);
    }
    return [...tallies].map(([playerId, tally]) => addToRecord({ playerId, ...tally }));
  }
}
