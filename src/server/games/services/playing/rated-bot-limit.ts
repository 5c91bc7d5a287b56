import { ApiError } from "../../../platform/api-error.ts";
import { KeyedMutex } from "../../../platform/mutex.ts";
import type { GameChange } from "../../game-change.ts";
import { playerAgainstBot, ratedBotsAudience } from "../../listings.ts";
import type { GameRepository } from "../../repository/game-repository.ts";

/** With many at once, a player could finish only those that go well. */
export const MAX_RATED_BOT_GAMES = 10;

const TOO_MANY = new ApiError(
  "not_allowed",
  `You have ${MAX_RATED_BOT_GAMES} rated games in play against bots, which is the limit. Finish one.`,
);

/** Caps a player's rated games in play against bots, whether they create, join or rematch one. */
export class RatedBotLimit {
  readonly #locks = new KeyedMutex();

  constructor(private readonly repository: GameRepository) {}

  /**
   * Stores changes, unless they begin one such game too many.
   * @throws ApiError if they do.
   */
  admit(changes: readonly GameChange[], store: () => Promise<void>): Promise<void> {
    for (const { before, after } of changes) {
      const playerId = after && before?.players !== after.players && playerAgainstBot(after);
      if (!playerId) continue;
      return this.#locks.run(playerId, async () => {
        const count = await this.repository.countListed(ratedBotsAudience(playerId), "playing");
        if (count >= MAX_RATED_BOT_GAMES) throw TOO_MANY;
        await store();
      });
    }
    return store();
  }
}
