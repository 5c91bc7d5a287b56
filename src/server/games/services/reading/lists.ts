import { setImmediate } from "node:timers/promises";
import type { Game, Status } from "../../../../engine/game/game.ts";
import { Mutex } from "../../../platform/mutex.ts";
import { readPage } from "../../../platform/paging.ts";
import type { Players } from "../../../players/index.ts";
import {
  ALL_AUDIENCE,
  askedAudience,
  awaitedPlayers,
  listingsOf,
  PUBLIC_AUDIENCE,
  publicAudienceOf,
  STAGES,
  type Stage,
  WAITING_STAGES,
} from "../../listings.ts";
import type { GameRepository } from "../../repository/game-repository.ts";
import type { ListQuery, ListRange, ListRow } from "../../repository/list-query.ts";
import { hasSearchFilters, type SearchFilters } from "../../schemas/search.ts";
import { type BulkReader, GAMES_PER_BULK_READ } from "./bulk-reader.ts";

/** Among the games that need a player, those in play come first and challenges after them. */
const CHALLENGES_SECTION = 1;
/** Begins a cursor into that section, followed by the start of an id. No id begins with it. */
const CHALLENGES_MARK = "z";

/** A list, its filters and the page. */
export interface ListRequest extends SearchFilters {
  /** Whose games; null for the public ones, or `ALL_AUDIENCE`. */
  readonly playerId: string | null;
  /** Only games in which this player sits: an id or a username. */
  readonly player?: string | undefined;
  /** The asker's app, among whose users that player is looked for. */
  readonly appId?: string | undefined;
  readonly kind?: string | undefined;
  readonly status?: readonly Status[] | undefined;
  readonly ids?: readonly string[] | undefined;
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
  /** For a search: how many games pass it, up to `MAX_TOTAL`. */
  readonly total?: number | undefined;
}

/** The games that a player has created or joined, or some of them. */
export interface OwnGames extends SearchFilters {
  readonly playerId: string;
  readonly kind?: string | undefined;
  readonly tag?: string | undefined;
}

/** A list as a search reads it. Ids are in the list's order throughout. */
export interface SearchedList extends Pick<ListQuery, "kind" | "order"> {
  /** Whose games; null for the public ones. */
  readonly playerId: string | null;
  /** Whether it leaves games out by anything but their kind, such as their status or tag. */
  readonly isNarrowed: boolean;
  /** Gives its first games after an id. */
  idsAfter(after: string | undefined, limit: number): Promise<string[]>;
  /** Gives those of the games that it has, in its order. */
  among(ids: readonly string[]): Promise<string[]>;
}

/** What the search index narrows a list by. */
export interface IndexFilters extends SearchFilters {
  /** Only games that this player has joined. */
  readonly seatedId?: string | undefined;
}

/** One page of a list that search filters narrow. */
interface SearchRequest {
  readonly list: SearchedList;
  readonly filters: IndexFilters;
  /** Only games that come after this id. */
  readonly after: string | undefined;
  readonly limit: number;
  readonly wantsTotal: boolean;
}

/** The first games that pass a search. */
interface Found {
  readonly ids: string[];
  /** How many pass on all pages together, up to `MAX_TOTAL`. */
  readonly total?: number | undefined;
}

/** Answers search filters. The search index is built on the games, so each caller brings it along. */
export type GameSearch = (request: SearchRequest) => Promise<Found>;

/** Lists games. Rows pick the page, so only the games on it are ever read. */
export class GameLists {
  readonly #longQueries = new Mutex();

  constructor(
    private readonly repository: GameRepository,
    private readonly bulk: BulkReader,
    private readonly players: Players,
  ) {}

  /**
   * @param show - Gives what the page keeps of a game. A hundred whole games can be large.
   * @param search - Without it, search filters are ignored.
   * @returns That page, newest first. It is empty only if no game follows.
   */
  async page<Shown>(
    request: ListRequest,
    show: (game: Game) => Shown,
    search?: GameSearch,
  ): Promise<Page<Shown>> {
    const { kind, tag, ids, limit } = request;
    const seated =
      request.player === undefined
        ? null
        : await this.players.getVisible(request.player, request.appId);
    const ranges = rangesOf(request, seated ? publicAudienceOf(seated.id) : PUBLIC_AUDIENCE);
    // A player's public games are a list of their own. Within another player's games, the index finds them.
    const seatedId = request.playerId === null ? undefined : seated?.id;
    let total: number | undefined;
    const read = async (count: number): Promise<ListRow[]> => {
      const query = { ranges, kind, tag, ids, order: "newest", limit: count } as const;
      if (!search || !(seatedId || hasSearchFilters(request)))
        return this.#list({ ...query, ranges: rangesAfter(ranges, request.cursor) });
      const found = await this.#find(query, { ...request, seatedId }, search);
      total = found.total;
      return found.ids.map((gameId) => ({ gameId, section: 0 }));
    };
    const { rows, next } = await readPage(limit, read, cursorAt);
    // A game can change between the reading of its row and of itself.
    const games = await this.bulk.readCached(
      rows.map(({ gameId }) => gameId),
      (game) => (isInRanges(game, ranges) ? [show(game)] : []),
    );
    if (games.length > 0 || next === null) return { games, next, total };
    return this.page({ ...request, cursor: next }, show, search);
  }

