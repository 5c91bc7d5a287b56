import { opponentOf, SEATS, type Seat } from "../board.ts";
import { findKind } from "../games.ts";
import { checkColor } from "../players.ts";
import { assertAccepted, type OrRefusal, Refusal } from "../refusal.ts";
import type { Ended, Joined, Moment } from "./events.ts";
import { type Game, statusOf } from "./game.ts";
import { refuseUnlessPlaying } from "./turn.ts";

/** Takes the seat that the code is for or, without one, an open seat. */
export interface JoinCommand {
  readonly type: "join";
  readonly playerId: string;
  readonly inviteHash?: string | undefined;
  readonly name?: string | undefined;
  readonly color?: string | undefined;
  /** Is used if neither the player nor the creator has named the seat. */
  readonly defaultName?: string | undefined;
}

/**
 * Returns the `joined` event, no event if the player has joined already, or a refusal.
 * @param command - Who joins, with the hash of their code if they have one.
 * @param now - When the command was received.
 */
export function decideJoin(game: Game, command: JoinCommand, now: Moment): OrRefusal<Joined[]> {
  const { playerId, inviteHash, color } = command;
  const seat = inviteHash ? invitedSeat(game, playerId, inviteHash) : openSeat(game, playerId);
  if (seat instanceof Refusal) return seat;
  if (game.players[seat].joined) return [];

  const opponent = game.players[opponentOf(seat)];
  if (opponent.playerId === playerId) {
    return new Refusal("seat_taken", "You have the other seat, and cannot play against yourself.");
  }
  if (game.result) return new Refusal("game_over", "The game is over, so nobody can join it.");
  const kind = assertAccepted(findKind(game.setup.kind));
  const badColor =
    color === undefined ? null : checkColor(kind, seat, color, opponent.color, "color");
  const name =
    command.name ?? (game.players[seat].name === undefined ? command.defaultName : undefined);
  return badColor ?? [{ type: "joined", ...now, seat, playerId, name, color }];
}

/**
 * Returns the event that calls off a game that still waits for a player, or a refusal.
 * @param playerId - Who calls it off, if a player does.
 * @param now - When the command was received.
 */
export function decideAbort(
  game: Game,
  playerId: string | undefined,
  now: Moment,
): OrRefusal<Ended[]> {
  const by = SEATS.find((seat) => playerId && game.players[seat].playerId === playerId);
  if (statusOf(game) === "waiting") return [{ ...callingOff(game, now), by }];
  return (
    refuseUnlessPlaying(game) ??
    new Refusal("game_in_progress", "The game has begun. Resign it, or offer a draw.")
  );
}

/** Returns the event that ends a game which still waits for a player. */
export function callingOff({ players }: Game, { at }: Moment): Ended {
  return { type: "aborted", at, seat: players[0].joined ? 1 : 0 };
}

function invitedSeat({ players }: Game, playerId: string, inviteHash: string): OrRefusal<Seat> {
  const seat = SEATS.find((candidate) => players[candidate].inviteHash === inviteHash);
  if (seat === undefined) {
    return new Refusal(
      "invite_invalid",
      "That is not this game's code. Check it with whoever invited you.",
    );
  }
  if (players[seat].joined && players[seat].playerId !== playerId) {
    return new Refusal("invite_invalid", "That code has been used. Ask for a new invitation.");
  }
  return seat;
}

function openSeat(game: Game, playerId: string): OrRefusal<Seat> {
  const { players, setup } = game;
  // A seat held since creation does not count: its holder is asking for the other one.
  const own = SEATS.find(
    (seat) => players[seat].playerId === playerId && !setup.players[seat].joined,
  );
  const unclaimed = SEATS.filter((seat) => !players[seat].joined && !players[seat].playerId);
  const seat = own ?? unclaimed.find((candidate) => players[candidate].control === "open");
  if (seat !== undefined) return seat;
  return unclaimed.length > 0
    ? new Refusal("invite_invalid", 'The free seat is by invitation. Send its "code".')
    : new Refusal("seat_taken", "Every seat is taken or reserved. You can still watch the game.");
}
