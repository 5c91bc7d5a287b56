import type { Seat } from "../board.ts";
import type { Random } from "../random.ts";
import { type OrRefusal, Refusal } from "../refusal.ts";
import { endingBy } from "./ending.ts";
import type { Change, Ended, Moment, Ruling } from "./events.ts";
import { deadlineAt, expiryOf, type Game } from "./game.ts";
import { callingOff, decideAbort, decideJoin, type JoinCommand } from "./join.ts";
import { decideMove, type MoveCommand } from "./move.ts";
import { decideOffer, type OfferCommand } from "./offers.ts";
import { rulingEvents } from "./ruling.ts";
import { actingSeat, refuseUnlessPlaying } from "./turn.ts";

interface ResignCommand {
  readonly type: "resign";
  /** Picks a side for a player who holds both. */
  readonly seat?: Seat | undefined;
}

/** What a seated player can ask for. */
export type Action = MoveCommand | ResignCommand | OfferCommand;

/** Ends a game in play by authority: with a result, or with none. Only `rule` applies to one that is over too. */
export type StopCommand =
  | { readonly type: "adjudicate"; readonly winner: Seat | null }
  | ({ readonly type: "rule" } & Ruling)
  | { readonly type: "annul" };

/** A command to change a game. `seats` are those that the caller holds: one or both. */
export type Command =
  | JoinCommand
  | { readonly type: "abort"; readonly playerId?: string }
  | StopCommand
  | (Action & { readonly seats: readonly Seat[] });

/**
 * Validates a command. It does not check the clock, so call `timeoutEvent` first.
 * @param now - When the command was received.
 * @param random - Rolls the random events.
 * @returns The events to store (none if the command would change nothing), or a refusal.
 */
export function decide(
  game: Game,
  command: Command,
  now: Moment,
  random: Random,
): OrRefusal<Change[]> {
  switch (command.type) {
    case "join":
      return decideJoin(game, command, now);
    case "abort":
      return decideAbort(game, command.playerId, now);
    case "adjudicate":
      return (
        refuseUnlessPlaying(game) ?? [{ type: "adjudicated", at: now.at, winner: command.winner }]
      );
    case "rule":
      return rulingEvents(game, command, now.at);
    case "annul":
      return (
        refuseUnlessPlaying(game) ?? [{ type: "aborted", at: now.at, seat: game.position.turn }]
      );
    case "move":
      return decideMove(game, command, command.seats, now, random);
    case "resign": {
      const seat = actingSeat(command.seats, command.seat, game.position.turn);
      if (seat instanceof Refusal) return seat;
      return refuseUnlessPlaying(game) ?? [endingBy(game, "resigned", seat, now)];
    }
    default:
      return refuseUnlessPlaying(game) ?? decideOffer(game, command, command.seats, now);
  }
}

/** Returns the event that ends the game if the mover's time has run out, or nobody has come; else null. */
export function timeoutEvent(game: Game, now: Moment): Ended | null {
  if (now.at >= (expiryOf(game) ?? Infinity)) return callingOff(game, now);
  const deadline = deadlineAt(game);
  if (deadline === null || now.clockAt < deadline) return null;
  const seat = game.position.turn;
  return { type: game.clock?.started[seat] ? "timed-out" : "aborted", at: now.at, seat };
}
