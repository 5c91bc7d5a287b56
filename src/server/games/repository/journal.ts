import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { botLevelOnTurn, deadlineAt, type Game } from "../../../engine/game/game.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import { ConflictError } from "../../platform/database/errors.ts";
import { bigint } from "../../platform/database/parameters.ts";
import { chunksOf } from "../../platform/paging.ts";
import type { GameChange } from "../game-change.ts";
import { type GameState, stateOf } from "./game-state.ts";
import {
  checkBase,
  joined,
  journalRow,
  type Run,
  settlingRowsOf,
  versionAfter,
} from "./journal-rows.ts";

// SQLite writes with the event loop stopped.
const GAMES_PER_COMMIT = 25;
const RUNS_PER_DELETION = 2000;

/** What to store for a change, and what to do once that is stored. */
export interface Entry {
  readonly rows: readonly BulkRow[];
  onStored(): void;
}

/**
 * Stores moves cheaply, for a database's only server. Each game's rows lie on pages of their own, so a
 * commit of many games' moves would write many pages. Here it writes one row, at the end of `Journal`.
 *
 * A move is *unsettled* until its game's own rows have it too. Memory holds every unsettled move, and the
 * repository adds those to what it reads. `Journal` itself is read only at the start.
 */
export class Journal {
  readonly #unsettled = new Map<string, { run: Run; readonly players: Game["players"] }>();
  /** The ids of each player's games among those. */
  readonly #byPlayer = new Map<string, Set<string>>();
  /** The games with a write under way. */
  readonly #writing = new Set<string>();
  /** The numbers of the last runs that were begun, stored, and deleted from the journal. */
  readonly #last = { begun: 0, stored: 0, deleted: 0 };

  constructor(private readonly database: Database) {}

  /**
   * Does for unsettled moves what the key of `Event` does for others: of two writers of one version, one fails.
   * @param write - Stores a change that builds on that game.
   * @throws ConflictError if another writer was first.
   */
  async guard({ id, version }: Game, write: () => Promise<void>): Promise<void> {
    const run = this.runOf(id);
    if (this.#writing.has(id) || (run && versionAfter(run) !== version))
      throw new ConflictError(`Game ${id} has changed.`);
    this.#writing.add(id);
    try {
      await write();
    } finally {
      this.#writing.delete(id);
    }
  }

  /** @returns Nothing unless the change is a plain move, and no other server may need to see it. */
  entryFor({ id, before, after, events }: GameChange): Entry | undefined {
    const isPlain = before && after && events.every(({ type }) => type === "moved");
    if (this.database.otherServers.mayExist || !isPlain || !canWait(before, after)) return;
    const run = { base: before.version, events, state: stateOf(after) };
    const number = ++this.#last.begun;
    const rows = [journalRow(number, run)];
    if (!this.#unsettled.has(id)) rows.push(checkBase({ id, base: run.base }));
    const onStored = (): void => {
      this.#last.stored = number;
      this.#remember(id, run, after.players);
    };
    return { rows, onStored };
  }

  /** @returns The game's unsettled moves, if it has any. */
  runOf(id: string): Run | undefined {
    return this.#unsettled.get(id)?.run;
  }

  /** @returns How the games with unsettled moves stand: all of them, or those of one player. Their rows are out of date. */
  states(playerId?: string): GameState[] {
    const ids = playerId === undefined ? this.#unsettled.keys() : this.#byPlayer.get(playerId);
    return [...(ids ?? [])].flatMap((id) => this.runOf(id)?.state ?? []);
  }

  /** Says that a game's own rows have all its moves up to that version. */
  forget(id: string, through = Number.POSITIVE_INFINITY): void {
    const known = this.#unsettled.get(id);
    if (!known || through <= known.run.base) return;
    const { base, events, state } = known.run;
    if (through < versionAfter(known.run)) {
      known.run = { base: through, events: events.slice(through - base), state };
      return;
    }
    this.#unsettled.delete(id);
    for (const { playerId = "" } of known.players) {
      const ids = this.#byPlayer.get(playerId);
      if (ids?.delete(id) && ids.size === 0) this.#byPlayer.delete(playerId);
    }
  }

  /** Brings those games' own rows up to date. */
  async settle(ids: readonly string[]): Promise<void> {
    for (const some of chunksOf(ids, GAMES_PER_COMMIT)) {
      const runs = some.flatMap((id) => this.runOf(id) ?? []);
      const onStored = (): void => {
        for (const run of runs) this.forget(run.state.id, versionAfter(run));
      };
      if (runs.length > 0)
        await this.database.groupCommit({ rows: runs.flatMap(settlingRowsOf), onStored });
    }
  }

  /** Settles every move that is stored so far, and deletes their rows from the journal. */
  async empty(): Promise<void> {
    const through = this.#last.stored;
    if (through === this.#last.deleted) return;
    await this.settle([...this.#unsettled.keys()]);
    while (this.#last.deleted < through) {
      const next = Math.min(through, this.#last.deleted + RUNS_PER_DELETION);
      await this.database.writeIf(deletionThrough(next), []);
      this.#last.deleted = next;
    }
  }

  /** Settles the moves that a server left when it was killed. It comes before any game is read. */
  async recover(): Promise<void> {
    const rows = await this.database.query((client) =>
      client.journal.findMany({ orderBy: { number: "asc" } }),
    );
    const last = rows.at(-1);
    if (!last) return;
    const runs = new Map<string, Run>();
    for (const { body } of rows) {
      for (const run of this.database.decode("the journal", (): Run[] => JSON.parse(body)))
        runs.set(run.state.id, joined(runs.get(run.state.id), run));
    }
    // A copy on PostgreSQL can have a journal too. Of servers that start together, one deletes it.
    const settling = [...runs.values()].flatMap(settlingRowsOf);
    await this.database.writeIf(deletionThrough(Number(last.number)), settling);
  }

  #remember(id: string, run: Run, players: Game["players"]): void {
    const known = this.#unsettled.get(id);
    if (known) {
      known.run = joined(known.run, run);
      return;
    }
    this.#unsettled.set(id, { run, players });
    for (const { playerId = "" } of players)
      this.#byPlayer.set(playerId, (this.#byPlayer.get(playerId) ?? new Set()).add(id));
  }
}

/**
 * Queries read from a game's row whether its clock runs, and whether a bot is on turn.
 * @returns Whether a move leaves those, and every list, as they are.
 */
function canWait(before: Game, after: Game): boolean {
  if (after.result) return false;
  const isTimedAlike = (deadlineAt(before) === null) === (deadlineAt(after) === null);
  return isTimedAlike && botLevelOnTurn(before) === null && botLevelOnTurn(after) === null;
}

function deletionThrough(number: number): Sql {
  return sql`DELETE FROM "Journal" WHERE "number" <= ${bigint(number)}`;
}
