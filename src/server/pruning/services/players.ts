import type { Games } from "../../games/index.ts";
import type { Pruned, Pruner, Pruning } from "../../platform/pruning.ts";
import type { Players } from "../../players/index.ts";
import type { IdlePlayerRepository } from "../repository/players.ts";

/** Deletes the idle players who have no username, and nothing else. */
export class PlayerPruner implements Pruner {
  constructor(
    private readonly repository: IdlePlayerRepository,
    private readonly players: Players,
    private readonly games: Games,
  ) {}

  async pruneSome({ idleSince, dryRun }: Pruning, after: string): Promise<Pruned> {
    const { candidates, next } = await this.repository.candidatesAfter(after, idleSince);
    if (candidates.length === 0) return { count: 0, next };
    const ids = candidates.map(({ id }) => id);
    if (!dryRun) {
      const count = await this.players.deleteEmpty((transaction) =>
        this.repository.claimEmpty(transaction, ids, idleSince),
      );
      return { count, next };
    }
    // A dry run has left the games, so it must work out whether they would have gone.
    let count = 0;
    for (const { id, hasGames } of candidates)
      if (!hasGames || (await this.games.pruner.takesAllOf(id, idleSince))) count++;
    return { count, next };
  }
}
