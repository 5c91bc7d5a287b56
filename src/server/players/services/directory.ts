import QuickLRU from "quick-lru";
import { PLAYER_ID_PATTERN, tokenIdOf } from "../../platform/caller.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Account, USERNAME_PATTERN } from "../account.ts";
import { ACCOUNTS_TOPIC, type PlayerRepository } from "../repository/players.ts";

const REMEMBERED = 15_000;
/** A change on another server is normally notified at once. This pause covers a notification that is lost. */
const POLL_PAUSE_MS = 300;
/** Memory that has not been checked for this long is not trusted, so a revocation holds within a second. */
const TRUSTED_FOR_MS = 900;

/** Finds accounts by id, username, token or an app's id for them. It keeps those in use in memory, and up to date. */
export class Directory {
  readonly #accounts = new QuickLRU<string, Account>({ maxSize: REMEMBERED });
  /** A token never changes hands. Whether it still works is for its account to say. */
  readonly #tokens = new QuickLRU<string, { id: string; playerId: string }>({
    maxSize: REMEMBERED,
  });
  /** The ids of apps' users, by their app and its own id for them. */
  readonly #users = new QuickLRU<string, string>({ maxSize: REMEMBERED });
  readonly #stale = new WeakSet<Account>();
  readonly #listeners: ((playerId: string) => void)[] = [];
  /** Counts changes, so that what a read which crossed with one gives is not trusted later. */
  #changes = 0;
  #revision: number | null = null;
  #trustedUntil = Number.POSITIVE_INFINITY;

  constructor(
    private readonly repository: PlayerRepository,
    private readonly platform: Pick<Platform, "database" | "jobs">,
  ) {
    platform.database.otherServers.follow(() => {
      this.#trustedUntil = 0;
      platform.jobs.start({
        pauseMs: POLL_PAUSE_MS,
        wakeOn: [ACCOUNTS_TOPIC],
        failureMessage: "Changes to players cannot be read",
        run: () => this.#poll(),
      });
    });
  }

  /** @param listener - Is told of a player whose account has changed, on any server. */
  onChange(listener: (playerId: string) => void): void {
    this.#listeners.push(listener);
  }

  /** @returns The account as it was last read, if it is in memory. It may be out of date. */
  peek(id: string): Account | undefined {
    return this.#accounts.peek(id);
  }

  /** @returns The account, if it is in memory and up to date. */
  peekFresh(id: string): Account | undefined {
    const account = this.#accounts.get(id);
    const isTrusted =
      this.#trustedUntil === Number.POSITIVE_INFINITY || performance.now() < this.#trustedUntil;
    return account && isTrusted && !this.#stale.has(account) ? account : undefined;
  }

  /** @returns Null if there is no such player. */
  async find(id: string): Promise<Account | null> {
    return this.peekFresh(id) ?? this.#load(id);
  }

  /** Like `find`, but it sees a change that another server has only just acknowledged. */
  async findCurrent(id: string): Promise<Account | null> {
    const known = this.peekFresh(id);
    return known
      ? this.platform.database.otherServers.confirm(known, () => this.#load(id))
      : this.#load(id);
  }

  /** @param name - A player's id, or their username in any case. */
  async findByName(name: string): Promise<Account | null> {
    if (PLAYER_ID_PATTERN.test(name)) return this.findCurrent(name);
    const id = USERNAME_PATTERN.test(name) ? await this.repository.idOf(name) : null;
    return id === null ? null : this.findCurrent(id);
  }

  /** @returns The account of an app's user, if memory can vouch for it. */
  peekUser(appId: string, user: string): Account | undefined {
    const id = this.#users.get(`${appId} ${user}`);
    const account = id === undefined ? undefined : this.peekFresh(id);
    return account?.user === user ? account : undefined;
  }

  /** @returns Null if the app has not used that id. */
  async findUser(appId: string, user: string): Promise<Account | null> {
    const key = `${appId} ${user}`;
    const knownId = this.#users.get(key);
    const known = knownId === undefined ? null : await this.find(knownId);
    if (known?.user === user) return known;
    const id = await this.repository.idOfUser(appId, user);
    if (id === undefined) return null;
    this.#users.set(structuredClone(key), id);
    return this.#load(id);
  }

  /** @returns The token's account, if memory can vouch for it. */
  peekHolder(token: string): Account | undefined {
    const known = this.#tokens.get(token);
    const account = known && this.peekFresh(known.playerId);
    return known && account?.tokenIds.includes(known.id) ? account : undefined;
  }

  /** @returns Null for a token that was never issued, or has been revoked. */
  async findHolder(token: string): Promise<Account | null> {
    const id = tokenIdOf(token);
    const stored = await this.repository.findToken(id);
    const account = stored && (await this.#load(stored.playerId));
    if (!account?.tokenIds.includes(id)) return null;
    // A part of a header points into the whole, and would keep that in memory.
    this.#tokens.set(structuredClone(token), { id, playerId: account.id });
    return account;
  }

  /** Remembers a player who is being issued, so that their first request needs no look-up. */
  expect(token: string, id: string): void {
    this.#tokens.set(token, { id, playerId: id });
    this.#accounts.set(id, {
      id,
      username: null,
      challenges: "anyone",
      isBanned: false,
      isDeleted: false,
      revision: 0,
      tokenIds: [id],
    });
  }

  /** Says that an account has changed, or may have. */
  invalidate(id: string): void {
    this.#changes++;
    const account = this.#accounts.peek(id);
    if (account) this.#stale.add(account);
    for (const listener of this.#listeners) listener(id);
  }

  /** Learns of the changes that other servers have made. */
  async #poll(): Promise<void> {
    const startedAt = performance.now();
    const known = this.#revision;
    const latest = await this.repository.latestRevision();
    // A revision that goes back means that the database has lost commits.
    if (known === null || latest < known)
      for (const id of [...this.#accounts.keys()]) this.invalidate(id);
    else if (latest > known)
      for (const id of await this.repository.changedSince(known)) this.invalidate(id);
    this.#revision = latest;
    this.#trustedUntil = startedAt + TRUSTED_FOR_MS;
  }

  async #load(id: string): Promise<Account | null> {
    const changes = this.#changes;
    const account = await this.repository.find(id);
    if (!account) return null;
    if (changes !== this.#changes) this.#stale.add(account);
    this.#accounts.set(account.id, account);
    return account;
  }
}
