import type { Game } from "../../../../engine/game/game.ts";
import { ApiError } from "../../../platform/api-error.ts";
import { hexDigest } from "../../../platform/crypto.ts";
import type { BulkRow } from "../../../platform/database/bulk-rows.ts";
import { KeyedMutex } from "../../../platform/mutex.ts";
import { challengedPlayers } from "../../listings.ts";
import type {
  Challenge,
  ChallengeCounts,
  ChallengeRepository,
} from "../../repository/challenges.ts";

/** The most challenges that may wait for an answer. */
export const MAX_CHALLENGES: ChallengeCounts = {
  // Room for every pairing of a class of 45, from both sides, at once.
  bySender: 2000,
  bySenderToPlayer: 100,
  byAddressToPlayer: 200,
  toPlayer: 500,
};

const ADDRESS_HEX_DIGITS = 12;

const REFUSALS: readonly (readonly [keyof ChallengeCounts, string])[] = [
  [
    "bySender",
    `You have ${MAX_CHALLENGES.bySender} challenges that nobody has answered. Abort some of them.`,
  ],
  [
    "bySenderToPlayer",
    `That player has ${MAX_CHALLENGES.bySenderToPlayer} of your challenges to answer. Wait for them, or abort some.`,
  ],
  [
    "byAddressToPlayer",
    `That player has ${MAX_CHALLENGES.byAddressToPlayer} challenges from your address to answer. Wait for them.`,
  ],
  [
    "toPlayer",
    `That player has ${MAX_CHALLENGES.toPlayer} challenges to answer. Wait for them, or send an invitation.`,
  ],
];

/** Caps challenges: new games with a seat reserved for another player. */
export class ChallengeLimits {
  readonly #locks = new KeyedMutex();

  constructor(private readonly repository: ChallengeRepository) {}

  /**
   * Stores a new game, unless it has a challenge too many.
   * @param address - Of the request that creates it.
   * @param store - Is given the rows to store with it.
   * @throws ApiError that names the limit.
   */
  admit(game: Game, address: string, store: (rows: BulkRow[]) => Promise<void>): Promise<void> {
    const senderId = game.setup.creator;
    const playerIds = challengedPlayers(game);
    if (playerIds.length === 0) return store([]);
    const challenges = playerIds.map((playerId) => ({
      gameId: game.id,
      playerId,
      senderId,
      address: hexDigest(`${address} ${playerId}`, ADDRESS_HEX_DIGITS),
    }));
    // Each player's are counted and stored in turn, so only a race between servers can pass a limit, by one for each.
    return this.#locks.runAll([senderId, ...playerIds], async () => {
      for (const challenge of challenges) await this.#check(challenge);
      await store(challenges.map((challenge) => this.repository.rowFor(challenge)));
    });
  }

  async #check(challenge: Challenge): Promise<void> {
    const counts = await this.repository.countsBeside(challenge);
    for (const [name, detail] of REFUSALS)
      if (counts[name] >= MAX_CHALLENGES[name]) throw new ApiError("not_allowed", detail);
  }
}
