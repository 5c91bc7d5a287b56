import { hash } from "node:crypto";
import type { ApiError } from "./api-error.ts";

const TOKEN_ID_BYTES = 16;

/** Matches every player id. */
export const PLAYER_ID_PATTERN = /^[\w-]{22}$/;

/** Whoever sent a request with a token. */
export interface Caller {
  /**
   * - `player`: with their own token, their app's key, or a session token on a route that takes one.
   * - `app`: an app's key, with no user.
   * - `session`: a session token where it gives no rights.
   * - `operator`: `ADMIN_TOKEN`.
   * - `unknown`: a token that was never issued, has been revoked or has expired.
   */
  readonly role: "player" | "app" | "session" | "operator" | "unknown";
  readonly token: string;
  /** An app has one too. For any other role but `player`, it is an id that no player has. */
  readonly playerId: string;
  /** The app that calls, or whose user does. */
  readonly appId?: string | undefined;
  /** Whether the token is that app's key. */
  readonly hasKey?: boolean | undefined;
  /** Makes the request safe to send again. */
  readonly idempotencyKey?: string | undefined;
}

/** @returns The first half of a token's hash: all that is stored of it. A player's id is that of their first token. */
export function tokenIdOf(token: string): string {
  return hash("sha256", token, "buffer").toString("base64url", 0, TOKEN_ID_BYTES);
}

/** @param token - A player's first. Nothing here checks that it was ever issued. */
export function callerWith(token: string, idempotencyKey?: string): Caller {
  return { role: "player", token, playerId: tokenIdOf(token), idempotencyKey };
}

/** What of a caller decides whether they may see an app's private fields. */
export type KeyHolder = Pick<Caller, "appId" | "hasKey">;

/** @returns Whether the caller has that app's key. */
export function hasKeyOf(caller: KeyHolder | null, appId: string | undefined): boolean {
  return appId !== undefined && caller?.hasKey === true && caller.appId === appId;
}

/** Whose a token is. A session token that is for one game has its id. */
export type Identity = Omit<Caller, "token" | "idempotencyKey"> & {
  readonly gameId?: string | undefined;
};

/** Knows the tokens and the apps that exist. */
export interface Identities {
  /**
   * @param user - The app's user that the request names, if any.
   * @param knownId - Whom an earlier check of the same request found. A user who has been deleted since is not made anew.
   * @returns Whose the token is, or why it is refused everywhere. It answers from memory if it can.
   */
  identify(
    token: string,
    user?: string,
    knownId?: string,
  ): Identity | ApiError | Promise<Identity | ApiError>;
  /** @returns The id of the app whose key that is, if memory can tell. */
  appWithKey(token: string): string | undefined;
  /** @returns Whether some app has pages at that origin. */
  isAppOrigin(origin: string): Promise<boolean>;
}
