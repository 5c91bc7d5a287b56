import type { Seat } from "../board.ts";
import { writeBoard } from "../board-text.ts";
import { remainingAfterMove } from "../clock.ts";
import { readLegalMove } from "../opening.ts";
import type { Random } from "../random.ts";
import { type OrRefusal, Refusal } from "../refusal.ts";
import type { Move, RandomEventResult } from "../rules.ts";
import type { Moment, Moved, StoredRandomEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { Game } from "./game.ts";
import { refuseIfStale, refuseUnlessPlaying } from "./turn.ts";

/** Makes a move or a pass for the seat on turn. */
export interface MoveCommand {
  readonly type: "move";
  /** As it was typed. */
  readonly move: string;
  /** The move is meant for the position of this version, and for no other. */
  readonly version?: number | undefined;
  /** The move is meant for this seat, and for no other. */
  readonly seat?: Seat | undefined;
  /** Is charged to the clock, in place of all the time since the turn began. */
  readonly spentMs?: number | undefined;
}

/**
 * Returns the move's event followed by those of any automatic moves, or a refusal.
 * @param seats - The seats that the caller holds.
 * @param now - When the move arrived.
 * @param random - Rolls the random events.
 */
export function decideMove(
  game: Game,
  { move: text, version, seat, spentMs }: MoveCommand,
  seats: readonly Seat[],
  now: Moment,
  random: Random,
): OrRefusal<Moved[]> {
  const refusal = refuseIfStale(game, version, "move") ?? refuseUnlessPlaying(game);
  if (refusal) return refusal;
  const { turn } = game.position;
  if (!seats.includes(turn) || (seat ?? turn) !== turn) {
    return new Refusal("not_your_turn", `It is the turn of seat ${turn}. Wait for its move.`);
  }
  const move = readLegalMove(game.rules, game.position, text);
  if (move instanceof Refusal) return move;
  const clock =
    game.clock && spentMs !== undefined
      ? { ...game.clock, turnStartedAt: now.clockAt - spentMs }
      : null;
  return playWithAutomaticMoves(clock ? { ...game, clock } : game, move, now, random, true);
}

function playWithAutomaticMoves(
  game: Game,
  move: Move,
  now: Moment,
  random: Random,
  isChosen: boolean,
): Moved[] {
  const { clock, rules } = game;
  const seat = game.position.turn;
  // A move that is made for a player is not their first move, so it does not start their clock.
  const isTimed = clock && (isChosen || clock.started[seat]);
  const moved: Moved = {
    type: "moved",
    at: now.at,
    seat,
    move,
    clock: isTimed
      ? { at: now.clockAt, remainingMs: remainingAfterMove(clock, seat, now.clockAt) }
      : undefined,
    happenings: rollEvents(game, move, random),
  };
  if (!rules.automaticMove) return [moved];
  const after = evolve(game, moved);
  const automatic = rules.automaticMove(after.position);
  return automatic === null
    ? [moved]
    : [moved, ...playWithAutomaticMoves(after, automatic, now, random, false)];
}

function rollEvents(
  { rules, position }: Game,
  move: Move,
  random: Random,
): StoredRandomEvent[] | undefined {
  return rules.roll && toStoredEvents(rules.roll(rules.play(position, move).position, random));
}

/** Converts the random events after a move to their stored form; undefined if there were none. */
export function toStoredEvents(
  happenings: readonly RandomEventResult[],
): StoredRandomEvent[] | undefined {
  if (happenings.length === 0) return undefined;
  return happenings.map(({ type, announcement, position: { board } }) => ({
    type,
    announcement,
    rows: writeBoard(board),
  }));
}
