import type { Client } from "openapi-fetch";
import { type Abortable, unwrap } from "./calls.ts";
import type { components, paths } from "./schema.ts";
import type {
  App,
  AppChanges,
  AppWithKey,
  BanState,
  Game,
  IssuedToken,
  NewApp,
  PlayerDetails,
  PlayerList,
  Pruned,
  Query,
  Seat,
  Stats,
} from "./types.ts";

const PRUNED_SORTS = ["games", "players", "tournaments", "events"] as const;

/** `client.admin`, for a client whose token is the server's `ADMIN_TOKEN`. A player is named by id or username. */
export class AdminClient {
  readonly #api: Client<paths>;

  constructor(api: Client<paths>) {
    this.#api = api;
  }

  /** @returns How many players, games and tournaments there are, and which tournaments keep the bots busy. */
  getStats({ signal }: Abortable = {}): Promise<Stats> {
    return unwrap(this.#api.GET("/v1/admin/stats", { signal }));
  }

  /** @returns One page, newest first; with `name`, in order of usernames. */
  listPlayers({ signal, ...query }: Query<"listPlayers"> & Abortable = {}): Promise<PlayerList> {
    return unwrap(this.#api.GET("/v1/admin/players", { params: { query }, signal }));
  }

  /** @returns Any player, banned or not. */
  getPlayer(id: string, { signal }: Abortable = {}): Promise<PlayerDetails> {
    return unwrap(this.#api.GET("/v1/admin/players/{id}", { params: { path: { id } }, signal }));
  }

  /** Takes a player's username away, or deletes their ratings, or both. */
  resetPlayer(id: string, body: { username?: boolean; ratings?: boolean }): Promise<PlayerDetails> {
    return unwrap(
      this.#api.POST("/v1/admin/players/{id}/reset", { params: { path: { id } }, body }),
    );
  }

  /**
   * Deletes what nobody has touched for that many days, in as many requests as that takes.
   * @param options - With `dryRun`, it only counts. `onProgress` is told the counts so far, if there is more to do.
   * @returns How many went, or would go.
   */
  async prune(
    idleDays: number,
    options: { dryRun?: boolean; onProgress?: (soFar: Pruned) => void } & Abortable = {},
  ): Promise<Pruned> {
    const { dryRun = false, onProgress, signal } = options;
    const total = { games: 0, players: 0, tournaments: 0, events: 0 };
    for (let cursor: string | undefined; ; ) {
      const part: components["schemas"]["Pruned"] = await unwrap(
        this.#api.POST("/v1/admin/prune", { body: { idleDays, dryRun, cursor }, signal }),
      );
      for (const sort of PRUNED_SORTS) total[sort] += part[sort];
      if (part.next === undefined) return total;
      onProgress?.({ ...total });
      cursor = part.next;
    }
  }

  /** Removes any game. Ratings that it changed stay. */
  async removeGame(id: string): Promise<void> {
    await unwrap(this.#api.DELETE("/v1/admin/games/{id}", { params: { path: { id } } }));
  }

  /** @param winner - Null for a draw. */
  endGame(id: string, winner: Seat | null): Promise<Game> {
    return unwrap(
      this.#api.POST("/v1/admin/games/{id}/end", { params: { path: { id } }, body: { winner } }),
    );
  }

  /** Stops all a player's tokens, and hides their names and public games. */
  ban(id: string): Promise<BanState> {
    return unwrap(this.#api.POST("/v1/admin/players/{id}/ban", { params: { path: { id } } }));
  }

  /** Undoes `ban`. */
  unban(id: string): Promise<BanState> {
    return unwrap(this.#api.POST("/v1/admin/players/{id}/unban", { params: { path: { id } } }));
  }

  /** Deletes a player for good, as `client.me.delete` does. */
  async deletePlayer(id: string): Promise<void> {
    await unwrap(this.#api.DELETE("/v1/admin/players/{id}", { params: { path: { id } } }));
  }

  /** Has the server build its search index again from the stored games, in the background. */
  async rebuildIndex(): Promise<void> {
    await unwrap(this.#api.POST("/v1/admin/search-index/rebuild"));
  }

  /** @returns A new token for a player who has lost theirs. */
  addToken(id: string): Promise<IssuedToken> {
    return unwrap(
      this.#api.POST("/v1/admin/players/{id}/tokens", { params: { path: { id } }, body: {} }),
    );
  }

  /** @returns A new app, with its key. The server cannot show the key again. */
  createApp(body: NewApp): Promise<AppWithKey> {
    return unwrap(this.#api.POST("/v1/admin/apps", { body }));
  }

  /** @returns All apps, oldest first. */
  async listApps(): Promise<App[]> {
    return (await unwrap<{ apps: App[] }>(this.#api.GET("/v1/admin/apps"))).apps;
  }

  /** @returns The app, without its key. */
  getApp(id: string): Promise<App> {
    return unwrap(this.#api.GET("/v1/admin/apps/{id}", { params: { path: { id } } }));
  }

  /** Sets those of an app's fields that are given. */
  updateApp(id: string, body: AppChanges): Promise<App> {
    return unwrap(this.#api.PATCH("/v1/admin/apps/{id}", { params: { path: { id } }, body }));
  }

  /** @returns The app with a new key. The old key and its session tokens stop working. */
  replaceAppKey(id: string): Promise<AppWithKey> {
    return unwrap(this.#api.POST("/v1/admin/apps/{id}/key", { params: { path: { id } } }));
  }

  /** Removes an app, so that nobody can act as its users. */
  async removeApp(id: string): Promise<void> {
    await unwrap(this.#api.DELETE("/v1/admin/apps/{id}", { params: { path: { id } } }));
  }
}
