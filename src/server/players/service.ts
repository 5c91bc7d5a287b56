import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type Caller, callerWith } from "../platform/caller.ts";
import { deriveSecret } from "../platform/crypto.ts";
import type { BulkRow } from "../platform/database/bulk-rows.ts";
import type { PlayerRepository } from "./repository.ts";

const TOKEN_BYTES = 24;
const TOKEN_PREFIX = "fd_";
const MAX_REMEMBERED_PLAYERS = 20_000;

/** Who is about to create, join or import a game. */
export interface Participant extends Caller {
  /** For a token that is issued now: the rows that store it, to go in the same commit as the game. */
  readonly registration: readonly BulkRow[];
}

/** Issues tokens and recognises them. */
export class Players {
  readonly #repository: PlayerRepository;
  /** Tokens are never withdrawn, so a "yes" holds for good, on every server. */
  readonly #known = new LRUCache<string, true>({ max: MAX_REMEMBERED_PLAYERS });

  constructor(repository: PlayerRepository) {
    this.#repository = repository;
  }

  /**
   * @param asker - Who asks, if they show a token. With their key, a retry gets the same answer.
   * @returns A new token, stored.
   */
  async issue(asker: Caller | null): Promise<Caller> {
    // A token cannot be kept for a retry, so it is derived, and only from a token that is a secret.
    const isRetriable = asker?.idempotencyKey !== undefined && (await this.exists(asker.playerId));
    const caller = callerFrom(
      isRetriable
        ? deriveSecret(asker.token, `token ${asker.idempotencyKey}`)
        : randomBytes(TOKEN_BYTES),
    );
    await this.register(caller);
    return caller;
  }

  /** @returns The same caller or, for null, one with a new token that is not stored yet. */
  participantFor(caller: Caller | null): Participant {
    if (caller) return { ...caller, registration: [] };
    const fresh = callerFrom(randomBytes(TOKEN_BYTES));
    return { ...fresh, registration: [this.#repository.rowFor(fresh.playerId)] };
  }

  /** Stores a new token by itself. */
  async register({ playerId }: Caller): Promise<void> {
    await this.#repository.add(playerId);
    this.#known.set(playerId, true);
  }

  /** @returns Whether that player's token was issued here. */
  async exists(playerId: string): Promise<boolean> {
    if (this.#known.get(playerId)) return true;
    const exists = await this.#repository.has(playerId);
    if (exists) this.#known.set(playerId, true);
    return exists;
  }
}

function callerFrom(secret: Buffer): Caller {
  return callerWith(TOKEN_PREFIX + secret.toString("base64url", 0, TOKEN_BYTES));
}
