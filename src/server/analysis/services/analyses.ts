import { setMaxListeners } from "node:events";
import { statusOf } from "../../../engine/game/game.ts";
import { createRules } from "../../../engine/games.ts";
import { type OpeningText, readOpening } from "../../../engine/opening.ts";
import type { AnalysisOptions, Subject } from "../../../search/limits.ts";
import { SearchEngine } from "../../../search/pool/search-engine.ts";
import { type Search, steadyNow } from "../../../search/pool/task.ts";
import type { Analysis } from "../../../search/searcher.ts";
import { type Games, gameAtPly } from "../../games/index.ts";
import { ApiError, orThrow } from "../../platform/api-error.ts";
import type { Platform } from "../../platform/platform.ts";
import type { AnalysedPosition } from "../schemas/analysis.ts";

/** With more, each would get too little of a thread to be worth waiting for. */
const MAX_REQUESTS_PER_THREAD = 16;

const TURNED_OFF = new ApiError(
  "not_allowed",
  "This server's operator has turned analysis and review off (ANALYSIS=off).",
);
const BUSY = new ApiError(
  "busy",
  "The server has all the analysis it can take. Try again shortly.",
);
const STOPPING = new ApiError("busy", "The server is stopping. Try again shortly.");
const DELETED = new ApiError("not_found", "The game has been deleted.");
const CLIENT_LEFT = new ApiError("busy", "The client has left.");

/** When a search must stop, and who has asked for it. */
export interface SearchDeadline {
  /** A player's id, or else an address. */
  readonly owner: string;
  /** By `steadyNow`. */
  readonly deadline: number;
  /** Says that nobody waits for the answer any more. */
  readonly signal: AbortSignal;
}

type Thoroughness = Omit<AnalysisOptions, "timeMs">;
type SearchPosition = (
  request: Subject & Thoroughness & Pick<Search, "deadline" | "onStart">,
) => Promise<Analysis<string>>;

/** Analyses positions, and bounds how many analyses and reviews are under way. */
export class Analyses {
  /** The requests under way, each with the id of its game if it has one. */
  readonly #requests = new Map<AbortController, string | null>();
  #isClosed = false;

  constructor(
    private readonly platform: Pick<Platform, "searchPool" | "settings">,
    private readonly games: Games,
  ) {
    games.onChange(({ id, after }) => {
      if (after) return;
      for (const [request, gameId] of this.#requests) if (gameId === id) request.abort(DELETED);
    });
  }

  /** How many analyses and reviews are under way. */
  get underWay(): number {
    return this.#requests.size;
  }

  /** @param request - A kind of game, a position in it, and whether to score `all` moves. */
  async analysePosition(
    request: OpeningText & Thoroughness & { kind: string; rules?: object },
    until: SearchDeadline,
  ): Promise<AnalysedPosition> {
    this.checkOn();
    const rules = orThrow(createRules(request.kind, request.rules));
    const position = orThrow(readOpening(rules, request)).end;
    return this.#analyse({ id: null, rules, position }, request, until);
  }

  /**
   * @param options - A ply to look back to, and whether to score `all` moves.
   * @throws ApiError while the game is rated or in a tournament, or two players are playing it, since that would help one to cheat.
   */
  async analyseGame(
    id: string,
    options: Thoroughness & { ply?: number | undefined },
    until: SearchDeadline,
  ): Promise<AnalysedPosition> {
    this.checkOn();
    const game = await this.games.reader.get(id);
    const { rated, tournament } = game.setup;
    if ((rated || tournament) && !game.result)
      throw new ApiError(
        "game_in_progress",
        `This game is ${tournament ? "in a tournament" : "rated"}, so it cannot be analysed until it is over.`,
      );
    const [first, second] = game.players.map(({ playerId }) => playerId);
    if (statusOf(game) === "playing" && first && second && first !== second) {
      throw new ApiError(
        "game_in_progress",
        "Two players are playing this game, so it cannot be analysed until it is over.",
      );
    }
    return this.#analyse(gameAtPly(game, options.ply), options, until);
  }

  /**
   * Runs one request, which may make many searches. They end if the client leaves, the game is deleted or the server stops.
   * @param work - Is given the function that searches a position.
   * @throws ApiError if too many requests are under way.
   */
  async run<T>(
    gameId: string | null,
    { owner, signal: clientLeft }: SearchDeadline,
    work: (search: SearchPosition) => Promise<T>,
  ): Promise<T> {
    const pool = this.platform.searchPool;
    if (this.#isClosed) throw STOPPING;
    if (clientLeft.aborted) throw CLIENT_LEFT;
    if (this.#requests.size >= MAX_REQUESTS_PER_THREAD * pool.threads.count) throw BUSY;
    const request = new AbortController();
    // A review may have a search waiting for each of its moves.
    setMaxListeners(0, request.signal);
    clientLeft.addEventListener("abort", () => request.abort(CLIENT_LEFT));
    this.#requests.set(request, gameId);
    const search: SearchPosition = ({ rules, position, deadline, onStart, nodes, all }) =>
      new SearchEngine({ pool, owner, onStart })
        .setPosition({ rules, position })
        .go({ timeMs: deadline - steadyNow(), nodes, all, signal: request.signal });
    return work(search).finally(() => this.#requests.delete(request));
  }

  /** Refuses the requests under way, and all later ones. */
  close(): void {
    this.#isClosed = true;
    for (const request of this.#requests.keys()) request.abort(STOPPING);
  }

  /** @throws ApiError if the operator has turned analysis off. */
  checkOn(): void {
    if (!this.platform.settings.analysis) throw TURNED_OFF;
  }

  async #analyse(
    { id, rules, position }: Subject & { id: string | null },
    { all, nodes }: Thoroughness,
    until: SearchDeadline,
  ): Promise<AnalysedPosition> {
    if (position.result)
      throw new ApiError("game_over", "The game is over in that position. Give an earlier one.");
    await this.games.contested.check(rules, [position]);
    const request = { rules, position, all, nodes, deadline: until.deadline };
    return { rules, position, ...(await this.run(id, until, (search) => search(request))) };
  }
}
