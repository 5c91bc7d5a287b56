// Log verification: rebuilds a game's log from untrusted input. Each event is created anew, so
// only the choices (a move, a random outcome, a clock's reading) are taken from the input.
import { opponentOf, type Seat } from "../board.ts";
import { readBoard } from "../board-text.ts";
import { remainingAfterMove } from "../clock.ts";
import { readLegalMove } from "../opening.ts";
import { leaderBy } from "../recorded-result.ts";
import { type OrRefusal, Refusal } from "../refusal.ts";
import type { Move, RecordedRandomEvent } from "../rules.ts";
import type {
  Adjudicated,
  Change,
  Created,
  Ended,
  GameLog,
  Moved,
  OfferType,
  Overruled,
} from "./events.ts";
import { evolve, initialGame } from "./evolve.ts";
import type { Game } from "./game.ts";
import { toStoredEvents } from "./move.ts";
import { takeBack } from "./takeback.ts";

interface RecordedMove {
  readonly type: "moved";
  readonly move: string;
  readonly remainingMs?: number | undefined;
  readonly happenings?:
    | readonly { readonly type: string; readonly rows: readonly string[] }[]
    | undefined;
}

/** An event as an imported file records it, not yet verified. */
export type RecordedEvent = Adjudicated | Overruled | SeatedEvent;

type SeatedEvent = { readonly at: number; readonly seat: Seat } & (
  | RecordedMove
  | { readonly type: "offered" | "declined"; readonly offer: OfferType }
  | ({ readonly type: "taken-back" | Ended["type"] } & Pick<Ended, "score" | "remainingMs">)
);

/**
 * Returns the rebuilt game and log, or a refusal that names the first impossible event.
 * @param created - Its first event. A running clock starts the mover's turn at this moment.
 * @param recordedEvents - Every later event, automatic moves included.
 */
export function verifyLog(
  id: string,
  created: Created,
  recordedEvents: readonly RecordedEvent[],
): OrRefusal<{ game: Game; log: GameLog }> {
  let game = initialGame(id, created);
  const changes: Change[] = [];
  const gamesByPly: Game[] = [];
  for (const [index, recorded] of recordedEvents.entries()) {
    gamesByPly[game.line.length] = game;
    const change = verifyEvent(game, recorded, created.clockAt, gamesByPly);
    if (change instanceof Refusal)
      return new Refusal(change.code, `Event ${index + 1}: ${change.detail}`);
    changes.push(change);
    game = evolve(game, change);
  }
  if (!game.result && (game.rules.automaticMove?.(game.position) ?? null) !== null) {
    return impossible("The move that the rules make after the last event is missing.");
  }
  return { game, log: [created, ...changes] };
}

function verifyEvent(
  game: Game,
  recorded: RecordedEvent,
  clockAt: number,
  gamesByPly: readonly Game[],
): OrRefusal<Change> {
  if (recorded.type === "overruled") {
    const { type, at, winner, score } = recorded;
    return game.result
      ? { type, at, winner, score }
      : impossible("There is no result to overrule.");
  }
  if (game.result) return impossible("The game is already over.");
  if (recorded.type === "adjudicated")
    return { type: recorded.type, at: recorded.at, winner: recorded.winner };
  const { at, seat } = recorded;
  const goBack = (): OrRefusal<Change> => {
    const events = takeBack(game, seat, { at, clockAt }, (ply) => gamesByPly[ply] as Game);
    return events instanceof Refusal ? impossible(events.detail) : (events[0] as Change);
  };
  switch (recorded.type) {
    case "moved":
      return verifyMove(game, recorded, clockAt);
    case "taken-back":
      return goBack();
    case "offered": {
      const granted = recorded.offer === "takeback" ? goBack() : null;
      return granted instanceof Refusal
        ? granted
        : { type: recorded.type, at, seat, offer: recorded.offer };
    }
    case "declined":
      return game.offer?.type === recorded.offer && game.offer.by === opponentOf(seat)
        ? { type: recorded.type, at, seat, offer: recorded.offer }
        : impossible(`There is no ${recorded.offer} on offer to decline.`);
    default: {
      // No clock or offer is required: games imported from scoresheets end without either.
      const { type, score, remainingMs } = recorded;
      if (remainingMs !== undefined) {
        return game.clock && remainingMs <= game.clock.remainingMs[game.position.turn]
          ? { type, at, seat, remainingMs }
          : impossible("The ending leaves more time than the clock allows.");
      }
      if (!score) return { type, at, seat };
      const winner = type === "drawn" ? null : opponentOf(seat);
      return game.rules.score && type !== "aborted" && leaderBy(score[0] - score[1]) === winner
        ? { type, at, seat, score }
        : impossible(`The game cannot end this way with the score ${score.join("-")}.`);
    }
  }
}

function verifyMove(
  game: Game,
  recorded: SeatedEvent & RecordedMove,
  clockAt: number,
): OrRefusal<Moved> {
  const { rules, position, clock } = game;
  const { at, seat, remainingMs } = recorded;
  if (seat !== position.turn) return impossible(`It is not seat ${seat}'s turn.`);
  const move = readLegalMove(rules, position, recorded.move);
  if (move instanceof Refusal) return move;
  const happenings = verifyRandomEvents(game, move, recorded);
  if (happenings instanceof Refusal) return happenings;
  if (remainingMs === undefined) return { type: "moved", at, seat, move, happenings };
  // In a tournament even a first move earns the increment.
  if (
    !clock ||
    remainingMs > remainingAfterMove({ ...clock, started: [true, true] }, seat, clock.turnStartedAt)
  ) {
    return impossible("The move leaves more time than the clock allows.");
  }
  return { type: "moved", at, seat, move, clock: { at: clockAt, remainingMs }, happenings };
}

function verifyRandomEvents(
  { rules, position }: Game,
  move: Move,
  { happenings = [] }: RecordedMove,
): OrRefusal<Moved["happenings"]> {
  if (!rules.roll && happenings.length === 0) return undefined;
  const outcomes: RecordedRandomEvent[] = [];
  for (const { type, rows } of happenings) {
    const board = readBoard(rows, position.board);
    if (board instanceof Refusal) return board;
    outcomes.push({ type, board });
  }
  const confirmed = rules.verifyRoll?.(rules.play(position, move).position, outcomes);
  if (!confirmed) return impossible("The game's random events cannot have had that outcome.");
  return toStoredEvents(confirmed);
}

function impossible(detail: string): Refusal {
  return new Refusal("illegal_move", detail);
}
