// The journal's rows, and those that settle its moves in their games' own rows.
import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import {
  type BulkRow,
  type BulkStatement,
  bulkStatement,
} from "../../platform/database/bulk-rows.ts";
import { bigint } from "../../platform/database/parameters.ts";
import type { StoredEvent } from "../game-change.ts";
import { type GameState, SET_STATE, STATE_COLUMNS, VERSION_IN_TABLES } from "./game-state.ts";

/** Some moves of one game, in order. The journal stores these as JSON, so a field's meaning may never change. */
export interface Run {
  /** The game's version before them. */
  readonly base: number;
  readonly events: readonly StoredEvent[];
  /** As the last of them left it. */
  readonly state: GameState;
}

/** All the runs of one commit share a row, which has the number of the last. A commit may be tried twice. */
const APPEND: BulkStatement = {
  order: 2,
  toSql(rows): Sql[] {
    const body = `[${rows.map(({ json }) => json).join()}]`;
    const number = bigint(Number(rows.at(-1)?.number));
    return [
      sql`INSERT INTO "Journal" ("number", "body") VALUES (${number}, ${body}) ON CONFLICT DO NOTHING`,
    ];
  },
};

/** Fails, as a lost race does, unless the game's own rows end where a run begins. It comes after the commit's changes to those. */
export const checkBase = bulkStatement(
  6,
  { id: "text", base: "integer" },
  (given) => sql`INSERT INTO "Event" ("gameId", "version", "body")
    SELECT '', 0, '' FROM ${given} WHERE "base" IS DISTINCT FROM ${VERSION_IN_TABLES}`,
);

// These two come before a commit's other changes to games. They do nothing to a game that is gone, or has moved on.
const settleEvent = bulkStatement(
  -2,
  { id: "text", base: "integer", version: "integer", body: "text" },
  (given) => sql`INSERT INTO "Event" ("gameId", "version", "body") SELECT "id", "version", "body"
    FROM ${given} WHERE ${VERSION_IN_TABLES} BETWEEN "base" AND "version" - 1 ON CONFLICT DO NOTHING`,
);
const settleState = bulkStatement(
  -1,
  { ...STATE_COLUMNS, version: "integer" },
  (given) => sql`UPDATE "Game" SET ${SET_STATE} FROM ${given}
    WHERE "Game"."id" = given."id" AND given."version" = ${VERSION_IN_TABLES}`,
);

/** @param number - Higher than that of every run before. */
export function journalRow(number: number, run: Run): BulkRow {
  return [APPEND, { number, json: JSON.stringify(run) }];
}

/** @returns The rows that store a run as any other change is stored. They may be written twice. */
export function settlingRowsOf(run: Run): BulkRow[] {
  const { base, events, state } = run;
  const rows = events.map((event, index) =>
    settleEvent({ id: state.id, base, version: base + index + 1, body: JSON.stringify(event) }),
  );
  return [...rows, settleState(Object.assign({ version: versionAfter(run) }, state))];
}

/** @returns The game's version after a run's last move. */
export function versionAfter({ base, events }: Run): number {
  return base + events.length;
}

/** @returns One run of both. If there is a gap between them, the earlier was settled before the later began. */
export function joined(earlier: Run | undefined, later: Run): Run {
  if (!earlier || versionAfter(earlier) < later.base) return later;
  const events = earlier.events.slice(0, later.base - earlier.base).concat(later.events);
  return { base: earlier.base, events, state: later.state };
}
