import type { Client } from "openapi-fetch";
import { unwrap } from "./calls.ts";
import type { paths } from "./schema.ts";
import type {
  App,
  AppChanges,
  AppWithKey,
  BanState,
  Game,
  IssuedToken,
  NewApp,
  Seat,
} from "./types.ts";

/** `client.admin`, for a client whose token is the server's `ADMIN_TOKEN`. A player is named by id or username. */
export class AdminClient {
  readonly #api: Client<paths>;

  constructor(api: Client<paths>) {
    this.#api = api;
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
