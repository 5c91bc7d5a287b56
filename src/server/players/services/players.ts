import { ApiError, fieldError } from "../../platform/api-error.ts";
import { type Caller, callerWith } from "../../platform/caller.ts";
import { deriveSecret } from "../../platform/crypto.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { ConflictError } from "../../platform/database/errors.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import { receiptFor } from "../../platform/idempotency/idempotency.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Account, PlayerEntry, Preferences } from "../account.ts";
import { newPlayerId, newToken } from "../new-token.ts";
import {
  countHeldFor,
  holdUsername,
  NOBODY,
  releaseUsername,
} from "../repository/held-usernames.ts";
import type { PlayerRepository } from "../repository/players.ts";
import { Activity } from "./activity.ts";
import type { Directory } from "./directory.ts";
import { Redactor } from "./redactor.ts";

/** Each is kept from everybody else for a year, so one player must not collect them. */
const MAX_HELD_USERNAMES = 5;

export const NO_SUCH_PLAYER = new ApiError("not_found", "No player has that id or username.");
const REVOKED_SINCE = new ApiError(
  "not_allowed",
  "The token that this request made has been revoked. Ask again, with a new Idempotency-Key.",
);
const ONLY_THE_OPERATOR = new ApiError(
  "forbidden",
  "On this server only the operator issues tokens for new players (SIGNUP=closed).",
);
const IS_AN_APP = new ApiError(
  "not_allowed",
  "That is an app. DELETE /v1/admin/apps/{id} removes it, with its users.",
);
const NO_USERNAME = new ApiError(
  "forbidden",
  "An app's users have no usernames, and need none to be rated. Give their seats names.",
);
const TOO_MANY_NAMES = new ApiError(
  "not_allowed",
  `You have given up ${MAX_HELD_USERNAMES} usernames within a year, which is the limit. You can take one of those back.`,
);

/** Who is about to create, join or import a game. */
export interface Participant extends Caller {
  /** For a token that is issued now: the rows that store it, to go in the same commit as the game. */
  readonly registration: readonly BulkRow[];
}

/** Issues players, names them, bans them and deletes them. */
export class Players {
  readonly redactor: Redactor;
  readonly activity: Activity;

  constructor(
    private readonly platform: Platform,
    private readonly repository: PlayerRepository,
    readonly directory: Directory,
  ) {
    this.redactor = new Redactor(directory);
    this.activity = new Activity(platform, repository);
  }

  /**
   * @param asker - Who asks, if they show a token. With their key, a retry gets the same answer.
   * @param label - Says which device or program has the token.
   * @returns A new player's token, stored.
   */
  async issue(asker: Caller | null, label?: string): Promise<Caller> {
    const isOperator = asker?.role === "operator";
    if (!this.platform.settings.isSignupOpen && !isOperator) throw ONLY_THE_OPERATOR;
    // A token cannot be kept for a retry, so it is derived, and only from a token that is a secret.
    const isRetriable = asker?.idempotencyKey !== undefined && asker.role !== "unknown";
    const caller = callerWith(
      newToken(
        isRetriable ? deriveSecret(asker.token, `token ${asker.idempotencyKey}`) : undefined,
      ),
    );
    await this.register(caller, label);
    if (isRetriable) await this.checkNotRevoked(caller.token);
    else this.directory.expect(caller.token, caller.playerId);
    if (isOperator)
      logOperatorAction(this.platform.log, "add-player", { playerId: caller.playerId });
    return caller;
  }

  /** @throws ApiError if a token that a retry would be given again no longer works. */
  async checkNotRevoked(token: string): Promise<void> {
    if (!(await this.directory.findHolder(token))) throw REVOKED_SINCE;
  }

  /** @returns The same caller or, for null, a new player who is not stored yet. */
  participantFor(caller: Caller | null): Participant {
    if (caller) return Object.assign({ registration: [] }, caller);
    const fresh = callerWith(newToken());
    // If it is never stored, it is never told to anybody either.
    this.directory.expect(fresh.token, fresh.playerId);
    return { ...fresh, registration: this.repository.rowsFor(fresh.playerId, this.platform.now()) };
  }

  /** Stores a new player by themselves. */
  register({ playerId }: Caller, label?: string): Promise<void> {
    return this.repository.add(playerId, this.platform.now(), label);
  }

  /**
   * @param name - An id or a username.
   * @throws ApiError if there is no such player.
   */
  async get(name: string): Promise<Account> {
    const account = await this.directory.findByName(name);
    if (!account || account.isDeleted) throw NO_SUCH_PLAYER;
    return account;
  }

  /**
   * @param appId - The asker's app. An app's users find only each other, and nobody else finds them.
   * @returns The player with that id or username, unless there is none or they are hidden.
   */
  async findVisible(name: string, appId?: string): Promise<Account | null> {
    const account = await this.directory.findByName(name);
    if (!account || account.appId !== appId || account.id === appId) return null;
    return this.redactor.hides(account.id) ? null : account;
  }

  /** Like `get`, but it finds only those whom `findVisible` does. */
  async getVisible(name: string, appId: string | undefined): Promise<Account> {
    const account = await this.findVisible(name, appId);
    if (!account) throw NO_SUCH_PLAYER;
    return account;
  }

