import { sqltag as sql } from "@prisma/client/runtime/client";
import { batchedLookup } from "../../platform/database/batcher.ts";
import { type BulkRow, bulkInsert, bulkStatement } from "../../platform/database/bulk-rows.ts";
import type { Database, Transaction } from "../../platform/database/database.ts";
import type { Player } from "../../platform/database/generated/sqlite/client.ts";
import { asNumber } from "../../platform/database/parameters.ts";
import type { Account, TokenRecord } from "../account.ts";

/** Is notified when any account has changed. */
export const ACCOUNTS_TOPIC = "accounts";

/** `Redactor.hides` in reverse, for a query that must fill a page with players who may be shown. */
export const IS_SHOWN_PLAYER = sql`"Player"."bannedAt" IS NULL AND "Player"."deletedAt" IS NULL`;

/** `Redactor.unlists`, for a query that must fill a page with public games. */
export const IS_BANNED_PLAYER = sql`"Player"."bannedAt" IS NOT NULL`;

/** Any number would do, so long as every server uses the same. */
const ACCOUNTS_LOCK = 0x4163_6374;

const NEW_COLUMNS = { id: "text", createdAt: "float", activeAt: "float" } as const;

/** A player is issued in the group commit of the game that they first act in. */
const insertPlayer = bulkInsert(0, "Player", NEW_COLUMNS, sql`ON CONFLICT DO NOTHING`);

/** A player who has been changed may have revoked the first token, which a late retry must not bring back. */
const insertFirstToken = bulkStatement(
  1,
  { id: "text", label: "text?", createdAt: "float" },
  (given) => sql`INSERT INTO "Token" ("id", "playerId", "label", "createdAt")
    SELECT "id", "id", "label", "createdAt" FROM ${given}
    WHERE (SELECT "revision" FROM "Player" WHERE "Player"."id" = given."id") IS NULL ON CONFLICT DO NOTHING`,
);

const USER_COLUMNS = { appUser: "text", appId: "text" } as const;
const insertUser = bulkInsert(
  0,
  "Player",
  { ...USER_COLUMNS, ...NEW_COLUMNS },
  sql`ON CONFLICT DO NOTHING`,
);

const markActive = bulkStatement(
  0,
  { id: "text", at: "float" },
  (given) => sql`UPDATE "Player" SET "activeAt" = given."at" FROM ${given}
    WHERE "Player"."id" = given."id" AND "activeAt" < given."at"`,
);

/** A code that signs one more device in. */
export interface SignInCode {
  /** The token that asked for it. */
  readonly tokenId: string;
  readonly hash: string;
  readonly expiresAt: number;
  /** The token that it was exchanged for. */
  readonly usedBy: string | null;
}

type AccountRow = Omit<Player, "usernameKey" | "revision" | "createdAt" | "activeAt"> & {
  readonly revision: number | null;
  /** The ids of their tokens, with spaces between. */
  readonly tokens: string | null;
};

/** What can change about a player. */
interface PlayerColumns {
  /** Null leaves them without one. */
  readonly username?: string | null | undefined;
  /** Null lets anybody challenge them. */
  readonly closedAt?: number | null | undefined;
  /** Null lifts a ban. */
  readonly bannedAt?: number | null;
}

/** Players, their tokens and their sign-in codes. */
export class PlayerRepository {
  /** Finds an account by its id. */
  readonly find = batchedLookup(
    (ids) => this.#findAccounts(ids),
    ({ id }) => id,
  );
  /** Finds a token by its id. */
  readonly findToken = batchedLookup(
    (ids) =>
      this.database.select<TokenRecord>(
        sql`SELECT * FROM "Token" WHERE "id" IN (SELECT * FROM ${this.database.tableOfIds(ids)})`,
      ),
    ({ id }) => id,
  );

