import { LRUCache } from "lru-cache";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Store } from "../games/repository/game-repository.ts";
import { type Caller, callerWith } from "../platform/caller.ts";
import { derivedToken, newToken } from "../platform/crypto.ts";

const MAX_REMEMBERED_PLAYERS = 20_000;

/** A caller whose token is good. */
export interface Admitted extends Caller {
  /** The player's id if the token is new, and so must be stored with what it is used for. */
  readonly newPlayer?: string;
}

/** Issues tokens and recognises them. */
export class Players {
  readonly #store: Store;
  /** Tokens are never withdrawn, so a "yes" holds for good, on every server. */
  readonly #known = new LRUCache<string, true>({ max: MAX_REMEMBERED_PLAYERS });

  /** @param store - Holds the tokens' hashes. */
  constructor(store: Store) {
    this.#store = store;
  }

  /**
   * @param asker - Who asks, if they show a token. With their key, a retry gets the same answer.
   * @returns A new token, stored.
   */
  async issue(asker: Caller | null): Promise<Caller> {
    const isRetriable = asker?.idempotencyKey !== undefined && (await this.exists(asker.playerId));
    const caller = callerWith(
      isRetriable ? derivedToken(asker.token, asker.idempotencyKey) : newToken(),
    );
    await this.#store.writer.write({ games: [], newPlayer: caller.playerId });
    this.#known.set(caller.playerId, true);
    return caller;
  }

  /**
   * @param playerId - Any player id.
   * @returns Whether its token was issued here.
   */
  async exists(playerId: string): Promise<boolean> {
    if (this.#known.get(playerId)) return true;
    const exists = await this.#store.hasPlayer(playerId);
    if (exists) this.#known.set(playerId, true);
    return exists;
  }

  /**
   * @param caller - Who asks, or null if they showed no token.
   * @returns The same caller; a new one, not yet stored, for null; or a refusal of an unknown token.
   */
  async admit(caller: Caller | null): Promise<OrRefusal<Admitted>> {
    if (!caller) {
      const fresh = callerWith(newToken());
      return { ...fresh, newPlayer: fresh.playerId };
    }
    if (await this.exists(caller.playerId)) return caller;
    return new Refusal(
      "token_invalid",
      "This server did not issue that token. Check it, or get one from POST /v1/tokens.",
    );
  }
}