  /** @returns That user of the app, who is made on first use. */
  async userOf(appId: string, user: string): Promise<Account> {
    const known = await this.directory.findUser(appId, user);
    if (known) return known;
    await this.repository.addUser(newPlayerId(), appId, user, this.platform.now());
    return this.userOf(appId, user);
  }

  /** @throws ApiError if another player has that username in any case, or gave it up within a year; or if the caller has given up too many. */
  async update(caller: Caller, { username, challenges }: Preferences): Promise<void> {
    if (username && caller.appId) throw NO_USERNAME;
    const { playerId } = caller;
    const request = ["rename", username, ...(challenges ? [challenges] : [])];
    const closedAt = challenges && (challenges === "nobody" ? this.platform.now() : null);
    await this.change(caller, playerId, request, async (transaction) => {
      if (username) await this.#exchangeHolds(transaction, playerId, username);
      await this.repository.set(transaction, playerId, { username, closedAt });
    }).catch((error: unknown) => {
      throw error instanceof ConflictError ? nameTaken(username) : error;
    });
  }

  /** Takes a player's username away, inside `change`. For a year nobody can take it, not even they. */
  async removeUsername(transaction: Transaction, id: string): Promise<void> {
    await holdUsername(transaction, id, NOBODY, this.platform.now());
    await this.repository.set(transaction, id, { username: null });
  }

  /** Stops or restores all of a player's tokens. */
  async setBanned(operator: Caller, id: string, isBanned: boolean): Promise<void> {
    const entry: PlayerEntry = {
      type: isBanned ? "player-banned" : "player-unbanned",
      subject: id,
    };
    await this.change(operator, id, entry, async (transaction) => {
      await this.repository.set(transaction, id, {
        bannedAt: isBanned ? this.platform.now() : null,
      });
      await transaction.write([feedRow(entry)]);
    });
  }

  /**
   * Stops a player's tokens and hides their words, for good.
   * @param name - An id or a username.
   * @param queue - Has the rest of what is stored erased. It runs in the same transaction.
   * @returns The player's id.
   * @throws ApiError if there is no such player.
   */
  delete(
    caller: Caller,
    name: string,
    queue: (transaction: Transaction, id: string) => Promise<void>,
  ): Promise<string> {
    const request = ["delete player", name];
    // A retry no longer finds the player, so it looks for its receipt first.
    return this.platform.receipts.once(receiptFor(caller, request), async () => {
      const { id, appId } = await this.get(name);
      if (id === appId) throw IS_AN_APP;
      return this.change(caller, id, request, async (transaction) => {
        const at = this.platform.now();
        await holdUsername(transaction, id, NOBODY, at);
        await this.repository.markDeleted(transaction, [id], at);
        await queue(transaction, id);
        return id;
      });
    });
  }

  /**
   * Deletes players who have no username, and leave nothing to erase.
   * @param pick - Gives their ids, in the transaction that deletes them.
   * @returns How many they were.
   */
  async deleteEmpty(pick: (transaction: Transaction) => Promise<string[]>): Promise<number> {
    const ids = await this.repository.deleteMany(pick, this.platform.now());
    for (const id of ids) this.directory.invalidate(id);
    return ids.length;
  }

  /**
   * Changes an account, once for each `Idempotency-Key`. When it has settled, this server knows of the change.
   * @param request - What was asked for, which a retry must repeat.
   * @param work - May give what a retry is given too. It is stored, so it must be no secret by itself.
   */
  async change(
    caller: Caller,
    id: string,
    request: unknown,
    work: (transaction: Transaction) => Promise<string> | Promise<void>,
  ): Promise<string> {
    const { receipts, slicer } = this.platform;
    const receipt = receiptFor(caller, request);
    const store = async (transaction: Transaction): Promise<string> => {
      const outcome = (await work(transaction)) ?? "";
      await transaction.write(receipts.rowsFor(receipt, outcome));
      return outcome;
    };
    // These take turns in any case. Waiting here, they leave the database's queue to others.
    return receipts.once(receipt, () =>
      slicer
        .runAside("accounts", () => this.repository.change(id, store))
        .then((outcome) => outcome ?? Promise.reject(NO_SUCH_PLAYER))
        .finally(() => this.directory.invalidate(id)),
    );
  }

  /** Keeps the player's present username for them, and frees the next if it was being kept for them. */
  async #exchangeHolds(transaction: Transaction, playerId: string, next: string): Promise<void> {
    await holdUsername(transaction, playerId, playerId, this.platform.now());
    if (((await releaseUsername(transaction, next)) ?? playerId) !== playerId)
      throw nameTaken(next);
    if ((await countHeldFor(transaction, playerId)) > MAX_HELD_USERNAMES) throw TOO_MANY_NAMES;
  }
}

function nameTaken(username: string | undefined): ApiError {
  return new ApiError("name_taken", `The username ${username} is taken. Pick another.`);
}

/** @throws ApiError if an app, or one of its users, asks for anything to be public. */
export function checkMayPublish(caller: Caller | null, visibility: string | undefined): void {
  if (caller?.appId && visibility === "public")
    throw fieldError("visibility", "What an app makes is in no public list. Leave this out.");
}
