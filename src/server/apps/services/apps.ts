import { randomBytes, randomUUID } from "node:crypto";
import type { Leaving } from "../../leaving/index.ts";
import { ApiError } from "../../platform/api-error.ts";
import { type Caller, PLAYER_ID_PATTERN, tokenIdOf } from "../../platform/caller.ts";
import { deriveSecret } from "../../platform/crypto.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { receiptFor } from "../../platform/idempotency/idempotency.ts";
import type { Platform } from "../../platform/platform.ts";
import { newPlayerId, newToken, type Players } from "../../players/index.ts";
import type { AppRepository } from "../repository/apps.ts";
import type { DeliveryRepository } from "../repository/deliveries.ts";
import type { App, AppChanges, NewApp } from "../schemas.ts";
import type { AppDirectory } from "./directory.ts";

export const KEY_PREFIX = "fdk_";
/** Another server's change to an app's origins is seen within this time. */
const ORIGINS_KEPT_MS = 1000;

const WEBHOOK_SECRET_BYTES = 32;
/** The outcome of a change that has made a webhook's secret. */
const SECRET_MADE = "secret";

const NO_SUCH_APP = new ApiError("not_found", "No app has that id. GET /v1/admin/apps lists them.");

/** An app with the key that has just been made for it. */
type KeyedApp = App & { readonly key: string };

/** Makes, changes and lists apps. Each is a player whose one token is its key, so every server follows its changes. */
export class Apps {
  #origins: { readonly readAt: number; readonly all: Promise<Set<string>> } | null = null;

  constructor(
    private readonly platform: Pick<Platform, "database" | "receipts" | "now">,
    private readonly repository: AppRepository,
    private readonly directory: AppDirectory,
    private readonly deliveries: DeliveryRepository,
    private readonly players: Players,
    private readonly leaving: Leaving,
  ) {}

  /**
   * @returns The app with all that any server has acknowledged.
   * @throws ApiError if there is no such app.
   */
  async get(id: string): Promise<App> {
    const app = PLAYER_ID_PATTERN.test(id) && (await this.repository.find(id));
    if (!app) throw NO_SUCH_APP;
    return app;
  }

  /** @returns All apps, oldest first. */
  list(): Promise<App[]> {
    return this.repository.all();
  }

  /** @returns The origins of an app's pages; null if there is no such app. */
  async originsOf(id: string): Promise<readonly string[] | null> {
    return (await this.directory.find(id))?.origins ?? null;
  }

  /** @returns Whether some app has pages at that origin. While the database is away, none has. */
  async hasOrigin(origin: string): Promise<boolean> {
    const readAt = performance.now();
    if (!this.#origins || readAt - this.#origins.readAt > ORIGINS_KEPT_MS) {
      const apps = this.repository.all().catch(() => []);
      this.#origins = {
        readAt,
        all: apps.then((all) => new Set(all.flatMap(({ origins }) => origins))),
      };
    }
    return (await this.#origins.all).has(origin);
  }

  /** @returns The new app, once for each `Idempotency-Key`. */
  async create(operator: Caller, request: NewApp): Promise<KeyedApp> {
    const { database, receipts, now } = this.platform;
    const receipt = receiptFor(operator, ["add app", request]);
    const outcome = await receipts.once(receipt, () =>
      database.transaction(async (transaction) => {
        const id = newPlayerId();
        const { webhook, ...fields } = request;
        const app = { origins: [], ...fields, id, sessionSecret: randomUUID(), createdAt: now() };
        await this.repository.add(transaction, app);
        if (webhook) await this.#setWebhook(transaction, id, webhook);
        const made = `${id} ${await this.#storeKey(transaction, operator, id)}`;
        await transaction.write(receipts.rowsFor(receipt, made));
        return made;
      }),
    );
    this.#origins = null;
    const [id = "", salt = ""] = outcome.split(" ");
    return this.#withKey(operator, id, salt);
  }

  /** Sets those of an app's fields that are given. A webhook keeps its secret until it is removed. */
  async update(
    operator: Caller,
    id: string,
    changes: AppChanges,
  ): Promise<App & { hasNewSecret: boolean }> {
    const { webhook, ...fields } = changes;
    const outcome = await this.#change(
      operator,
      id,
      ["change app", id, changes],
      async (transaction) => {
        if (!(await this.repository.update(transaction, id, fields))) throw NO_SUCH_APP;
        return webhook !== undefined && (await this.#setWebhook(transaction, id, webhook))
          ? SECRET_MADE
          : "";
      },
    );
    return { ...(await this.get(id)), hasNewSecret: outcome === SECRET_MADE };
  }

  /** Gives an app a new key. The old one stops working, and so do its session tokens. */
  async replaceKey(operator: Caller, id: string): Promise<KeyedApp> {
    const salt = await this.#change(operator, id, ["replace key", id], async (transaction) => {
      const changes = { sessionSecret: randomUUID() };
      if (!(await this.repository.update(transaction, id, changes))) throw NO_SUCH_APP;
      return this.#storeKey(transaction, operator, id);
    });
    return this.#withKey(operator, id, salt);
  }

  /** Removes an app with its key. Its users are then deleted in the background. */
  async remove(operator: Caller, id: string): Promise<void> {
    await this.#change(operator, id, ["remove app", id], async (transaction) => {
      if (!(await this.repository.remove(transaction, id))) throw NO_SUCH_APP;
      await this.leaving.queue(transaction, id);
    });
  }

  async #change(...[operator, id, request, work]: Parameters<Players["change"]>): Promise<string> {
    if ((await this.players.directory.findByName(id))?.appId !== id) throw NO_SUCH_APP;
    const outcome = await this.players.change(operator, id, request, work);
    this.#origins = null;
    return outcome;
  }

  /** @returns Whether a secret was made. */
  async #setWebhook(
    transaction: Transaction,
    id: string,
    webhook: NonNullable<NewApp["webhook"]> | null,
  ): Promise<boolean> {
    await (webhook ? this.deliveries.begin(transaction, id) : this.deliveries.end(transaction, id));
    const secret = `whsec_${randomBytes(WEBHOOK_SECRET_BYTES).toString("base64")}`;
    return this.repository.setWebhook(transaction, id, webhook, secret);
  }

  /** @returns The salt from which `keyFrom` derives the key, so that a retry can be given it again. */
  async #storeKey(transaction: Transaction, operator: Caller, id: string): Promise<string> {
    const salt = randomUUID();
    await this.repository.setKey(
      transaction,
      id,
      tokenIdOf(keyFrom(operator, salt)),
      this.platform.now(),
    );
    return salt;
  }

  async #withKey(operator: Caller, id: string, salt: string): Promise<KeyedApp> {
    const key = keyFrom(operator, salt);
    await this.players.checkNotRevoked(key);
    return { ...(await this.get(id)), key };
  }
}

function keyFrom({ token }: Caller, salt: string): string {
  return newToken(deriveSecret(token, `app key ${salt}`), KEY_PREFIX);
}
