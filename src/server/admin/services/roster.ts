import { isoTime } from "../../../formats/files/dates.ts";
import { STAGES } from "../../games/index.ts";
import { fieldError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { receiptFor } from "../../platform/idempotency/idempotency.ts";
import { readPage } from "../../platform/paging.ts";
import type { Platform } from "../../platform/platform.ts";
import { NO_SUCH_PLAYER, type Players } from "../../players/index.ts";
import type { Ratings } from "../../ratings/index.ts";
import type { CountRepository } from "../repository/counts.ts";
import type { RosterRepository, RosterRow } from "../repository/roster.ts";
import {
  type PlayerDetailsJson,
  type PlayerListJson,
  type ResetRequest,
  ROSTER_CURSOR,
  type RosterQuery,
} from "../schemas.ts";

/** The players as the operator sees them, banned or not. */
export class Roster {
  constructor(
    private readonly platform: Pick<Platform, "receipts" | "slicer">,
    private readonly repository: RosterRepository,
    private readonly counts: CountRepository,
    private readonly features: { players: Players; ratings: Ratings },
  ) {}

  /** @throws ApiError if the cursor is from a list in another order. */
  async page({ name, banned, limit, cursor }: RosterQuery): Promise<PlayerListJson> {
    const [, at, id, username] = ROSTER_CURSOR.exec(cursor ?? "") ?? [];
    if (name === undefined ? username : id)
      throw fieldError("cursor", "Give the next of the page before, with the same filters.");
    const after = id ? { at: Number(at), id } : undefined;
    const { rows, next } = await readPage(
      limit,
      (count) =>
        name === undefined
          ? this.repository.newest(banned, after, count)
          : this.#named(name, banned, username ?? "", count),
      (last) =>
        (name && last.usernameKey) ?? `${banned ? last.bannedAt : last.createdAt}~${last.id}`,
    );
    return { players: rows.map((row) => this.#summaryOf(row)), next };
  }

  /**
   * @param name - An id or a username.
   * @throws ApiError if there is no such player.
   */
  async details(name: string): Promise<PlayerDetailsJson> {
    const { players, ratings } = this.features;
    const { id, appId, tokenIds } = await players.get(name);
    const row = await this.repository.find(id);
    if (!row) throw NO_SUCH_PLAYER;
    return {
      ...this.#summaryOf(row),
      tokens: tokenIds.length,
      games: await this.counts.games(id, STAGES),
      ratings: await ratings.jsonOf({ playerId: id, appId }),
    };
  }

  /**
   * Takes a player's username away, or deletes their ratings, or both.
   * @param name - An id or a username.
   * @returns The player's id.
   * @throws ApiError if there is no such player.
   */
  reset(operator: Caller, name: string, wanted: ResetRequest): Promise<string> {
    const { players, ratings } = this.features;
    const request = ["reset player", name, wanted];
    // A retry no longer finds the player by username, so it looks for its receipt first.
    return this.platform.receipts.once(receiptFor(operator, request), async () => {
      const { id } = await players.get(name);
      const rows = wanted.ratings ? [await ratings.prepareReset(id)] : [];
      return players.change(operator, id, request, async (transaction) => {
        if (wanted.username) await players.removeUsername(transaction, id);
        await transaction.write(rows);
        return id;
      });
    });
  }

  async #named(
    part: string,
    isBanned: boolean | undefined,
    after: string,
    limit: number,
  ): Promise<RosterRow[]> {
    const { rows, last } = await this.platform.slicer.runAside("usernames", () =>
      this.repository.named(part, isBanned, after, limit),
    );
    if (last === null || rows.length === limit) return rows;
    return [...rows, ...(await this.#named(part, isBanned, last, limit - rows.length))];
  }

  #summaryOf(row: RosterRow): PlayerListJson["players"][number] {
    const { id, username, appId, bannedAt, createdAt, activeAt } = row;
    return {
      playerId: id,
      username,
      banned: bannedAt !== null,
      app: appId ?? undefined,
      createdAt: createdAt === 0 ? null : isoTime(createdAt),
      lastActiveAt: isoTime(this.features.players.activity.latestOf(id, activeAt)),
    };
  }
}
