import { type Abortable, unwrap } from "./calls.ts";
import type { Flipdrop } from "./client.ts";
import { FlipdropError } from "./error.ts";
import { pageLink } from "./links.ts";
import type { FollowStream, StreamOptions } from "./stream.ts";
import type {
  HeldToken,
  IssuedToken,
  Me,
  PlayerEvent,
  PlayerEventList,
  Query,
  SignInCode,
  Token,
} from "./types.ts";

/** Where a player's stream begins, and what its games have. */
export interface PlayerStreamOptions extends StreamOptions, Pick<Query<"listMyEvents">, "include"> {
  /** The `id` of the last stored event that you have, or `now` to skip all that are stored. By default the first comes first. */
  readonly after?: string | undefined;
}

/** `client.me`: the token's player, their other tokens, and the events of all their games. */
export class MeClient {
  readonly #client: Flipdrop;
  readonly #follow: FollowStream;

  constructor(client: Flipdrop, follow: FollowStream) {
    this.#client = client;
    this.#follow = follow;
  }

  /** @returns Your id, username and ratings. */
  async get({ signal }: Abortable = {}): Promise<Me> {
    const { token } = this.#client;
    const me = await unwrap<Me>(this.#client.api.GET("/v1/me", { signal }));
    if (this.#client.token === token) this.#client.playerId = me.playerId;
    return me;
  }

  /** @throws FlipdropError with `name_taken` if somebody else has it, in any case. */
  setUsername(username: string): Promise<Me> {
    return this.update({ username });
  }

  /** Changes your username, who may challenge you, or both. */
  async update(body: Partial<Pick<Me, "challenges">> & { username?: string }): Promise<Me> {
    await this.#client.ensureToken();
    return unwrap(this.#client.api.PATCH("/v1/me", { body }));
  }

  /**
   * Deletes your player, for good. Games with others stay, under no name.
   * @throws FlipdropError with `token_invalid` if the token no longer works, and the player may still exist.
   */
  async delete(): Promise<void> {
    const { playerId } = await this.get();
    await unwrap(this.#client.api.DELETE("/v1/me")).catch(async (error: unknown) => {
      if (!hasCode(error, "token_invalid")) throw error;
      // A retry after a lost reply finds the token gone. So does one that has just been revoked.
      const profile = await this.#client.players.get(playerId).catch((cause: unknown) => cause);
      if (!hasCode(profile, "not_found")) throw error;
    });
  }

  /** @returns Your tokens, oldest first, without their secrets. */
  async listTokens({ signal }: Abortable = {}): Promise<Token[]> {
    return (await unwrap<{ tokens: Token[] }>(this.#client.api.GET("/v1/me/tokens", { signal })))
      .tokens;
  }

  /** @returns Another token for the same player. The client goes on using the one that it has. */
  addToken(label?: string): Promise<IssuedToken> {
    return unwrap(this.#client.api.POST("/v1/me/tokens", { body: { label } }));
  }

  /** @param id - From `listTokens`. It cannot be your last. */
  async revokeToken(id: string): Promise<void> {
    await unwrap(this.#client.api.DELETE("/v1/me/tokens/{id}", { params: { path: { id } } }));
  }

  /** @returns A code that signs one more device in, and the page's link that holds it. */
  async createSignInLink(): Promise<SignInCode & { link: string }> {
    const issued = await unwrap<SignInCode>(this.#client.api.POST("/v1/me/sign-in-codes"));
    return { ...issued, link: pageLink(this.#client.baseUrl, { "sign-in": issued.code }) };
  }

  /**
   * @param label - Says which device this is.
   * @returns A new token of the code's player. The client goes on using the one that it has.
   */
  signIn(code: string, label?: string): Promise<IssuedToken> {
    return unwrap(this.#client.api.POST("/v1/sign-in", { body: { code, label } }));
  }

  /**
   * For the server's own page: adds the client's token to the browser's cookie.
   * @returns Those of the cookie's tokens that still work, the last used first.
   */
  async exchangeCookie({ signal }: Abortable = {}): Promise<HeldToken[]> {
    const call = this.#client.api.POST("/v1/cookie/exchange", { signal });
    return (await unwrap<{ tokens: HeldToken[] }>(call)).tokens;
  }

  /** @returns Up to 100 stored events, and the cursor for those that follow. */
  listEvents({
    signal,
    ...query
  }: Omit<Query<"listMyEvents">, "heartbeat"> & Abortable = {}): Promise<PlayerEventList> {
    return unwrap(this.#client.api.GET("/v1/me/events", { params: { query }, signal }));
  }

  /**
   * Follows all your games on one connection, resuming after any that is lost.
   * @returns Stored events once and in order; `your-turn` and `offered` as they happen, and again after each reconnection.
   * @throws FlipdropError once the token is revoked; with `cursor_expired` if the server has lost the last event that you have.
   */
  async *events(options: PlayerStreamOptions = {}): AsyncGenerator<PlayerEvent> {
    const feed = { path: "/v1/me/events", token: await this.#client.ensureToken(), reader: this };
    yield* followFeed(this.#follow, feed, options);
  }
}

function hasCode(error: unknown, code: FlipdropError["code"]): boolean {
  return error instanceof FlipdropError && error.code === code;
}

/** The events of a player or of an app. */
interface Feed {
  readonly path: string;
  readonly token: string | undefined;
  readonly reader: { listEvents(query: { after: string } & Abortable): Promise<{ next: string }> };
}

/** @returns Each event of the feed from `after` on, through any number of connections. */
export async function* followFeed<Event>(
  follow: FollowStream,
  { path, token, reader }: Feed,
  { after, include, ...options }: PlayerStreamOptions,
): AsyncGenerator<Event> {
  // A reconnection must go on from the first "now", and not from its own.
  const start =
    after === "now" ? (await reader.listEvents({ after, signal: options.signal })).next : after;
  yield* follow<Event>({ ...options, path, query: include && { include }, after: start, token });
}