  readonly #findUser = batchedLookup(
    (keys) => this.#findUsers(keys),
    ({ appId, appUser }) => `${appId} ${appUser}`,
  );

  constructor(private readonly database: Database) {}

  /** @returns The id of the player who is that user of the app, if there is one. */
  async idOfUser(appId: string, user: string): Promise<string | undefined> {
    return (await this.#findUser(`${appId} ${encodeURIComponent(user)}`))?.id;
  }

  /** Stores an app's user under that id, unless they are stored already. */
  addUser(id: string, appId: string, user: string, at: number): Promise<void> {
    // The id may hold any character, even NUL, which PostgreSQL cannot store.
    const appUser = encodeURIComponent(user);
    const row = insertUser({ appUser, appId, id, createdAt: at, activeAt: at });
    return this.database.groupCommit({ rows: [row] });
  }

  /** @returns The id of the player with that username in any case, or null. */
  async idOf(username: string): Promise<string | null> {
    const [row] = await this.database.select<{ id: string }>(
      sql`SELECT "id" FROM "Player" WHERE "usernameKey" = ${username.toLowerCase()}`,
    );
    return row?.id ?? null;
  }

  /** @returns The rows that store a player with their first token, unless they are stored already. */
  rowsFor(id: string, at: number, label?: string): BulkRow[] {
    return [
      insertPlayer({ id, createdAt: at, activeAt: at }),
      insertFirstToken({ id, label, createdAt: at }),
    ];
  }

  /** Stores a player with their first token, unless they are stored already. */
  add(id: string, at: number, label?: string): Promise<void> {
    return this.database.groupCommit({ rows: this.rowsFor(id, at, label) });
  }

  /** Stores when those players were last active, unless a later time is stored. */
  saveActivity(times: readonly (readonly [id: string, at: number])[]): Promise<void> {
    const rows = times.map(([id, at]) => markActive({ id, at }));
    return this.database.transaction((transaction) => transaction.write(rows));
  }

  /** @returns The latest revision of any account; 0 if none has changed. */
  latestRevision(): Promise<number> {
    return this.database.query((client) => latestRevisionIn({ client }));
  }

  /** @returns The players whose revision is later than that. */
  async changedSince(revision: number): Promise<string[]> {
    const where = { revision: { gt: revision } };
    const players = await this.database.query((client) =>
      client.player.findMany({ where, select: { id: true } }),
    );
    return players.map(({ id }) => id);
  }

  /** @returns A player's tokens, oldest first. */
  async tokensOf(playerId: string, transaction?: Transaction): Promise<TokenRecord[]> {
    const tokens = await (transaction?.client.token.findMany({ where: { playerId } }) ??
      this.database.select<TokenRecord>(sql`SELECT * FROM "Token" WHERE "playerId" = ${playerId}`));
    return tokens.sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0));
  }

  /** @returns The code with that hash, or null. */
  findCode(hash: string): Promise<(SignInCode & { token: TokenRecord }) | null> {
    return this.database.query((client) =>
      client.signInCode.findUnique({ where: { hash }, include: { token: true } }),
    );
  }

  /**
   * Changes an account, and gives it the next revision. Such changes take turns over all servers, so
   * revisions are in commit order, and a server that has seen one has missed none before it.
   * @returns What the work gives; null, with nothing done, if the player has been deleted.
   * @throws ConflictError if a username is taken.
   */
  change<T>(id: string, work: (transaction: Transaction) => Promise<T>): Promise<T | null> {
    return this.database.transaction(async (transaction) => {
      const revision = await nextRevision(transaction);
      const where = { id, deletedAt: null };
      const { count } = await transaction.client.player.updateMany({ where, data: { revision } });
      if (count === 0) return null;
      transaction.notify(ACCOUNTS_TOPIC);
      return work(transaction);
    });
  }

  /**
   * Deletes players who have no words to erase, in one revision.
   * @param pick - Gives their ids. No account changes meanwhile.
   * @returns Those ids.
   */
  deleteMany(pick: (transaction: Transaction) => Promise<string[]>, at: number): Promise<string[]> {
    return this.database.transaction(async (transaction) => {
      const revision = await nextRevision(transaction);
      const ids = await pick(transaction);
      await transaction.client.player.updateMany({
        where: { id: { in: ids } },
        data: { revision },
      });
      await this.markDeleted(transaction, ids, at);
      transaction.notify(ACCOUNTS_TOPIC);
      return ids;
    });
  }

  /** Sets those of a player's columns that are given. */
  async set({ client }: Transaction, id: string, columns: PlayerColumns): Promise<void> {
    const usernameKey = columns.username === null ? null : columns.username?.toLowerCase();
    await client.player.update({ where: { id }, data: { ...columns, usernameKey } });
  }

  /** Marks players as deleted, and removes their tokens and every word in their rows. */
  async markDeleted({ client }: Transaction, ids: string[], deletedAt: number): Promise<void> {
    const cleared = { username: null, usernameKey: null, appUser: null, bannedAt: null };
    await client.player.updateMany({ where: { id: { in: ids } }, data: { ...cleared, deletedAt } });
    await client.token.deleteMany({ where: { playerId: { in: ids } } });
  }

  async addToken({ client }: Transaction, data: TokenRecord): Promise<void> {
    await client.token.create({ data });
  }

  /** Its sign-in code goes with it. */
  async removeToken({ client }: Transaction, id: string): Promise<void> {
    await client.token.delete({ where: { id } });
  }

  /** Stores a code in place of any that the same token asked for earlier. */
  async putCode({ client }: Transaction, code: SignInCode): Promise<void> {
    const where = { tokenId: code.tokenId };
    await client.signInCode.upsert({ where, create: code, update: code });
  }

  /** @returns Whether the code was still unused. */
  async useCode({ client }: Transaction, hash: string, usedBy: string): Promise<boolean> {
    const where = { hash, usedBy: null };
    return (await client.signInCode.updateMany({ where, data: { usedBy } })).count > 0;
  }

  #findUsers(keys: string[]): Promise<{ id: string; appId: string; appUser: string }[]> {
    const wanted = keys
      .map((key) => key.split(" "))
      .map(([appId = "", appUser = ""]) => ({ appId, appUser }));
    const isWanted = sql`found."appId" = given."appId" AND found."appUser" = given."appUser"`;
    return this.database.select(sql`SELECT found."id", found."appId", found."appUser"
      FROM ${this.database.tableOf(USER_COLUMNS, wanted)} ${this.database.lookUp(sql`"Player"`, isWanted)}`);
  }

  async #findAccounts(ids: string[]): Promise<Account[]> {
    const players = this.database.lookUp(sql`"Player"`, sql`found."id" = given."id"`);
    const rows = await this.database.select<AccountRow>(sql`
      SELECT found."id", "username", "closedAt", "bannedAt", "deletedAt", "appId", "appUser",
        ${asNumber(sql`"revision"`)} AS "revision",
        (SELECT string_agg("id", ' ') FROM "Token" WHERE "playerId" = found."id") AS "tokens"
      FROM ${this.database.tableOfIds(ids)} ${players}`);
    return rows.map(
      ({ id, username, closedAt, bannedAt, deletedAt, revision, tokens, appId, appUser }) => ({
        id,
        username,
        challenges: closedAt === null ? "anyone" : "nobody",
        isBanned: bannedAt !== null,
        isDeleted: deletedAt !== null,
        revision: revision ?? 0,
        tokenIds: tokens?.split(" ") ?? [],
        appId: appId ?? undefined,
        user: appUser === null ? undefined : decodeURIComponent(appUser),
      }),
    );
  }
}

/** Takes the lock under which accounts change. */
async function nextRevision(transaction: Transaction): Promise<number> {
  await transaction.lock(ACCOUNTS_LOCK);
  return (await latestRevisionIn(transaction)) + 1;
}

async function latestRevisionIn({ client }: Pick<Transaction, "client">): Promise<number> {
  const where = { revision: { gt: 0 } };
  const latest = await client.player.findFirst({ where, orderBy: { revision: "desc" } });
  return Number(latest?.revision ?? 0);
}
