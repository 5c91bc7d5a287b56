import createClient, { type Client } from "openapi-fetch";
import { AdminClient } from "./admin.ts";
import { AppClient } from "./app.ts";
import { type Abortable, headersOf, unwrap, unwrapText, type Waitable, withId } from "./calls.ts";
import { FlipdropError } from "./error.ts";
import { pageLink } from "./links.ts";
import { MeClient } from "./me.ts";
import { PlayersClient } from "./players.ts";
import { sendWithRetries, type Transport } from "./retry.ts";
import type { paths } from "./schema.ts";
import { SeeksClient } from "./seeks.ts";
import { ServerClock } from "./server-clock.ts";
import { followStream, type StreamOptions, type StreamRequest } from "./stream.ts";
import { pause } from "./timing.ts";
import { TournamentsClient } from "./tournaments.ts";
import type {
  Analysis,
  AnalysisRequest,
  CreatedGame,
  Credentials,
  Exploration,
  Game,
  GameEvent,
  GameList,
  ImportList,
  ImportProgress,
  ImportReport,
  Join,
  JoinedGame,
  KindDescription,
  Move,
  MoveRecord,
  NewGame,
  OfferAction,
  Query,
  Review,
  Seat,
  UndoneImport,
  WatchedGame,
} from "./types.ts";

const DEFAULT_RETRY_FOR_MS = 60_000;
const DEFAULT_TIMEOUT_MS = 60_000;
const PROGRESS_INTERVAL_MS = 300;

/** Who the client is, and how it retries. */
export interface ClientOptions extends Partial<Omit<Transport, "baseUrl">> {
  /** A token from earlier. Without one, the client gets its own when it first needs it. */
  readonly token?: string | undefined;
  /** With an app's key as the token: acts as this user of the app. `as` is the usual way to set it. */
  readonly user?: string | undefined;
  /** That token's player, if you have kept it. */
  readonly playerId?: string | undefined;
  /** Replaces `timeoutMs` for moves, offers and other actions in a game, which take no time to answer. */
  readonly actionTimeoutMs?: number | undefined;
}

/** For an offer, and for the answer to one. */
export interface OfferOptions extends Waitable {
  /** The version that the player saw. With it, no later offer is answered, and none made in another position. */
  readonly version?: number | undefined;
}

/** How to draw a board as text, and at which point of its game. */
export interface BoardOptions extends Omit<Query<"getBoard">, "format">, Abortable {
  readonly format?: Exclude<Query<"getBoard">["format"], "png">;
}

/** How to read a file, and who hears of the progress. */
export interface ImportOptions extends Query<"importFile">, Abortable {
  /** Of a text file that is not UTF-8, such as `windows-1252`. */
  readonly charset?: string | undefined;
  /** Is told a few times a second how far a long import has come. */
  readonly onProgress?: ((progress: ImportProgress) => void) | undefined;
}

/**
 * One player's connection to a Flipdrop server. Every call is retried safely, and throws
 * `FlipdropError` if it is refused.
 */
export class Flipdrop {
  /** Every route of the API by its path, typed, with the same token and retries. */
  readonly api: Client<paths>;
  /** Keep it, to come back as the same player. */
  token: string | undefined;
  /** The token's player, as `players[].player` shows it. It is known after creating or joining a game, or `me.get`. */
  playerId: string | undefined;
  /** The server's time, and what a game's clocks read by it. */
  readonly clock = new ServerClock();
  /** Your username, ratings and tokens, and one stream for all your games. */
  readonly me: MeClient;
  readonly players: PlayersClient;
  /** Finds an opponent. */
  readonly seeks: SeeksClient;
  readonly tournaments: TournamentsClient;
  /** For a client whose token is an app's key: its games' events, and session tokens. */
  readonly app: AppClient;
  readonly admin: AdminClient;
  readonly #options: ClientOptions;
  readonly #transport: Transport;
  readonly #actionTransport: Transport;
  #issuing: Promise<Credentials> | undefined;

