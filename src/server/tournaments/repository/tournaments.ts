import { empty, join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { ALL_AUDIENCE } from "../../games/index.ts";
import { bulkInsert, replacing } from "../../platform/database/bulk-rows.ts";
import type { Database, Transaction } from "../../platform/database/database.ts";
import type { Prisma } from "../../platform/database/generated/sqlite/client.ts";
import { integer } from "../../platform/database/parameters.ts";
import type { ListQuery } from "../schemas/requests.ts";
import {
  type Entrant,
  leftBySchema,
  participantsOf,
  statusSchema,
  type Tournament,
  type TournamentHead,
} from "../tournament.ts";

/** Sorts after every id. */
const AFTER_ALL_IDS = "~";
const UNFINISHED = { in: ["open", "running"] };

/** A round robin stores all its rounds at once, and Prisma's client takes a statement for each. */
const upsertRound = bulkInsert(
  0,
  "TournamentRound",
  { tournamentId: "text", round: "integer", version: "integer", matches: "text" },
  replacing(["tournamentId", "round"], ["version", "matches"]),
);

/** Another writer has changed the tournament since it was read. */
export class StaleTournamentError extends Error {}

/** A list reads neither of a tournament's long columns. */
type HeadRow = Omit<Prisma.TournamentModel, "start" | "openings" | "visibility" | "changedAt">;
const HEAD_COLUMNS = sql`"id", "version", "organiser", "code", "status", "settings", "entrantCount", "createdAt", "finishedAt"`;

/** Tournaments, with their entrants and rounds. */
export class TournamentRepository {
  constructor(private readonly database: Database) {}

  /**
   * @param known - An earlier version, which spares reading what has not changed.
   * @returns Null if there is no such tournament.
   */
  async read(id: string, known?: Tournament): Promise<Tournament | null> {
    const version = await this.#versionOf(id);
    if (version === null) return null;
    if (version === known?.version) return known;
    const base = known && known.version < version ? known : undefined;
    const where = { tournamentId: id };
    const newRounds = { ...where, version: { gt: base?.version ?? 0 } };
    const [row, entrantRows, roundRows, roundCount] = await Promise.all([
      this.database.query((client) => client.tournament.findUnique({ where: { id } })),
      this.database.query(({ entrant }) => entrant.findMany({ where, orderBy: { number: "asc" } })),
      this.database.query((client) => client.tournamentRound.findMany({ where: newRounds })),
      this.database.query((client) => client.tournamentRound.count({ where })),
    ]);
    // A commit may have come between those queries.
    if (!row || (await this.#versionOf(id)) !== version) return this.read(id, base);
    const rounds = base?.rounds.slice(0, roundCount) ?? [];
    for (const { round, matches } of roundRows) rounds[round] = JSON.parse(matches);
    const entrants = entrantRows.map(entrantOf);
    const { entrantCount: _, ...head } = headOf(row);
    const settings = { ...head.settings, openings: JSON.parse(row.openings) };
    return { ...head, settings, entrants, start: row.start && JSON.parse(row.start), rounds };
  }

  /**
   * @param playerId - Lists those that this player organises or has entered; null for the public ones, or `ALL_AUDIENCE`.
   * @returns One page, newest first.
   */
  async list(playerId: string | null, query: ListQuery): Promise<TournamentHead[]> {
    const { cursor = AFTER_ALL_IDS, limit, status, ids } = query;
    const page = async (filter: Sql, id = sql`"id"`, source = empty): Promise<TournamentHead[]> => {
      const rows =
        await this.database.select<HeadRow>(sql`SELECT ${HEAD_COLUMNS} FROM ${source} "Tournament"
        WHERE ${filter} AND ${id} < ${cursor}
          ${status ? sql`AND "status" IN (${join(status)})` : empty}
          ${ids ? sql`AND "id" IN (SELECT * FROM ${this.database.tableOfIds(ids)})` : empty}
        ORDER BY ${id} DESC LIMIT ${integer(limit)}`);
      return rows.map(headOf);
    };
    if (playerId === null) return page(sql`"visibility" = 'public'`);
    if (playerId === ALL_AUDIENCE) return page(sql`true`);
    const pages = await Promise.all([
      page(sql`"organiser" = ${playerId}`),
      page(
        sql`"playerId" = ${playerId} AND "id" = "tournamentId"`,
        sql`"tournamentId"`,
        sql`"Entrant" CROSS JOIN`,
      ),
    ]);
    const byId = new Map(pages.flat().map((head) => [head.id, head]));
    return [...byId.values()].sort((a, b) => (a.id < b.id ? 1 : -1)).slice(0, limit);
  }

  /** @returns How many open or running tournaments the player organises. */
  countOrganised(organiser: string): Promise<number> {
    const where = { organiser, status: UNFINISHED };
    return this.database.query((client) => client.tournament.count({ where }));
  }

  /** @returns The ids of the open or running tournaments in which the player takes part. */
  async enteredBy(playerId: string): Promise<string[]> {
    const where = { playerId, leftAt: null, tournament: { status: UNFINISHED } };
    const rows = await this.database.query((client) =>
      client.entrant.findMany({ where, select: { tournamentId: true } }),
    );
    return rows.map(({ tournamentId }) => tournamentId);
  }

  /** @returns The first ids after that one, of the tournaments that the player organises or has ever entered. */
  async idsOf(playerId: string, after: string, take: number): Promise<string[]> {
    const [organised, entered] = await this.database.query(
      async ({ tournament, entrant }) =>
        [
          await tournament.findMany({
            where: { organiser: playerId, id: { gt: after } },
            select: { id: true },
            orderBy: { id: "asc" },
            take,
          }),
          await entrant.findMany({
            where: { playerId, tournamentId: { gt: after } },
            orderBy: { tournamentId: "asc" },
            take,
          }),
        ] as const,
    );
    const ids = [
      ...organised.map(({ id }) => id),
      ...entered.map(({ tournamentId }) => tournamentId),
    ];
    return [...new Set(ids)].sort().slice(0, take);
  }

  /**
   * Stores what differs between two versions, and wakes those who follow the tournament.
   * @param before - Null for a new one.
   * @throws StaleTournamentError if what is stored is no longer `before`.
   */
  async save(
    transaction: Transaction,
    before: Tournament | null,
    after: Tournament,
    changedAt: number,
  ): Promise<void> {
    const { tournament: table } = transaction.client;
    const { id, version, status, finishedAt, organiser, code, settings, createdAt } = after;
    const entrantCount = participantsOf(after).length;
    const start =
      after.start && after.start !== before?.start ? JSON.stringify(after.start) : undefined;
    const { openings, ...others } = settings;
    const data = {
      version,
      status,
      finishedAt,
      changedAt,
      entrantCount,
      start,
      settings: JSON.stringify(others),
    };
    if (before) {
      const { count } = await table.updateMany({ where: { id, version: before.version }, data });
      if (count === 0) throw new StaleTournamentError(`Tournament ${id} has changed.`);
    } else {
      const fixed = { id, organiser, code, visibility: settings.visibility, createdAt };
      await table.create({ data: { ...data, ...fixed, openings: JSON.stringify(openings) } });
    }
    if (after.entrants !== before?.entrants)
      await saveEntrants(transaction, id, before?.entrants ?? [], after.entrants);
    if (before && after.rounds.length < before.rounds.length) {
      const where = { tournamentId: id, round: { gte: after.rounds.length } };
      await transaction.client.tournamentRound.deleteMany({ where });
    }
    await transaction.write(
      after.rounds.flatMap((matches, round) =>
        matches === before?.rounds[round]
          ? []
          : [upsertRound({ tournamentId: id, round, version, matches: JSON.stringify(matches) })],
      ),
    );
    transaction.notify(id);
  }

  async #versionOf(id: string): Promise<number | null> {
    const [row] = await this.database.select<{ version: number }>(
      sql`SELECT "version" FROM "Tournament" WHERE "id" = ${id}`,
    );
    return row?.version ?? null;
  }
}

async function saveEntrants(
  { client }: Transaction,
  tournamentId: string,
  before: readonly Entrant[],
  after: readonly Entrant[],
): Promise<void> {
  const [old, kept] = [new Set(before), new Set(after)];
  const gone = before.filter((entrant) => !kept.has(entrant)).map(({ number }) => number);
  const data = after
    .filter((entrant) => !old.has(entrant))
    .map(({ isRemoved, isDisqualified, ...entrant }) => ({
      ...entrant,
      tournamentId,
      removedAt: isRemoved ? entrant.leftAt : null,
      disqualifiedAt: isDisqualified ? entrant.leftAt : null,
      absent: JSON.stringify(entrant.absent),
      halfPoints: JSON.stringify(entrant.halfPoints),
    }));
  if (gone.length > 0)
    await client.entrant.deleteMany({ where: { tournamentId, number: { in: gone } } });
  if (data.length > 0) await client.entrant.createMany({ data });
}

function entrantOf(row: Prisma.EntrantModel): Entrant {
  const { tournamentId: _, removedAt, disqualifiedAt, ...entrant } = row;
  return {
    ...entrant,
    leftBy: leftBySchema.nullable().parse(row.leftBy),
    isRemoved: removedAt !== null,
    isDisqualified: disqualifiedAt !== null,
    absent: JSON.parse(row.absent),
    halfPoints: JSON.parse(row.halfPoints),
  };
}

function headOf(row: HeadRow): TournamentHead {
  const { id, version, organiser, code, entrantCount, createdAt, finishedAt } = row;
  const status = statusSchema.parse(row.status);
  const settings = JSON.parse(row.settings);
  return { id, version, organiser, code, status, settings, entrantCount, createdAt, finishedAt };
}
