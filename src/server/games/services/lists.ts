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
import type { ListRange, ListRow } from "../repository/list-query.ts";
import { type BulkReader, GAMES_PER_BULK_READ } from "./bulk-reader.ts";

/** Among the games that need a player, those in play come first and challenges after them. */
const CHALLENGES_SECTION = 1;
/** Begins a cursor into that section, followed by the start of an id. No id begins with it. */
const CHALLENGES_MARK = "z";

/** A list, its filters and the page. */
export interface ListRequest {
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
export interface OwnGames {
  readonly playerId: string;
  readonly kind?: string | undefined;
  readonly tag?: string | undefined;
}

/** Lists games. Rows pick the page, so only the games on it are ever read. */
export class GameLists {
  readonly #repository: GameRepository;
  readonly #bulk: BulkReader;
  readonly #players: Players;
  readonly #longQueries = new Mutex();

  constructor(repository: GameRepository, bulk: BulkReader, players: Players) {
    this.#players = players;
    this.#repository = repository;
    this.#bulk = bulk;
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
    const query = (): Promise<ListRow[]> =>
      this.#repository.list({
        ranges: rest,
        kind,
        tag,
        order: "newest",
        limit: limit + 1,
      });
    // Long pages take turns, so that a commit never waits behind more than one of their queries.
    const rows = await (limit > GAMES_PER_BULK_READ
      ? this.#longQueries.run(() => setImmediate().then(query))
      : query());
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
  async oldestIds(
    { playerId, kind, tag }: OwnGames,
    limit: number,
    after?: string,
  ): Promise<string[]> {
    const ranges = STAGES.map((stage) => ({ audience: playerId, stage, after }));
    const rows = await this.#repository.list({ ranges, kind, tag, order: "oldest", limit });
    return rows.map(({ gameId }) => gameId);
  }

  /** @returns The ids of the games in which a bot has been on turn since `until` or before, longest first. */
  idsWithBotOnTurn(limit: number, until?: number): Promise<string[]> {
    return this.#repository.earliest("botSince", limit, until);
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