  /** @param baseUrl - Such as `http://localhost:3000`. */
  constructor(baseUrl: string, options: ClientOptions = {}) {
    this.#options = options;
    this.token = options.token;
    this.playerId = options.playerId;
    const send = options.fetch ?? ((url, init) => fetch(url, init));
    this.#transport = {
      baseUrl: baseUrl.replace(/\/+$/, ""),
      fetch: async (url: string, init: RequestInit): Promise<Response> => {
        const sentAt = Date.now();
        const response = await send(url, init);
        this.clock.observe(response, sentAt);
        return response;
      },
      retryForMs: options.retryForMs ?? DEFAULT_RETRY_FOR_MS,
      timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
      onConnection: options.onConnection ?? (() => {}),
    };
    this.#actionTransport = {
      ...this.#transport,
      timeoutMs: options.actionTimeoutMs ?? this.#transport.timeoutMs,
    };
    this.api = createClient<paths>({
      baseUrl: this.#transport.baseUrl,
      fetch: (request) => this.#send(this.#transport, request),
    });
    const follow = <Message>(request: StreamRequest): AsyncGenerator<Message> =>
      followStream(this.#transport, { ...request, user: options.user });
    this.me = new MeClient(this, follow);
    this.players = new PlayersClient(this.api);
    this.seeks = new SeeksClient(this);
    this.tournaments = new TournamentsClient(this, follow);
    this.app = new AppClient(this, follow);
    this.admin = new AdminClient(this.api);
  }

  /** The server's address, with no slash at its end. */
  get baseUrl(): string {
    return this.#transport.baseUrl;
  }

  /**
   * For a client whose token is an app's key.
   * @param user - The app's own id for one of its users, who is made on first use.
   * @returns A client that acts as that user. Making it costs no request.
   */
  as(user: string): Flipdrop {
    return new Flipdrop(this.baseUrl, {
      ...this.#options,
      token: this.token,
      playerId: undefined,
      user,
    });
  }

  /**
   * @param label - Says which device or program has the token.
   * @returns A new player's token and id. The client goes on using the token that it has.
   */
  createToken(label?: string): Promise<Credentials> {
    return unwrap(
      this.api.POST("/v1/tokens", { body: label === undefined ? undefined : { label } }),
    );
  }

  /**
   * Creating and joining can be retried safely only with a token, so they call this first.
   * @returns The client's token, which is issued now if it has none.
   */
  async ensureToken(): Promise<string> {
    if (this.token) return this.token;
    this.#issuing ??= this.createToken().finally(() => {
      this.#issuing = undefined;
    });
    return this.#adopt(await this.#issuing).token;
  }

  /** @returns The games that the server plays, with what a frontend needs to offer each. */
  async listKinds(): Promise<KindDescription[]> {
    return (await unwrap<{ kinds: KindDescription[] }>(this.api.GET("/v1/kinds"))).kinds;
  }

  /**
   * Creates a game, and returns it with any invite codes.
   * @param options - How long to wait for your turn.
   */
  async createGame(body: NewGame, { signal, ...query }: Waitable = {}): Promise<CreatedGame> {
    await this.ensureToken();
    const call = this.api.POST("/v1/games", { params: { query }, body, signal });
    return this.#adopt(await unwrap<CreatedGame>(call));
  }

  /** @returns A code for each free `invite` seat of a game that you created, with any of your tokens. */
  async listInvites(id: string, { signal }: Abortable = {}): Promise<CreatedGame["invites"]> {
    const call = this.api.GET("/v1/games/{id}/invites", { params: { path: { id } }, signal });
    return (await unwrap<Pick<CreatedGame, "invites">>(call)).invites;
  }

  /**
   * Takes a seat, and returns the game with you in it.
   * @param body - The code for an invited seat, and your name and colour.
   * @param options - How long to wait for your turn.
   */
  async join(id: string, body: Join = {}, options: Waitable = {}): Promise<JoinedGame> {
    await this.ensureToken();
    const call = this.api.POST("/v1/games/{id}/join", { ...withId(id, options), body });
    return this.#adopt(await unwrap<JoinedGame>(call));
  }

  /**
   * Fetches a game.
   * @param options - With `wait`, holds on for a version past `after`, or else for your turn.
   */
  getGame(id: string, options: Query<"getGame"> & Abortable = {}): Promise<Game> {
    return unwrap(this.api.GET("/v1/games/{id}", withId(id, options)));
  }

  /**
   * @param options - Which list, its filters and the page.
   * @returns One page, newest first.
   */
  listGames({ signal, ...query }: Query<"listGames"> & Abortable = {}): Promise<GameList> {
    return unwrap(this.api.GET("/v1/games", { params: { query }, signal }));
  }

  /**
   * Fetches a game's board as text.
   * @param options - The format, ASCII by default, and a ply or a version to look back to.
   */
  getBoard(id: string, options: BoardOptions = {}): Promise<string> {
    return unwrap(
      this.api.GET("/v1/games/{id}/board", { ...withId(id, options), parseAs: "text" }),
    );
  }

  /** Fetches a game's board as PNG, at any ply or version. */
  async getBoardPng(id: string, options: Omit<BoardOptions, "format"> = {}): Promise<Uint8Array> {
    const request = withId(id, { ...options, format: "png" as const });
    return new Uint8Array(
      await unwrap<ArrayBuffer>(
        this.api.GET("/v1/games/{id}/board", { ...request, parseAs: "arrayBuffer" }),
      ),
    );
  }

  /** Lists a game's moves and passes, without those taken back. */
  async listMoves(id: string): Promise<MoveRecord[]> {
    return (
      await unwrap<{ moves: MoveRecord[] }>(
        this.api.GET("/v1/games/{id}/moves", { params: { path: { id } } }),
      )
    ).moves;
  }

  /**
   * Lists a game's events after a version, each with the game as it left it.
   * @param options - The last version that you have; 0 by default.
   */
  async listEvents(
    id: string,
    options: Query<"listEvents"> & Abortable = {},
  ): Promise<GameEvent[]> {
    const call = this.api.GET("/v1/games/{id}/events", withId(id, options));
    return (await unwrap<{ events: GameEvent[] }>(call)).events;
  }

  /**
   * Makes a move, and returns the game.
   * @param move - Such as `"d3"`, `"4"`, `"pass"` or `{ x: 4, y: 3, version: 1 }`.
   * @param options - How long to wait for your next turn.
   */
  move(id: string, move: string | Move, options: Waitable = {}): Promise<Game> {
    const body = typeof move === "string" ? { move } : move;
    return unwrap(this.api.POST("/v1/games/{id}/moves", { ...this.#action(id, options), body }));
  }

  /**
   * Passes, when there is no move, and returns the game.
   * @param options - The version that the pass is meant for, and how long to wait for your next turn.
   */
  pass(id: string, { version, ...options }: OfferOptions = {}): Promise<Game> {
    return this.move(id, { move: "pass", version }, options);
  }

  /**
   * Resigns, and returns the finished game.
   * @param seat - Picks a side if you hold both; by default the one on turn.
   */
  resign(id: string, seat?: Seat): Promise<Game> {
    return unwrap(
      this.api.POST("/v1/games/{id}/resign", { ...this.#action(id, {}), body: { seat } }),
    );
  }

  /**
   * Offers, accepts or declines a draw, and returns the game.
   * @param action - Offer a draw, or answer the opponent's offer.
   * @param options - The version that the player saw, and how long to wait for your next turn.
   */
  draw(id: string, action: OfferAction, { version, ...options }: OfferOptions = {}): Promise<Game> {
    return unwrap(
      this.api.POST("/v1/games/{id}/draw", {
        ...this.#action(id, options),
        body: { action, version },
      }),
    );
  }

  /**
   * Asks for, accepts or declines a takeback, and returns the game.
   * @param action - Ask to take your last move back, or answer the opponent's request.
   * @param options - The version that the player saw, and how long to wait for your next turn.
   */
  takeback(
    id: string,
    action: OfferAction,
    { version, ...options }: OfferOptions = {},
  ): Promise<Game> {
    return unwrap(
      this.api.POST("/v1/games/{id}/takeback", {
        ...this.#action(id, options),
        body: { action, version },
      }),
    );
  }

  /**
   * @param id - A finished game.
   * @param options - How long to wait for your turn in the new one.
   * @returns The new game, which waits until the other player has asked too.
   */
  rematch(id: string, options: Waitable = {}): Promise<Game> {
    return unwrap(this.api.POST("/v1/games/{id}/rematch", withId(id, options)));
  }

  /**
   * Like `rematch`, but goes on from the last game of a series, so it never leads to one that is over.
   * @param id - Any finished game of the series.
   */
  async playAgain(id: string, options: Waitable = {}): Promise<Game> {
    let last = await this.getGame(id);
    for (let next = await this.rematchOf(last); next?.result; next = await this.rematchOf(last)) {
      if (next.result.reason === "aborted") break;
      last = next;
    }
    return this.rematch(last.id, options);
  }

  /** @returns The rematch that was last asked for, as it is now; null if there was none, or it was deleted. */
  async rematchOf({ rematchId }: Game): Promise<Game | null> {
    if (rematchId === undefined) return null;
    return this.getGame(rematchId).catch((error: unknown) =>
      error instanceof FlipdropError && error.code === "not_found" ? null : Promise.reject(error),
    );
  }

  /**
   * @param id - A game that still waits for a player, such as a rematch that you do not want.
   * @returns The aborted game.
   */
  abort(id: string): Promise<Game> {
    return unwrap(this.api.POST("/v1/games/{id}/abort", withId(id, {})));
  }

  /** @param id - A game that you created, and in which nobody else holds a seat. */
  async deleteGame(id: string): Promise<void> {
    await unwrap(this.api.DELETE("/v1/games/{id}", { params: { path: { id } } }));
  }

  /**
   * @param body - A kind of game, a position in it, and how long to think.
   * @param options - A signal, which also ends the search on the server.
   * @returns The best move and its score; with `all`, every move's score.
   */
  analyse(body: AnalysisRequest, { signal }: Abortable = {}): Promise<Analysis> {
    return unwrap(this.api.POST("/v1/analysis", { body, signal }));
  }

  /**
   * @param id - A game that two tokens are not playing just now.
   * @param options - How long to think, whether to score every move, and a ply to look back to.
   * @returns The best move and its score.
   */
  analyseGame(id: string, options: Query<"analyseGame"> & Abortable = {}): Promise<Analysis> {
    return unwrap(this.api.GET("/v1/games/{id}/analysis", withId(id, options)));
  }

  /**
   * @param id - A finished game.
   * @param options - How long to think; 10 s by default. A stored review that had as long comes at once.
   * @returns Every move graded, and who stood better at each ply.
   */
  review(id: string, options: Omit<Query<"review">, "stored"> & Abortable = {}): Promise<Review> {
    return unwrap(this.api.GET("/v1/games/{id}/review", withId(id, options)));
  }

  /** @returns A finished game's stored review, or null if it has none. Nothing is searched. */
  async storedReview(id: string, options: Abortable = {}): Promise<Review | null> {
    const call = this.api.GET("/v1/games/{id}/review", withId(id, { ...options, stored: true }));
    return (await unwrap<Review | undefined>(call)) ?? null;
  }

  /**
   * @param file - A file of games as it was saved, or its text. WTHOR's names may follow its games.
   * @param options - Its format and charset, if they are in doubt, and a tag and visibility for its games.
   * @returns The games that arrived, which the client's token holds, and why any did not.
   */
  async importFile(
    file: Blob | Uint8Array | string,
    { charset, onProgress, signal, ...query }: ImportOptions = {},
  ): Promise<ImportReport> {
    await this.ensureToken();
    // A string is sent as UTF-8, whatever its format would assume or its text declares.
    const sentAs = typeof file === "string" ? "utf-8" : charset;
    const finished = new AbortController();
    // A failed progress request must not fail the import.
    if (onProgress) this.#reportProgress(onProgress, finished.signal).catch(() => {});
    return unwrap<ImportReport>(
      this.api.POST("/v1/imports", {
        params: { query },
        headers: {
          "content-type": `application/octet-stream${sentAs ? `; charset=${sentAs}` : ""}`,
        },
        body: file as string,
        bodySerializer: (bytes: unknown): unknown => bytes,
        signal,
      }),
    ).finally(() => finished.abort());
  }

  /** @returns One page of your imports, newest first. */
  listImports({ signal, ...query }: Query<"listOwnImports"> & Abortable = {}): Promise<ImportList> {
    return unwrap(this.api.GET("/v1/me/imports", { params: { query }, signal }));
  }

  /**
   * Deletes an import's games, except those that another import holds or that have been played on.
   * @returns How many were deleted, and how many stay.
   */
  undoImport(importId: string): Promise<UndoneImport> {
    const params = { path: { importId }, query: { counts: true } };
    return unwrap<UndoneImport>(this.api.DELETE("/v1/imports/{importId}", { params }));
  }

  /**
   * @param options - A kind of game, moves from its usual start, and whose games to count.
   * @returns What was played in that position, how it ended, and some of the games.
   */
  explore({ signal, ...query }: Query<"explore"> & Abortable): Promise<Exploration> {
    return unwrap(this.api.GET("/v1/explorer", { params: { query }, signal }));
  }

  /**
   * Exports one game as the text of a file.
   * @param options - The format; `json` by default.
   */
  exportGame(id: string, options: Query<"exportGame"> & Abortable = {}): Promise<string> {
    return unwrap(
      this.api.GET("/v1/games/{id}/export", { ...withId(id, options), parseAs: "text" }),
    );
  }

  /**
   * @param options - The format, `json` by default, and any filters.
   * @returns The text of one file with your games, oldest first.
   */
  exportGames({ signal, ...query }: Query<"exportGames"> & Abortable = {}): Promise<string> {
    return unwrapText(this.api.GET("/v1/exports", { params: { query }, signal, parseAs: "text" }));
  }

  /**
   * Follows a game, resuming after any lost connection. It goes on past the game's end, since a
   * rematch may follow: leave the loop, or abort, to stop.
   * @param options - The last version that you have; 0 by default.
   * @returns Every later event, once and in order, each with the game as it left it.
   */
  events(id: string, options: { after?: number } & StreamOptions = {}): AsyncGenerator<GameEvent> {
    const path = `/v1/games/${encodeURIComponent(id)}/events`;
    return followStream(this.#transport, { ...options, path });
  }

  /**
   * Follows up to 100 games on one connection, resuming after any that is lost.
   * @returns Each game's latest event, at once and after every change. Versions may be skipped or repeated.
   */
  watch(ids: readonly string[], options: StreamOptions = {}): AsyncGenerator<WatchedGame> {
    return followStream(this.#transport, {
      ...options,
      path: "/v1/events",
      query: { games: ids.join() },
    });
  }

  /**
   * @param code - An invite code, which makes it an invitation. `readInvitation` reads either back.
   * @returns The address of a game on the server's web page.
   */
  gameLink(id: string, code?: string): string {
    return pageLink(this.baseUrl, { game: id, code });
  }

  #send(transport: Transport, request: Request): Promise<Response> {
    const headers = headersOf({ token: this.token, user: this.#options.user });
    for (const [name, value] of Object.entries(headers)) request.headers.set(name, value);
    return sendWithRetries(transport, request);
  }

  #action<Options extends Abortable>(
    id: string,
    options: Options,
  ): ReturnType<typeof withId<Options>> & { fetch: (request: Request) => Promise<Response> } {
    return {
      ...withId(id, options),
      fetch: (request) => this.#send(this.#actionTransport, request),
    };
  }

  #adopt<Reply extends Credentials>(reply: Reply): Reply {
    // An app's key is never sent back.
    this.token = reply.token || this.token;
    this.playerId = reply.playerId;
    return reply;
  }

  async #reportProgress(
    tell: (progress: ImportProgress) => void,
    signal: AbortSignal,
  ): Promise<void> {
    while (!signal.aborted) {
      await pause(PROGRESS_INTERVAL_MS, signal);
      const latest = (await this.api.GET("/v1/imports", { signal })).data?.imports.at(-1);
      if (latest && !signal.aborted) tell(latest);
    }
  }
}
