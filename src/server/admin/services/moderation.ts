import type { Seat } from "../../../engine/board.ts";
import type { GameJson, Games } from "../../games/index.ts";
import type { Caller } from "../../platform/caller.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Account, Devices, Players } from "../../players/index.ts";

interface Dependencies extends Pick<Platform, "log"> {
  readonly players: Players;
  readonly devices: Devices;
  readonly games: Games;
}

/** What the operator can do to games and players. Each action is logged once it has been done. */
export class Moderation {
  constructor(private readonly dependencies: Dependencies) {}

  /** Deletes any game. Ratings that it changed stay as they are. */
  async removeGame(operator: Caller, gameId: string): Promise<void> {
    const { games, log } = this.dependencies;
    await games.play.delete(operator, gameId);
    logOperatorAction(log, "remove-game", { gameId });
  }

  /** @param winner - Null for a draw. */
  async endGame(operator: Caller, gameId: string, winner: Seat | null): Promise<GameJson> {
    const { games, log } = this.dependencies;
    const { game } = await games.play.adjudicate(operator, gameId, winner);
    logOperatorAction(log, "end-game", { gameId, winner });
    await games.presenter.load(game);
    return games.presenter.json(game);
  }

  /** @param name - An id or a username. */
  async setBanned(operator: Caller, name: string, isBanned: boolean): Promise<Account> {
    const { players, log } = this.dependencies;
    const { id } = await players.get(name);
    await players.setBanned(operator, id, isBanned);
    logOperatorAction(log, isBanned ? "ban" : "unban", { playerId: id });
    return players.get(id);
  }

  /** @param name - An id or a username. */
  async addToken(
    operator: Caller,
    name: string,
    label = "From the operator",
  ): ReturnType<Devices["add"]> {
    const { players, devices, log } = this.dependencies;
    const issued = await devices.add(operator, (await players.get(name)).id, label);
    logOperatorAction(log, "add-token", { playerId: issued.playerId, tokenId: issued.id });
    return issued;
  }
}
