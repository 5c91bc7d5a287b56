import { stringify } from "csv-stringify/sync";
import { SPREADSHEET_CSV } from "../../../formats/csv.ts";
import type { Caller } from "../../platform/caller.ts";
import { MAX_PAGE_SIZE } from "../../platform/http/schemas.ts";
import { readPage } from "../../platform/paging.ts";
import type { Redactor } from "../../players/index.ts";
import type { RankedRating } from "../repository/ratings.ts";
import {
  LEADERBOARD_CURSOR,
  type LeaderboardJson,
  type LeaderboardQuery,
  ratingJson,
} from "../schemas.ts";
import type { Ratings } from "./ratings.ts";

type Row = LeaderboardJson["players"][number];

const CSV_COLUMNS = {
  main: ["rank", "username", "rating", "deviation", "games"],
  pool: ["rank", "name", "rating", "deviation", "provisional", "games", "wins", "draws", "losses"],
} as const;

/** Ranks the players of the server's own list, or of a pool. An app's caller gets that app's pools. */
export class Leaderboards {
  constructor(
    private readonly ratings: Ratings,
    private readonly redactor: Redactor,
  ) {}

  /** @returns One page, best first. */
  async page(
    { kind, pool, limit, cursor }: LeaderboardQuery,
    caller: Caller | null,
  ): Promise<LeaderboardJson> {
    const app = caller?.appId;
    const [, passed = 0, rating, playerId] = LEADERBOARD_CURSOR.exec(cursor ?? "") ?? [];
    const after = playerId ? { rating: Number(rating), playerId } : undefined;
    const { rows, next } = await readPage(
      limit,
      (count) => this.ratings.best({ kind, app, pool }, after, count),
      (last) => `${Number(passed) + limit}~${last.rating}~${last.playerId}`,
    );
    if (app) await this.redactor.load(rows.map((row) => row.playerId));
    const players = rows.map((row, index) => ({
      rank: Number(passed) + index + 1,
      playerId: row.playerId,
      username: row.username,
      ...ratingJson(row),
      ...((app ?? pool) && this.#poolFields(row, caller)),
    }));
    return { players, next };
  }

  /** @returns The whole table as a file, in parts. */
  async *csv(query: LeaderboardQuery, caller: Caller | null): AsyncGenerator<string> {
    const usual = CSV_COLUMNS[(caller?.appId ?? query.pool) ? "pool" : "main"];
    const columns: readonly (keyof Row)[] = caller?.hasKey ? [...usual, "user"] : usual;
    yield stringify([[...columns]], { ...SPREADSHEET_CSV, bom: true });
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const { players, next } = await this.page({ ...query, limit: MAX_PAGE_SIZE, cursor }, caller);
      const cast = { boolean: (isSo: boolean): string => (isSo ? "yes" : "") };
      yield stringify(players, { ...SPREADSHEET_CSV, columns: [...columns], cast });
      cursor = next;
    }
  }

  #poolFields(row: RankedRating, caller: Caller | null): Partial<Row> {
    const { playerId, username, games, wins, draws } = row;
    const user = this.redactor.userOf(playerId, caller);
    return {
      name: username ?? row.name ?? user ?? playerId,
      user,
      wins,
      draws,
      losses: games - wins - draws,
    };
  }
}
