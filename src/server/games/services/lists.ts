import { setImmediate } from "node:timers/promises";
import type { Game, Status } from "../../../engine/game/game.ts";
import { Mutex } from "../../platform/mutex.ts";
import type { Players } from "../../players/index.ts";
import {
  askedAudience,
  awaitedPlayers,
  listingsOf,
  PUBLIC_AUDIENCE,
  publicAudienceOf,
  STAGES,
  type Stage,
  WAITING_STAGES,
} from "../listings.ts";
import type { GameRepository } from "../repository/game-repository.ts";
import type { ListQuery, ListRange, ListRow } from "../repository/list-query.ts";
import { hasSearchFilters, type SearchFilters } from "../schemas/search.ts";
import { type BulkReader, GAMES_PER_BULK_READ } from "./bulk-reader.ts";

/** Among the games that need a player, those in play come first and challenges after them. */
const CHALLENGES_SECTION = 1;
/** Begins a cursor into that section, followed by the start of an id. No id begins with it. */
const CHALLENGES_MARK = "z";

/** A list, its filters and the page. */
export interface ListRequest extends SearchFilters {
  /** Whose games; null for the public ones. */
  readonly playerId: string | null;
  /** Only games in which this player sits: an id or a username. It is for the public list. */
  readonly player?: string | undefined;
  readonly kind?: string | undefined;
  readonly status?: Status | undefined;
  readonly tag?: string | undefined;
  /** Only games with, or only games without, a seat that anybody may join. */
  readonly open?: boolean | undefined;
  /** Only games that wait for the player to join, move or answer an offer. */
  readonly awaited?: boolean | undefined;
  /** The `next` of the page before. */
  readonly cursor?: string | undefined;
  readonly limit: number;
}

/** Games, with the cursor for those that follow. */
export interface Page<Shown> {
  readonly games: Shown[];
  readonly next: string | null;
}

/** The games that a player has created or joined, or some of them. */
export interface OwnGames extends SearchFilters {
  readonly playerId: string;
  readonly kind?: string | undefined;
  readonly tag?: string | undefined;
}

/** A list to be narrowed by search filters. Ids are in the list's order throughout. */
export interface SearchRequest extends Pick<ListQuery, "kind" | "order" | "limit"> {
  readonly filters: SearchFilters;
  /** Whose games; null for the public ones. */
  readonly playerId: string | null;
  /** Only games that come after this id. */
  readonly after: string | undefined;
  /** Gives the list's first games after an id. */
  listed(after: string | undefined, limit: number): Promise<string[]>;
  /** Gives those of the games that the list has. */
  listedAmong(ids: readonly string[]): Promise<string[]>;
}

/** Gives the ids of the first games in a list that pass the search filters. */
type GameSearch = (request: SearchRequest) => Promise<string[]>;

/** Lists games. Rows pick the page, so only the games on it are ever read. */
export class GameLists {
  readonly #repository: GameRepository;
  readonly #bulk: BulkReader;
  readonly #players: Players;
  readonly #longQueries = new Mutex();
  #search: GameSearch = async () => [];

  constructor(repository: GameRepository, bulk: BulkReader, players: Players) {
    this.#players = players;
    this.#repository = repository;
    this.#bulk = bulk;
  }

  /** Until this is called, no game passes a search filter. */
  searchWith(search: GameSearch): void {
    this.#search = search;
  }

  /**
   * @param show - Gives what the page keeps of a game. A hundred whole games can be large.
   * @returns That page, newest first. It is empty only if no game follows.
   */
  async page<Shown>(request: ListRequest, show: (game: Game) => Shown): Promise<Page<Shown>> {
    const { kind, tag, cursor, limit } = request;
    const seated =
      request.player === undefined ? null : await this.#players.getVisible(request.player);
    const ranges = rangesOf(request, seated ? publicAudienceOf(seated.id) : PUBLIC_AUDIENCE);
    const rest = rangesAfter(ranges, cursor);
    if (rest.length === 0) return { games: [], next: null };
    const query = { ranges: rest, kind, tag, order: "newest", limit: limit + 1 } as const;
    const rows = await (hasSearchFilters(request) ? this.#find(query, request) : this.#list(query));
    // A game can change between the reading of its row and of itself.
    const games = await this.#bulk.readCached(
      rows.slice(0, limit).map(({ gameId }) => gameId),
      (game) => (isInRanges(game, ranges) ? [show(game)] : []),
    );
    const next = rows.length > limit ? cursorAt(rows[limit - 1] as ListRow) : null;
    if (games.length > 0 || next === null) return { games, next };
    return this.page({ ...request, cursor: next }, show);
  }

