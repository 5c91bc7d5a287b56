import { bulkInsert, replacing } from "../platform/database/bulk-rows.ts";
import type { Database, Transaction } from "../platform/database/database.ts";
import type { Prisma } from "../platform/database/generated/sqlite/client.ts";
import type { Entrant, Tournament, TournamentHead, TournamentStatus } from "./tournament.ts";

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

/** One page of a list of tournaments. */
export interface TournamentQuery {
  /** Those that this player organises or has entered; null for the public ones. */
  readonly playerId: string | null;
  readonly status?: TournamentStatus[] | undefined;
  readonly ids?: string[] | undefined;
  /** Only those older than this id. */
  readonly cursor?: string | undefined;
  readonly limit: number;
}

const HEAD = { omit: { start: true, openings: true } } as const;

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
    const [row, entrantRows, roundRows] = await Promise.all([
      this.database.query((client) => client.tournament.findUniqueOrThrow({ where: { id } })),
      this.database.query((client) =>
        client.entrant.findMany({ where: { tournamentId: id }, orderBy: { number: "asc" } }),
      ),
      this.database.query((client) =>
        client.tournamentRound.findMany({
          where: { tournamentId: id, version: { gt: base?.version ?? 0 } },
        }),
      ),
    ]);
    // A commit may have come between those queries.
    if ((await this.#versionOf(id)) !== version) return this.read(id, base);
    const rounds = [...(base?.rounds ?? [])];
    for (const { round, matches } of roundRows) rounds[round] = JSON.parse(matches);
    const entrants = entrantRows.map(({ number, playerId, level, name, leftAt, removedAt }) => ({
      number,
      playerId,
      level,
      name,
      leftAt,
      isRemoved: removedAt !== null,
    }));
    const head = headOf(row);
    return {
      ...head,
      settings: { ...head.settings, openings: JSON.parse(row.openings) },
      entrants,
      start: row.start === null ? null : JSON.parse(row.start),
      rounds,
    };
  }

  /** @returns The page, newest first. */
  async list(query: TournamentQuery): Promise<TournamentHead[]> {
    const { playerId, cursor = AFTER_ALL_IDS, limit } = query;
    const status = query.status && { in: query.status };
    const id = { lt: cursor, in: query.ids };
    const page = (where: Prisma.TournamentWhereInput): Promise<TournamentHead[]> =>
      this.database
        .query((client) =>
          client.tournament.findMany({
            ...HEAD,
            where: { ...where, status, id },
            orderBy: { id: "desc" },
            take: limit,
          }),
        )
        .then((rows) => rows.map((row) => ({ ...headOf(row), entrantCount: row.entrantCount })));
    if (playerId === null) return page({ visibility: "public" });
    const entered = await this.database.query((client) =>
      client.entrant.findMany({
        where: {
          playerId,
          tournamentId: id,
          tournament: status && { status },
        },
        select: { tournamentId: true },
        orderBy: { tournamentId: "desc" },
        take: limit,
      }),
    );
    const pages = await Promise.all([
      page({ organiser: playerId }),
      page({ AND: { id: { in: entered.map(({ tournamentId }) => tournamentId) } } }),
    ]);
    const byId = new Map(pages.flat().map((head) => [head.id, head]));
    return [...byId.values()].sort((a, b) => (a.id < b.id ? 1 : -1)).slice(0, limit);
  }

  /** @returns How many open or running tournaments the player organises. */
  countOrganised(organiser: string): Promise<number> {
    return this.database.query((client) =>
      client.tournament.count({ where: { organiser, status: UNFINISHED } }),
    );
  }

  /** @returns The ids of the open or running tournaments in which the player takes part. */
  async enteredBy(playerId: string): Promise<string[]> {
    const where = { playerId, leftAt: null, tournament: { status: UNFINISHED } };
    const rows = await this.database.query((client) =>
      client.entrant.findMany({ where, select: { tournamentId: true } }),
    );
    return rows.map(({ tournamentId }) => tournamentId);
  }

  /** Runs work in a transaction of its own. */
  transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.database.transaction(work);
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
  ): Promise<void> {
    const { client } = transaction;
    const { id, version, status, finishedAt, organiser, code, settings, createdAt } = after;
    const entrantCount =
      after.start?.seeds.length ?? after.entrants.filter(({ leftAt }) => leftAt === null).length;
    const data = {
      version,
      status,
      finishedAt,
      entrantCount,
      ...(after.start !== before?.start && after.start && { start: JSON.stringify(after.start) }),
    };
    if (before) {
      const { count } = await client.tournament.updateMany({
        where: { id, version: before.version },
        data,
      });
      if (count === 0) throw new StaleTournamentError(`Tournament ${id} has changed.`);
    } else {
      const { openings, ...others } = settings;
      await client.tournament.create({
        data: {
          ...data,
          id,
          organiser,
          code,
          visibility: settings.visibility,
          createdAt,
          settings: JSON.stringify(others),
          openings: JSON.stringify(openings),
        },
      });
    }
    if (after.entrants !== before?.entrants)
      await saveEntrants(transaction, id, before?.entrants ?? [], after.entrants);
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
    const row = await this.database.query((client) =>
      client.tournament.findUnique({ where: { id }, select: { version: true } }),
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
    .map(({ isRemoved, ...entrant }) => ({
      ...entrant,
      tournamentId,
      removedAt: isRemoved ? entrant.leftAt : null,
    }));
  if (gone.length > 0)
    await client.entrant.deleteMany({ where: { tournamentId, number: { in: gone } } });
  if (data.length > 0) await client.entrant.createMany({ data });
}

function headOf(
  row: Prisma.TournamentGetPayload<typeof HEAD>,
): Omit<TournamentHead, "entrantCount"> {
  const { id, version, organiser, code, status, settings, createdAt, finishedAt } = row;
  return {
    id,
    version,
    organiser,
    code,
    status: status as TournamentStatus,
    settings: JSON.parse(settings),
    createdAt,
    finishedAt,
  };
}
