import { type Abortable, unwrap, unwrapText, withId } from "./calls.ts";
import type { Flipdrop } from "./client.ts";
import { pageLink } from "./links.ts";
import type { FollowStream, StreamOptions } from "./stream.ts";
import type {
  GameList,
  JoinedTournament,
  NewTournament,
  Query,
  Seat,
  Standings,
  Tournament,
  TournamentJoin,
  TournamentList,
} from "./types.ts";

/** `client.tournaments`. Those that change a tournament return it as it then is. */
export class TournamentsClient {
  readonly #client: Flipdrop;
  readonly #follow: FollowStream;

  constructor(client: Flipdrop, follow: FollowStream) {
    this.#client = client;
    this.#follow = follow;
  }

  /** Creates a tournament, which the client's token organises. It has the `code` for entrants. */
  create(body: NewTournament): Promise<JoinedTournament> {
    return this.#asPlayer(() => unwrap(this.#client.api.POST("/v1/tournaments", { body })));
  }

  /** @param body - The code, if entry is by invitation, and your name. */
  join(id: string, body: TournamentJoin = {}): Promise<JoinedTournament> {
    return this.#asPlayer(() =>
      unwrap(
        this.#client.api.POST("/v1/tournaments/{id}/join", { params: { path: { id } }, body }),
      ),
    );
  }

  /** After the start, this forfeits all the games that you have left. */
  withdraw(id: string): Promise<Tournament> {
    return unwrap(
      this.#client.api.POST("/v1/tournaments/{id}/withdraw", { params: { path: { id } } }),
    );
  }

  /** Enters one of the server's bots. */
  addBot(id: string, level: number, name?: string): Promise<Tournament> {
    return unwrap(
      this.#client.api.POST("/v1/tournaments/{id}/entrants", {
        params: { path: { id } },
        body: { level, name },
      }),
    );
  }

  /** @param entrant - Their number. They cannot join again. */
  removeEntrant(id: string, entrant: number): Promise<Tournament> {
    const params = { path: { id, entrant: String(entrant) } };
    return unwrap(this.#client.api.DELETE("/v1/tournaments/{id}/entrants/{entrant}", { params }));
  }

  /** When it has settled, the first games have begun. */
  start(id: string): Promise<Tournament> {
    return unwrap(
      this.#client.api.POST("/v1/tournaments/{id}/start", { params: { path: { id } } }),
    );
  }

  /** Unrated games in play are aborted, and results so far stand. */
  cancel(id: string): Promise<Tournament> {
    return unwrap(
      this.#client.api.POST("/v1/tournaments/{id}/cancel", { params: { path: { id } } }),
    );
  }

  /** @param winner - The seat in that game, or null for a draw. */
  rule(id: string, game: string, winner: Seat | null): Promise<Tournament> {
    const request = { params: { path: { id, game } }, body: { winner } };
    return unwrap(this.#client.api.POST("/v1/tournaments/{id}/games/{game}/end", request));
  }

  /** @param options - With `wait`, holds on for a version past `after`, or else for the end. */
  get(id: string, options: Query<"getTournament"> & Abortable = {}): Promise<Tournament> {
    return unwrap(this.#client.api.GET("/v1/tournaments/{id}", withId(id, options)));
  }

  /** @returns One page, newest first. */
  list({ signal, ...query }: Query<"listTournaments"> & Abortable = {}): Promise<TournamentList> {
    return unwrap(this.#client.api.GET("/v1/tournaments", { params: { query }, signal }));
  }

  /** @returns The standings, with the crosstable. */
  standings(id: string, options: Abortable = {}): Promise<Standings> {
    return unwrap(this.#client.api.GET("/v1/tournaments/{id}/standings", withId(id, options)));
  }

  /** @returns The same, as a table. */
  standingsAs(id: string, format: "csv" | "text"): Promise<string> {
    const request = { params: { path: { id }, query: { format } }, parseAs: "text" } as const;
    return unwrap(this.#client.api.GET("/v1/tournaments/{id}/standings", request));
  }

  /** @returns Up to 1,000 of its games, by round. */
  games(id: string, options: Query<"listTournamentGames"> & Abortable = {}): Promise<GameList> {
    return unwrap(this.#client.api.GET("/v1/tournaments/{id}/games", withId(id, options)));
  }

  /** @returns The text of one file with all its games; `json` by default. */
  export(id: string, options: Query<"exportTournament"> & Abortable = {}): Promise<string> {
    return unwrapText(
      this.#client.api.GET("/v1/tournaments/{id}/export", {
        ...withId(id, options),
        parseAs: "text",
      }),
    );
  }

  /** @returns The whole tournament, at once and then as it changes, through any lost connection. Leave the loop to stop. */
  events(id: string, options: StreamOptions = {}): AsyncGenerator<Tournament> {
    return this.#follow({
      ...options,
      path: `/v1/tournaments/${encodeURIComponent(id)}/events`,
      token: this.#client.token,
    });
  }

  /**
   * @param code - Makes it an invitation. `readInvitation` reads either back.
   * @returns The address of a tournament on the server's web page.
   */
  link(id: string, code?: string): string {
    return pageLink(this.#client.baseUrl, { tournament: id, code });
  }

  async #asPlayer(request: () => Promise<JoinedTournament>): Promise<JoinedTournament> {
    await this.#client.ensureToken();
    const reply = await request();
    this.#client.playerId = reply.playerId;
    return reply;
  }
}