  /** @returns The ids of a player's oldest games, from the first that is later than `after`. */
  async oldestIds(own: OwnGames, limit: number, after?: string): Promise<string[]> {
    const { playerId, kind, tag } = own;
    const ranges = STAGES.map((stage) => ({ audience: playerId, stage, after }));
    const query = { ranges, kind, tag, order: "oldest", limit } as const;
    const rows = await (hasSearchFilters(own)
      ? this.#find(query, own)
      : this.#repository.list(query));
    return rows.map(({ gameId }) => gameId);
  }

  /** @returns The id of a player's newest game, if they have one. */
  async newestId(playerId: string): Promise<string | undefined> {
    const ranges = STAGES.map((stage) => ({ audience: playerId, stage }));
    const query = { ranges, kind: undefined, tag: undefined, order: "newest", limit: 1 } as const;
    return (await this.#repository.list(query))[0]?.gameId;
  }

  /** @returns Those of the players who have created or joined at least that many games. */
  async playersWithAtLeast(games: number, playerIds: readonly string[]): Promise<string[]> {
    if (playerIds.length === 0) return [];
    const counts = await this.#repository.countGamesOf(playerIds, games);
    return playerIds.filter((_, index) => counts[index] === games);
  }

  /** @returns The ids of the games in which a bot has been on turn since `until` or before, longest first. */
  idsWithBotOnTurn(limit: number, until?: number): Promise<string[]> {
    return this.#repository.earliest("botSince", limit, until);
  }

  /** Long pages take turns, so that a commit never waits behind more than one of their queries. */
  #list(query: ListQuery): Promise<ListRow[]> {
    const read = (): Promise<ListRow[]> => this.#repository.list(query);
    return query.limit > GAMES_PER_BULK_READ + 1
      ? this.#longQueries.run(() => setImmediate().then(read))
      : read();
  }

  /** A challenge is not yet the player's game, so a search leaves it out. */
  async #find(
    query: ListQuery,
    filters: SearchFilters & Pick<ListRequest, "playerId">,
  ): Promise<ListRow[]> {
    const { playerId } = filters;
    const ranges = query.ranges.filter(
      ({ audience }) => playerId === null || audience === playerId,
    );
    if (ranges.length === 0) return [];
    const ids = await this.#search({
      ...query,
      filters,
      playerId,
      after: ranges[0]?.after,
      listed: async (after, limit) => {
        const rest = ranges.map((range) => ({ ...range, after }));
        return (await this.#list({ ...query, ranges: rest, limit })).map(({ gameId }) => gameId);
      },
      listedAmong: (found) => this.#repository.listedAmong({ ...query, ranges }, found),
    });
    return ids.map((gameId) => ({ gameId, section: 0 }));
  }
}

function rangesOf(request: ListRequest, publicAudience: string): ListRange[] {
  const { playerId, awaited } = request;
  const wanted = (stages: readonly Stage[]): Stage[] =>
    stages.filter((stage) => isWanted(stage, request));
  if (playerId === null)
    return wanted(STAGES).map((stage) => ({ audience: publicAudience, stage, hidesBanned: true }));
  const section = awaited ? CHALLENGES_SECTION : 0;
  return [
    ...wanted(awaited ? ["playing"] : STAGES).map((stage) => ({
      audience: playerId,
      stage,
      isAwaited: awaited,
    })),
    ...wanted(WAITING_STAGES).map((stage) => ({
      audience: askedAudience(playerId),
      stage,
      section,
      hidesBanned: true,
    })),
  ];
}

function isWanted(stage: Stage, { status, open }: ListRequest): boolean {
  if (status !== undefined && status !== (stage === "open" ? "waiting" : stage)) return false;
  return open === undefined || open === (stage === "open");
}

function isInRanges(game: Game, ranges: readonly ListRange[]): boolean {
  const listings = listingsOf(game);
  return ranges.some(
    ({ audience, stage, isAwaited }) =>
      listings.get(audience) === stage && (!isAwaited || awaitedPlayers(game).includes(audience)),
  );
}

function cursorAt({ gameId, section }: ListRow): string {
  return section === CHALLENGES_SECTION ? CHALLENGES_MARK + gameId.slice(0, -1) : gameId;
}

function rangesAfter(ranges: readonly ListRange[], cursor: string | undefined): ListRange[] {
  const isInChallenges = cursor?.startsWith(CHALLENGES_MARK);
  const after = isInChallenges ? cursor?.slice(CHALLENGES_MARK.length) : cursor;
  return ranges.flatMap((range) => {
    if (range.section === CHALLENGES_SECTION) return isInChallenges ? { ...range, after } : range;
    return isInChallenges ? [] : { ...range, after };
  });
}
