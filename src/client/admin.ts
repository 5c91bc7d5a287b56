import type { Client } from "openapi-fetch";
import { unwrap } from "./calls.ts";
import type { paths } from "./schema.ts";
import type { BanState, Game, IssuedToken, Seat } from "./types.ts";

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
}
