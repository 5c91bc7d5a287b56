import { type Abortable, unwrap, unwrapText, withId } from "./calls.ts";
import type { Flipdrop } from "./client.ts";
import { pageLink } from "./links.ts";
import type { FollowStream, StreamOptions } from "./stream.ts";
import type {
  BoardResult,
  EntrantChanges,
  GameList,
  JoinedTournament,
  NewEntrant,
  NewRound,
  NewTournament,
  Query,
  Round,
  Seat,
  Standings,
  Tournament,
  TournamentJoin,
  TournamentList,
} from "./types.ts";

const BOARD_PATH = "/v1/tournaments/{id}/rounds/{round}/boards/{board}";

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

  /** Online, this forfeits the games that you are paired for. In a Swiss, `join` brings you back. */
  withdraw(id: string): Promise<Tournament> {
    return unwrap(
      this.#client.api.POST("/v1/tournaments/{id}/withdraw", { params: { path: { id } } }),
    );
  }

  /** Enters one of the server's bots. */
  addBot(id: string, level: number, name?: string): Promise<Tournament> {
    return this.addEntrant(id, { level, name });
  }

  /** Enters a bot or, on real boards, a person by name. They are the last of the `entrants`. */
  addEntrant(id: string, body: NewEntrant): Promise<Tournament> {
    return unwrap(
      this.#client.api.POST("/v1/tournaments/{id}/entrants", { params: { path: { id } }, body }),
    );
  }

  /** @param entrant - Their number. */
  changeEntrant(id: string, entrant: number, body: EntrantChanges): Promise<Tournament> {
    const request = { params: { path: { id, entrant: String(entrant) } }, body };
    return unwrap(this.#client.api.PATCH("/v1/tournaments/{id}/entrants/{entrant}", request));
  }

  /**
   * @param entrant - Their number. They cannot join again.
   * @param query - After the start they are disqualified, unless it says otherwise.
   */
  removeEntrant(
    id: string,
    entrant: number,
    query: Query<"removeEntrant"> = {},
  ): Promise<Tournament> {
    const params = { path: { id, entrant: String(entrant) }, query };
    return unwrap(this.#client.api.DELETE("/v1/tournaments/{id}/entrants/{entrant}", { params }));
  }

  /** Shortens or lengthens a Swiss. As many rounds as are paired ends it after those. */
  setRounds(id: string, rounds: number): Promise<Tournament> {
    const request = { params: { path: { id } }, body: { rounds } };
    return unwrap(this.#client.api.PATCH("/v1/tournaments/{id}", request));
  }

  /**
   * Pairs the next round at a `manual` pace, and starts the tournament if it is open.
   * @param body - Any pairings that you choose yourself.
   */
  pair(id: string, body: NewRound = {}): Promise<Tournament> {
    return unwrap(
      this.#client.api.POST("/v1/tournaments/{id}/rounds", { params: { path: { id } }, body }),
    );
  }

  /** Takes back the last round, which must have no result and no move. */
  unpair(id: string, round: number): Promise<Tournament> {
    const params = { path: { id, round: String(round) } };
    return unwrap(this.#client.api.DELETE("/v1/tournaments/{id}/rounds/{round}", { params }));
  }

  /** @param entrants - The numbers of two who change places in the last round, or sides if they play each other. */
  swap(id: string, round: number, entrants: [number, number]): Promise<Tournament> {
    const request = { params: { path: { id, round: String(round) } }, body: { entrants } };
    return unwrap(this.#client.api.POST("/v1/tournaments/{id}/rounds/{round}/swap", request));
  }

  /** Enters a board's result, or corrects it. Rounds and boards count from 1. */
  enterResult(id: string, round: number, board: number, body: BoardResult): Promise<Tournament> {
    const params = { path: { id, round: String(round), board: String(board) } };
    return unwrap(this.#client.api.PUT(BOARD_PATH, { params, body }));
  }

  /** @param game - Which of the pairing's games, from 1, if it has several. */
  clearResult(id: string, round: number, board: number, game?: number): Promise<Tournament> {
    const params = { path: { id, round: String(round), board: String(board) }, query: { game } };
    return unwrap(this.#client.api.DELETE(BOARD_PATH, { params }));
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

  /** Deletes one that is not running. Its games stay. */
  async delete(id: string): Promise<void> {
    await unwrap(this.#client.api.DELETE("/v1/tournaments/{id}", { params: { path: { id } } }));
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

  /** @returns One round's pairings, by board. */
  round(id: string, round: number, { signal }: Abortable = {}): Promise<Round> {
    const params = { path: { id, round: String(round) } };
    return unwrap(this.#client.api.GET("/v1/tournaments/{id}/rounds/{round}", { params, signal }));
  }

  /** @returns The same, as a table. */
  roundAs(id: string, round: number, format: "csv" | "text"): Promise<string> {
    const params = { path: { id, round: String(round) }, query: { format } };
    return unwrap(
      this.#client.api.GET("/v1/tournaments/{id}/rounds/{round}", { params, parseAs: "text" }),
    );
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
