// A session token is signed, and not stored: its player, its game if it has one, its end, and a signature of those.
import type { Games } from "../../games/index.ts";
import { fieldError, ignoreApiError } from "../../platform/api-error.ts";
import { deriveSecret, isSameSecret } from "../../platform/crypto.ts";
import type { Account, Players } from "../../players/index.ts";
import type { App, NewSession } from "../schemas.ts";
import type { Apps } from "./apps.ts";
import type { AppDirectory } from "./directory.ts";

const SESSION_TOKEN = /^(fds_(\w{22})\.(\w{32})?\.(\d{1,15}))\.[\w-]+$/;

const NO_SUCH_GAME = fieldError("game", "Your app has no game with that id.");

/** What a session token stands for. */
interface Session {
  readonly account: Account;
  readonly gameId: string | undefined;
}

/** Gives an app's users tokens for a browser, which expire and can do little. */
export class Sessions {
  constructor(
    private readonly apps: Apps,
    private readonly directory: AppDirectory,
    private readonly players: Players,
    private readonly games: Games,
    private readonly now: () => number,
  ) {}

  /** @throws ApiError if the game is not the app's. */
  async create(
    appId: string,
    { user, game, expiresIn }: NewSession,
  ): Promise<{ token: string; expiresAt: number }> {
    const found = game !== undefined && (await this.games.reader.get(game).catch(ignoreApiError));
    if (game !== undefined && (!found || found.setup.app !== appId)) throw NO_SUCH_GAME;
    const { id } = await this.players.userOf(appId, user);
    const expiresAt = Math.floor(this.now()) + expiresIn * 1000;
    const token = signed(`fds_${id}.${game ?? ""}.${expiresAt}`, await this.apps.get(appId));
    return { token, expiresAt };
  }

  /** @returns Null unless it is a session token that still works. */
  async read(token: string): Promise<Session | null> {
    const [, claims, playerId, gameId, expiresAt] = SESSION_TOKEN.exec(token) ?? [];
    if (!claims || !playerId || Number(expiresAt) <= this.now()) return null;
    const account = await this.players.directory.find(playerId);
    const app =
      account?.appId && account.user !== undefined && (await this.directory.find(account.appId));
    return account && app && isSameSecret(token, signed(claims, app)) ? { account, gameId } : null;
  }
}

function signed(claims: string, { sessionSecret }: App): string {
  return `${claims}.${deriveSecret(sessionSecret, claims).toString("base64url")}`;
}
