import { ApiError, fieldError } from "../../platform/api-error.ts";
import type { Identities, Identity } from "../../platform/caller.ts";
import { isSameSecret } from "../../platform/crypto.ts";
import type { Account, Players } from "../../players/index.ts";
import { type Apps, KEY_PREFIX } from "./apps.ts";
import type { Sessions } from "./sessions.ts";

const OPERATOR: Identity = { role: "operator", playerId: "operator" };
const UNKNOWN: Identity = { role: "unknown", playerId: "" };

const BANNED = new ApiError("banned", "This server's operator has banned that token's player.");
const NOT_A_KEY = fieldError(
  "Flipdrop-User",
  "Only an app's key can act as a user. Leave the header out.",
);

type Answer = Identity | ApiError;

/** Says whose each token is: a player's, an app's, a session's or the operator's. */
export class TokenIdentities implements Identities {
  constructor(
    private readonly players: Players,
    private readonly apps: Apps,
    private readonly sessions: Sessions,
    private readonly adminToken: string | null,
  ) {}

  identify(token: string, user?: string, knownId?: string): Answer | Promise<Answer> {
    if (user !== undefined && knownId) return this.#again(token, user, knownId);
    const holder = this.players.directory.peekHolder(token);
    if (holder) return this.#ofHolder(holder, user);
    if (this.adminToken !== null && isSameSecret(token, this.adminToken))
      return user === undefined ? OPERATOR : NOT_A_KEY;
    return this.#find(token, user);
  }

  appWithKey(token: string): string | undefined {
    return token.startsWith(KEY_PREFIX)
      ? this.players.directory.peekHolder(token)?.appId
      : undefined;
  }

  isAppOrigin(origin: string): Promise<boolean> {
    return this.apps.hasOrigin(origin);
  }

  async #again(token: string, user: string, knownId: string): Promise<Answer> {
    const known = await this.players.directory.find(knownId);
    return known?.isDeleted ? UNKNOWN : this.identify(token, user);
  }

  async #find(token: string, user: string | undefined): Promise<Answer> {
    const session = await this.sessions.read(token);
    if (!session) {
      const holder = await this.players.directory.findHolder(token);
      return holder ? this.#ofHolder(holder, user) : UNKNOWN;
    }
    const { id: playerId, appId = "", isBanned } = session.account;
    if (isBanned || (await this.players.directory.find(appId))?.isBanned) return BANNED;
    this.players.activity.note(playerId);
    return user === undefined
      ? { role: "session", playerId, appId, gameId: session.gameId }
      : NOT_A_KEY;
  }

  /** Of the players in an app, only the app itself holds a token. */
  #ofHolder({ id, appId, isBanned }: Account, user: string | undefined): Answer | Promise<Answer> {
    if (isBanned) return BANNED;
    this.players.activity.note(id);
    if (appId === undefined)
      return user === undefined ? { role: "player", playerId: id } : NOT_A_KEY;
    if (user === undefined) return { role: "app", playerId: id, appId, hasKey: true };
    const known = this.players.directory.peekUser(appId, user);
    if (known) return this.#ofUser(known);
    return this.players.userOf(appId, user).then((account) => this.#ofUser(account));
  }

  #ofUser({ id, appId, isBanned }: Account): Answer {
    if (isBanned) return BANNED;
    this.players.activity.note(id);
    return { role: "player", playerId: id, appId, hasKey: true };
  }
}
