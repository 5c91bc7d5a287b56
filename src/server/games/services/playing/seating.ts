// Who may take a seat, and under which name.
import { SEATS, type Seat } from "../../../../engine/board.ts";
import { changed } from "../../../../engine/changed.ts";
import type { NewGame } from "../../../../engine/game/create.ts";
import type { SeatRequest } from "../../../../engine/players.ts";
import { ApiError, fieldError } from "../../../platform/api-error.ts";
import type { Caller } from "../../../platform/caller.ts";
import { checkMayPublish, type Players } from "../../../players/index.ts";
import type { GameRequest } from "../../schemas/new-game.ts";

export const NEEDS_USERNAME = new ApiError(
  "not_allowed",
  "A rated game is for players with usernames. Take one first.",
);
const HAS_NO_USERNAME = new ApiError(
  "not_allowed",
  "That player has no username, and so cannot play a rated game.",
);
const TAKES_NO_CHALLENGES = new ApiError(
  "not_allowed",
  "That player takes no challenges. Send them an invitation instead.",
);
const BANNED_USER = new ApiError("not_allowed", "This server's operator has banned that user.");

/**
 * @returns The request, in its creator's app if they have one, with each seat's player by id and usernames as the default names.
 * @throws ApiError if a seat cannot be given to its player, or a field needs an app's key.
 */
export async function withKnownPlayers(
  request: GameRequest,
  creator: Caller,
  players: Players,
): Promise<NewGame> {
  checkMayPublish(creator, request.visibility);
  if (!creator.hasKey) checkNoAppFields(request);
  const seatAt = (seat: Seat): Promise<SeatRequest> => seatOf(request, seat, creator, players);
  const seats = [await seatAt(0), await seatAt(1)] as const;
  return Object.assign({}, request, { app: creator.appId, players: seats });
}

function checkNoAppFields({ players, pool, metadata }: GameRequest): void {
  const advice = "Only an app's key may give this. Leave it out.";
  if (pool !== undefined) throw fieldError("pool", advice);
  if (metadata !== undefined) throw fieldError("metadata", advice);
  for (const seat of SEATS)
    if (players?.[seat].user !== undefined) throw fieldError(`players.${seat}.user`, advice);
}

async function seatOf(
  request: GameRequest,
  seat: Seat,
  { role, playerId: creatorId, appId }: Caller,
  players: Players,
): Promise<SeatRequest> {
  const wanted = request.players?.[seat] ?? {};
  const { control, player, user } = wanted;
  if (user !== undefined && appId) {
    if ((control ?? player) !== undefined)
      throw fieldError(`players.${seat}.user`, "It takes the place of control and player.");
    const { id, isBanned } = await players.userOf(appId, user);
    if (isBanned) throw BANNED_USER;
    return { ...wanted, control: "open", player: id, isSeated: true };
  }
  if (player === undefined && (control ?? "local") !== "local") return wanted;
  if (player === undefined && role === "app")
    throw fieldError(
      `players.${seat}`,
      "Give this seat a user or a control, or add Flipdrop-User.",
    );

  // A player who is issued by this very request is not stored yet, and so has no account.
  const account = await (player === undefined
    ? players.directory.findCurrent(creatorId)
    : players.findVisible(player, appId));
  if (player !== undefined && !account)
    throw fieldError(
      `players.${seat}.player`,
      "No player has that id or username. Ask them for it.",
    );
  const isOther = account !== null && account.id !== creatorId;
  if (isOther && account.challenges === "nobody") throw TAKES_NO_CHALLENGES;
  if (request.rated && !appId && !account?.username)
    throw isOther ? HAS_NO_USERNAME : NEEDS_USERNAME;
  return changed(wanted, {
    name: wanted.name ?? account?.username ?? undefined,
    player: player && account?.id,
  });
}
