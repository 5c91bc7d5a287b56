import { type Abortable, unwrap } from "./calls.ts";
import type { Flipdrop } from "./client.ts";
import { followFeed, type PlayerStreamOptions } from "./me.ts";
import type { FollowStream } from "./stream.ts";
import type { App, AppEvent, AppEventList, NewSession, Query, Session } from "./types.ts";

/** `client.app`, for a client whose token is an app's key. */
export class AppClient {
  readonly #client: Flipdrop;
  readonly #follow: FollowStream;

  constructor(client: Flipdrop, follow: FollowStream) {
    this.#client = client;
    this.#follow = follow;
  }

  /** @returns The app whose key the client has. */
  get({ signal }: Abortable = {}): Promise<App> {
    return unwrap(this.#client.api.GET("/v1/app", { signal }));
  }

  /** @returns A token for a user's browser, which expires, and only plays that user's games. */
  createSession(body: NewSession): Promise<Session> {
    return unwrap(this.#client.api.POST("/v1/app/sessions", { body }));
  }

  /** @returns Up to 100 events of the app's games and tournaments, and the cursor for those that follow. */
  listEvents({
    signal,
    ...query
  }: Omit<Query<"listAppEvents">, "heartbeat"> & Abortable = {}): Promise<AppEventList> {
    return unwrap(this.#client.api.GET("/v1/app/events", { params: { query }, signal }));
  }

  /**
   * Follows all the app's games and tournaments on one connection, resuming after any that is lost.
   * @returns Each event once, and in order.
   */
  async *events(options: PlayerStreamOptions = {}): AsyncGenerator<AppEvent> {
    const feed = { path: "/v1/app/events", token: this.#client.token, reader: this };
    yield* followFeed(this.#follow, feed, options);
  }
}