  /**
   * @param search - Without it, search filters are ignored.
   * @returns The ids of a player's oldest games, from the first that is later than `after`.
   */
  async oldestIds(
    own: OwnGames,
    limit: number,
    after?: string,
    search?: GameSearch,
  ): Promise<string[]> {
    const { playerId, kind, tag } = own;
    const ranges = STAGES.map((stage) => ({ audience: playerId, stage, after }));
    const query = { ranges, kind, tag, order: "oldest", limit } as const;
    if (!search || !hasSearchFilters(own))
      return (await this.repository.list(query)).map(({ gameId }) => gameId);
    const list = this.#searched(query, playerId);
    return (await search({ list, filters: own, after, limit, wantsTotal: false })).ids;
  }

  /** @returns Whose list holds an app's games, or those of one of its users; nothing for a user that it has never named. */
  async ownerInApp(appId: string, user: string | undefined): Promise<string | undefined> {
    return user === undefined ? appId : (await this.players.directory.findUser(appId, user))?.id;
  }

  /**
   * @param player - An id or a username. The operator finds banned players and apps' users too.
   * @returns Whose list the operator reads: that player's, or else that of all games.
   * @throws ApiError if there is no such player.
   */
  async ownerForOperator(player: string | undefined): Promise<string> {
    return player === undefined ? ALL_AUDIENCE : (await this.players.get(player)).id;
  }

  /** @returns The id of a player's newest game, if they have one. */
  async newestId(playerId: string): Promise<string | undefined> {
    const ranges = STAGES.map((stage) => ({ audience: playerId, stage }));
    const query = { ranges, kind: undefined, tag: undefined, order: "newest", limit: 1 } as const;
    return (await this.repository.list(query))[0]?.gameId;
  }

  /** @returns The ids of the games in which a bot has been on turn since `until` or before, longest first. */
  idsWithBotOnTurn(limit: number, until?: number): Promise<string[]> {
    return this.repository.earliest("botSince", limit, until);
  }

  /** @returns The ids of all finished public games that a player has played here. */
  idsPlayedInPublic(): Promise<string[]> {
    return this.repository.playedInPublic();
  }

  /** Long pages take turns, so that a commit never waits behind more than one of their queries. */
  async #list(query: ListQuery): Promise<ListRow[]> {
    if (query.ranges.length === 0) return [];
    const read = (): Promise<ListRow[]> => this.repository.list(query);
    return query.limit > GAMES_PER_BULK_READ + 1
      ? this.#longQueries.run(() => setImmediate().then(read))
      : read();
  }

  /** A challenge is not yet the player's game, so a search leaves it out. */
  async #find(
    query: ListQuery,
    request: ListRequest & IndexFilters,
    search: GameSearch,
  ): Promise<Found> {
    const { playerId, cursor: after } = request;
    const ranges = query.ranges.filter(
      ({ audience }) => playerId === null || audience === playerId,
    );
    if (rangesAfter(ranges, after).length === 0) return { ids: [], total: 0 };
    const list = this.#searched({ ...query, ranges }, playerId);
    return search({ list, filters: request, after, limit: query.limit, wantsTotal: true });
  }

  #searched(query: ListQuery, playerId: string | null): SearchedList {
    const { ranges, kind, tag, ids: only, order } = query;
    const whole = playerId ?? PUBLIC_AUDIENCE;
    const isWhole = ranges.length === STAGES.length && ranges[0]?.audience === whole;
    return {
      playerId,
      kind,
      order,
      isNarrowed: !isWhole || tag !== undefined || only !== undefined,
      idsAfter: async (after, limit) => {
        const rest = ranges.map((range) => ({ ...range, after }));
        return (await this.#list({ ...query, ranges: rest, limit })).map(({ gameId }) => gameId);
      },
      among: async (given) => {
        const ids = given.filter((id) => only?.includes(id) ?? true);
        const rows = await this.repository.list({ ...query, ids, limit: ids.length });
        return rows.map(({ gameId }) => gameId);
      },
    };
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
    ...wanted(playerId === ALL_AUDIENCE ? [] : WAITING_STAGES).map((stage) => ({
      audience: askedAudience(playerId),
      stage,
      section,
      hidesBanned: true,
    })),
  ];
}

function isWanted(stage: Stage, { status, open }: ListRequest): boolean {
  if (status && !status.includes(stage === "open" ? "waiting" : stage)) return false;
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
