import { randomBytes } from "node:crypto";
import { ApiError } from "../../platform/api-error.ts";
import { type Caller, tokenIdOf } from "../../platform/caller.ts";
import { deriveSecret, digest } from "../../platform/crypto.ts";
import type { Transaction } from "../../platform/database/database.ts";
import type { TokenRecord } from "../account.ts";
import { newToken } from "../new-token.ts";
import type { PlayerRepository } from "../repository/players.ts";
import type { Players } from "./players.ts";

export const MAX_TOKENS = 100;
export const SIGN_IN_MINUTES = 10;
const SIGN_IN_MS = SIGN_IN_MINUTES * 60_000;
/** 128 bits. */
const CODE_BYTES = 16;

const TOO_MANY = new ApiError(
  "not_allowed",
  `A player can have ${MAX_TOKENS} tokens. Revoke one first.`,
);
const REVOKED = new ApiError("token_invalid", "That token has been revoked.");
const NO_SUCH_TOKEN = new ApiError(
  "not_found",
  "You have no token with that id. GET /v1/me/tokens lists them.",
);
const LAST_TOKEN = new ApiError(
  "not_allowed",
  "That is your last token, and the only way into your games. Make another first.",
);
const OF_AN_APP = new ApiError(
  "forbidden",
  "An app's users have no tokens of their own. POST /v1/app/sessions gives one for a browser.",
);
const BAD_CODE = new ApiError(
  "invite_invalid",
  `That sign-in link has been used, replaced or mistyped, or is over ${SIGN_IN_MINUTES} minutes old. Make a new one.`,
);

/** A token that has just been made. */
export interface IssuedToken {
  readonly id: string;
  readonly token: string;
  readonly playerId: string;
}

/** A token that works, and whose it is. */
interface HeldToken extends Omit<IssuedToken, "id"> {
  readonly username: string | null;
}

/** A player's several tokens: adds, lists and revokes them, and hands them to other devices by a code. */
export class Devices {
  constructor(
    private readonly players: Players,
    private readonly repository: PlayerRepository,
    private readonly now: () => number,
  ) {}

  /** @returns The player's tokens, oldest first. */
  list(playerId: string): Promise<TokenRecord[]> {
    return this.repository.tokensOf(playerId);
  }

  /** @returns Those of the tokens that a player could use now, in the same order. */
  async working(tokens: readonly string[]): Promise<HeldToken[]> {
    const held = tokens.map(async (token) => {
      const holder = await this.players.directory.findHolder(token);
      if (!holder || holder.isBanned || holder.appId) return [];
      return { token, playerId: holder.id, username: holder.username };
    });
    return (await Promise.all(held)).flat();
  }

  /** @param caller - The player, or the operator. */
  async add(caller: Caller, playerId: string, label: string | undefined): Promise<IssuedToken> {
    if ((await this.players.get(playerId)).appId) throw OF_AN_APP;
    // A retry derives the token again. With the stored salt in it, a leaked token gives away no other.
    const tokenFrom = (salt: string): string =>
      newToken(deriveSecret(caller.token, `device ${salt}`));
    const request = ["token", playerId, label];
    const salt = await this.players.change(caller, playerId, request, async (transaction) => {
      const fresh = newSalt();
      await this.#store(transaction, caller, playerId, tokenFrom(fresh), label);
      return fresh;
    });
    await this.players.checkNotRevoked(tokenFrom(salt));
    return issued(tokenFrom(salt), playerId);
  }

  /** @throws ApiError unless the token is the caller's, and they have another. */
  async revoke(caller: Caller, id: string): Promise<void> {
    const { playerId } = caller;
    await this.players.change(caller, playerId, ["revoke", id], async (transaction) => {
      const tokens = await this.#tokensFor(transaction, caller, playerId);
      if (!tokens.some((token) => token.id === id)) throw NO_SUCH_TOKEN;
      if (tokens.length === 1) throw LAST_TOKEN;
      await this.repository.removeToken(transaction, id);
    });
  }

  /** @returns A code that is good once. It replaces any that the caller's token asked for earlier. */
  async createCode(caller: Caller): Promise<{ code: string; expiresAt: number }> {
    const { playerId, token } = caller;
    const codeFrom = (salt: string): string =>
      deriveSecret(token, `sign-in ${salt}`).toString("hex", 0, CODE_BYTES);
    const store = async (transaction: Transaction): Promise<string> => {
      await this.#tokensFor(transaction, caller, playerId);
      const [salt, expiresAt] = [newSalt(), this.now() + SIGN_IN_MS];
      const code = { tokenId: tokenIdOf(token), hash: digest(codeFrom(salt)), expiresAt };
      await this.repository.putCode(transaction, { ...code, usedBy: null });
      return `${salt} ${expiresAt}`;
    };
    const outcome = await this.players.change(caller, playerId, "sign-in code", store);
    const [salt = "", expiresAt] = outcome.split(" ");
    return { code: codeFrom(salt), expiresAt: Number(expiresAt) };
  }

  /**
   * Exchanges a code for a new token of its player.
   * @param idempotencyKey - With it, a retry is given the same token while the code has not expired.
   */
  async signIn(
    code: string,
    label: string | undefined,
    idempotencyKey?: string,
  ): Promise<IssuedToken> {
    const found = await this.repository.findCode(digest(code));
    if (!found || found.expiresAt < this.now()) throw BAD_CODE;
    const { playerId } = found.token;
    if (!(await this.players.findVisible(playerId))) throw BAD_CODE;
    const token = newToken(
      idempotencyKey === undefined ? undefined : deriveSecret(code, `sign-in ${idempotencyKey}`),
    );
    const result = issued(token, playerId);
    if (found.usedBy === result.id) return this.players.checkNotRevoked(token).then(() => result);
    const caller = { role: "player", token, playerId } as const;
    await this.players.change(caller, playerId, null, async (transaction) => {
      if (!(await this.repository.useCode(transaction, found.hash, result.id))) throw BAD_CODE;
      await this.#store(transaction, null, playerId, token, label);
    });
    return result;
  }

  async #store(
    transaction: Transaction,
    caller: Caller | null,
    playerId: string,
    token: string,
    label: string | undefined,
  ): Promise<void> {
    const tokens = await this.#tokensFor(transaction, caller, playerId);
    // The operator must be able to help a player whose thief has filled the list.
    if (tokens.length >= MAX_TOKENS && caller?.role !== "operator") throw TOO_MANY;
    const record = { id: tokenIdOf(token), playerId, label: label ?? null, createdAt: this.now() };
    await this.repository.addToken(transaction, record);
  }

  /** Another server may not have heard of a revocation yet, and the revoked token must not use that moment. */
  async #tokensFor(
    transaction: Transaction,
    caller: Caller | null,
    playerId: string,
  ): Promise<TokenRecord[]> {
    if (caller?.appId) throw OF_AN_APP;
    const tokens = await this.repository.tokensOf(playerId, transaction);
    if (caller?.playerId === playerId && !tokens.some(({ id }) => id === tokenIdOf(caller.token)))
      throw REVOKED;
    return tokens;
  }
}

function newSalt(): string {
  return randomBytes(CODE_BYTES).toString("base64url");
}

function issued(token: string, playerId: string): IssuedToken {
  return { id: tokenIdOf(token), token, playerId };
}
