import { MS_PER_SECOND } from "../../../engine/clock.ts";
import type { Belonging } from "../../../engine/game/events.ts";
import type { Game } from "../../../engine/game/game.ts";
import { refuseRatedRules } from "../../../engine/game/rated.ts";
import { createRules } from "../../../engine/games.ts";
import { type Games, NEEDS_USERNAME } from "../../games/index.ts";
import { ApiError, orThrow } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { MAX_PAGE_SIZE } from "../../platform/http/schemas.ts";
import { deletedSince, once, receiptFor } from "../../platform/idempotency/idempotency.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Players } from "../../players/index.ts";
import type { Ratings } from "../../ratings/index.ts";
import { queueOf, queuePrefixOf } from "../queues.ts";
import type { SeekRepository } from "../repository.ts";
import type { SeekJson, SeekRequest } from "../schemas.ts";
import type { Seek } from "../seeker.ts";
import type { HeldRequest, Matchmaker } from "./matchmaker.ts";

const REPLACED = new ApiError(
  "not_allowed",
  "You have sought another game since, perhaps on another device. A player has one seek at a time.",
);
const DELETED = deletedSince("game");

/** Finds players their opponents. */
export class Seeks {
  constructor(
    private readonly platform: Pick<Platform, "receipts" | "slicer">,
    private readonly repository: SeekRepository,
    private readonly matchmaker: Matchmaker,
    private readonly features: { players: Players; games: Games; ratings: Ratings },
  ) {}

  /**
   * A seek that finds nobody has no receipt, so its key can be used again until it finds a game.
   * @returns The game, ready to be shown; null if nobody has come in that time.
   * @throws ApiError if the player may not have such a game, or has sought another since.
   */
  async seek(
    caller: Caller,
    asked: SeekRequest,
    seconds: number,
    request: HeldRequest,
  ): Promise<Game | null> {
    const { receipts, slicer } = this.platform;
    const receipt = receiptFor(caller, ["seek", asked]);
    const gameId = await once<string | null>(receipt, {
      find: receipts.find,
      act: async () => {
        // Thousands may seek at once, and each takes a query and perhaps the compiling of shapes.
        const wish = await slicer.runAside("seeks", () => this.#check(caller, asked));
        const seek = { ...wish, receiptKey: receipt?.key ?? null, waitMs: seconds * MS_PER_SECOND };
        const outcome = await this.matchmaker.wait(seek, request);
        if (outcome === "replaced") throw REPLACED;
        if (outcome === "unpaired") return null;
        // Until this is stored, the seeker's row recognises a retry. In the round's own commit, one
        // player's key that was in use already would fail everybody's games.
        if (receipt) await receipts.add(receipt, outcome.gameId);
        return outcome.gameId;
      },
    });
    if (gameId === null) return null;
    const game = await this.features.games.reader.get(gameId).catch((error: unknown) => {
      throw error instanceof ApiError ? DELETED : error;
    });
    if (!request.closed.aborted) this.matchmaker.markTold(caller.playerId, gameId);
    return game;
  }

  /** @returns What is sought now in that pool, the most wanted first. */
  async list(where: Belonging): Promise<SeekJson[]> {
    const { viewpoint } = this.matchmaker;
    const rows = await this.platform.slicer.runAside("seek counts", () =>
      this.repository.counts(queuePrefixOf(where), viewpoint, MAX_PAGE_SIZE),
    );
    return rows.map(({ terms, count }) => ({ ...JSON.parse(terms), count }));
  }

  async #check(
    { playerId, appId: app }: Caller,
    { kind, rules: options, clock, rated = false, pool, name }: SeekRequest,
  ): Promise<Omit<Seek, "receiptKey" | "waitMs">> {
    const { players, ratings } = this.features;
    const rules = orThrow(createRules(kind, options));
    if (rated) orThrow(refuseRatedRules(rules, {}));
    const where = { app, pool };
    const [account, rating] = await Promise.all([
      players.directory.findCurrent(playerId),
      ratings.strengthOf(playerId, { ...where, kind }),
    ]);
    const username = account?.username ?? null;
    if (rated && !app && username === null) throw NEEDS_USERNAME;
    const terms = { kind, rules: rules.settings, clock, rated };
    const queue = queueOf(where, terms);
    return { ...where, playerId, name: name ?? username, rating, terms, queue };
  }
}
