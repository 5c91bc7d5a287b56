import { sqltag as sql } from "@prisma/client/runtime/client";
import type { Database, Transaction } from "../../platform/database/database.ts";
import type { App as AppRow } from "../../platform/database/generated/sqlite/client.ts";
import type { App, AppChanges, Webhook } from "../schemas.ts";

/** Apps, and the players and tokens that stand for them. */
export class AppRepository {
  constructor(private readonly database: Database) {}

  /** @returns Null if there is no such app. */
  async find(id: string): Promise<App | null> {
    const [row] = await this.database.select<AppRow>(sql`SELECT * FROM "App" WHERE "id" = ${id}`);
    return row ? appOf(row) : null;
  }

  /** @returns All apps, oldest first. Only the operator makes them, so they are few. */
  async all(): Promise<App[]> {
    const rows = await this.database.select<AppRow>(sql`SELECT * FROM "App" ORDER BY "createdAt"`);
    return rows.map(appOf);
  }

  /** Stores an app with its player, as yet without a key. */
  async add({ client }: Transaction, app: Omit<App, "webhook">): Promise<void> {
    await client.player.create({
      data: { id: app.id, appId: app.id, createdAt: app.createdAt, activeAt: app.createdAt },
    });
    await client.app.create({ data: { ...app, origins: JSON.stringify(app.origins) } });
  }

  /** @returns Whether there is such an app. */
  async update(
    { client }: Transaction,
    id: string,
    changes: Omit<AppChanges, "webhook"> & { sessionSecret?: string },
  ): Promise<boolean> {
    const data = { ...changes, id, origins: changes.origins && JSON.stringify(changes.origins) };
    return (await client.app.updateMany({ where: { id }, data })).count > 0;
  }

  /**
   * Sets or removes an app's webhook.
   * @param newSecret - Is stored if the app has no secret yet.
   * @returns Whether it was.
   */
  async setWebhook(
    { client }: Transaction,
    id: string,
    webhook: Omit<Webhook, "secret"> | null,
    newSecret: string,
  ): Promise<boolean> {
    const data = webhook
      ? { webhook: JSON.stringify(webhook) }
      : { webhook: null, webhookSecret: null };
    await client.app.update({ where: { id }, data });
    if (!webhook) return false;
    const where = { id, webhookSecret: null };
    return (await client.app.updateMany({ where, data: { webhookSecret: newSecret } })).count > 0;
  }

  /** Stores the hash of an app's key in place of any other. */
  async setKey(
    { client }: Transaction,
    playerId: string,
    id: string,
    createdAt: number,
  ): Promise<void> {
    await client.token.deleteMany({ where: { playerId } });
    await client.token.create({ data: { id, playerId, createdAt } });
  }

  /**
   * Removes an app and its key. Its player stays, since games name it.
   * @returns Whether there was such an app.
   */
  async remove({ client }: Transaction, id: string): Promise<boolean> {
    const { count } = await client.app.deleteMany({ where: { id } });
    if (count > 0) await client.token.deleteMany({ where: { playerId: id } });
    return count > 0;
  }
}

function appOf({ origins, webhook, webhookSecret: secret, ...row }: AppRow): App {
  return {
    ...row,
    origins: JSON.parse(origins),
    webhook: webhook === null ? null : { ...JSON.parse(webhook), secret },
  };
}
