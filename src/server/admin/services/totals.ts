import { ALL_AUDIENCE, type Games, WAITING_STAGES } from "../../games/index.ts";
import type { Leaving } from "../../leaving/index.ts";
import { sharedRun } from "../../platform/database/batcher.ts";
import type { Players } from "../../players/index.ts";
import type { CountRepository } from "../repository/counts.ts";
import type { StatsJson } from "../schemas.ts";

const ACTIVE_FOR_MS = 24 * 60 * 60_000;
/** Of the games in which a bot is on turn, those that have waited longest are looked at. */
const MOST_BOT_GAMES = 1000;

/** Says how much the server holds, and what keeps its bots busy. */
export class Totals {
  /** Each count is exact for its own moment. Play goes on between them. */
  readonly read = sharedRun(() => this.#count());

  constructor(
    private readonly counts: CountRepository,
    private readonly features: { players: Players; games: Games; leaving: Leaving },
    private readonly now: () => number,
  ) {}

  async #count(): Promise<StatsJson> {
    const { counts, features } = this;
    await features.players.activity.save();
    const players = await counts.players(this.now() - ACTIVE_FOR_MS);
    const waitingGames = await counts.games(ALL_AUDIENCE, WAITING_STAGES);
    const playingGames = await counts.games(ALL_AUDIENCE, ["playing"]);
    const finishedGames = await counts.games(ALL_AUDIENCE, ["finished"]);
    const tournaments = await counts.tournaments();
    return {
      players: players.all,
      namedPlayers: players.named,
      bannedPlayers: players.banned,
      activePlayers: players.active,
      unerasedPlayers: await features.leaving.countUnerased(),
      games: waitingGames + playingGames + finishedGames,
      waitingGames,
      playingGames,
      tournaments: tournaments.all,
      openTournaments: tournaments.open,
      runningTournaments: tournaments.running,
      busyTournaments: await this.#busyTournaments(),
      databaseBytes: await counts.databaseBytes(),
    };
  }

  /** It asks the database, and so sees the bots of every server. */
  async #busyTournaments(): Promise<StatsJson["busyTournaments"]> {
    const { lists, bulk } = this.features.games;
    const gameIds = await lists.idsWithBotOnTurn(MOST_BOT_GAMES);
    const ids = await bulk.readCached(gameIds, ({ setup }) =>
      setup.tournament ? [setup.tournament.id] : [],
    );
    const counts = new Map<string, number>();
    for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
    return [...counts]
      .map(([id, botsOnTurn]) => ({ id, botsOnTurn }))
      .sort((a, b) => b.botsOnTurn - a.botsOnTurn);
  }
}
