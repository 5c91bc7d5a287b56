// Who may take a seat, and under which name.
import { SEATS, withSeat } from "../../../../engine/board.ts";
import type { NewGame } from "../../../../engine/game/create.ts";
import { ApiError, fieldError } from "../../../platform/api-error.ts";
import type { Account, Players } from "../../../players/index.ts";

export const NEEDS_USERNAME = new ApiError(
  "not_allowed",
  "A rated game is for players with usernames. Take one first.",
);

const TAKES_NO_CHALLENGES = new ApiError(
  "not_allowed",
  "That player takes no challenges. Send them an invitation instead.",
);

/**
 * @returns The request, with each reserved seat's player by id, and usernames as the default names.
 * @throws ApiError if a seat is reserved for nobody or for somebody who takes no challenges, or a rated game has a player without a username.
 */
export async function withKnownPlayers(
  request: NewGame,
  creatorId: string,
  known: Players,
): Promise<NewGame> {
  // A player who is issued by this very request is not stored yet.
  const creator = (await known.directory.findCurrent(creatorId)) ?? {
    id: creatorId,
    username: null,
  };
  let players = request.players ?? [{}, {}];
  for (const seat of SEATS) {
    const wanted = players[seat];
    const { control = "local", player } = wanted;
    if (player === undefined && control !== "local") continue;
    const account =
      player === undefined ? creator : await reservedFor(player, seat, creatorId, known);
    if (request.rated && account.username === null) {
      throw account.id === creatorId
        ? NEEDS_USERNAME
        : new ApiError(
            "not_allowed",
            "That player has no username, and so cannot play a rated game.",
          );
    }
    const name = wanted.name ?? account.username ?? undefined;
    players = withSeat(players, seat, { ...wanted, name, player: player && account.id });
  }
  return { ...request, players };
}

async function reservedFor(
  name: string,
  seat: number,
  creatorId: string,
  players: Players,
): Promise<Account> {
  const account = await players.findVisible(name);
  if (!account)
    throw fieldError(
      `players.${seat}.player`,
      "No player has that id or username. Ask them for it.",
    );
  if (account.challenges === "nobody" && account.id !== creatorId) throw TAKES_NO_CHALLENGES;
  return account;
}
