import { type BySeat, opponentOf, type Seat, withSeat } from "../board.ts";
import { restoreBoard } from "../board-text.ts";
import { changed } from "../changed.ts";
import { clockAfterMove, newClock } from "../clock.ts";
import { createRules } from "../games.ts";
import { readPosition } from "../opening.ts";
import { assertAccepted } from "../refusal.ts";
import type { Result } from "../rules.ts";
import { PASS } from "../rules.ts";
import type {
  Change,
  Created,
  Ended,
  GameLog,
  Joined,
  Moved,
  Named,
  Setup,
  TakenBack,
} from "./events.ts";
import { isPlay } from "./events.ts";
import type { Game } from "./game.ts";
import { LONGEST_RATED_TURN_SECONDS } from "./game.ts";
import { replayMove } from "./history.ts";
import { isConfirmedBy } from "./ruling.ts";

/** Returns the game at version 1. */
export function initialGame(id: string, { setup, at, clockAt }: Created): Game {
  const rules = assertAccepted(createRules(setup.kind, setup.rules));
  const position = assertAccepted(readPosition(rules, setup.position));
  return {
    id,
    setup,
    rules,
    createdAt: at,
    updatedAt: at,
    finishedAt: position.result ? at : null,
    version: 1,
    positionVersion: 1,
    players: setup.players,
    start: position,
    position,
    line: [],
    hasMoved: [false, false],
    marks: null,
    clock: firstClock(setup, clockAt),
    offer: null,
    offerEvents: [0, 0],
    result: position.result,
    rematchId: null,
  };
}

/**
 * Applies an event that `decide` gave. It is deterministic, and does not validate the event.
 * @param event - The next event of its log.
 * @returns The game one version later.
 */
export function evolve(game: Game, event: Change): Game {
  if (event.type === "moved") return afterMove(game, event, true);
  const next = afterOtherEvent(game, event);
  return {
    ...next,
    updatedAt: event.at,
    finishedAt: next.result ? (game.finishedAt ?? event.at) : null,
  };
}

function afterOtherEvent(game: Game, event: Exclude<Change, Moved>): Game {
  const version = game.version + 1;
  switch (event.type) {
    case "adjudicated":
      return {
        ...game,
        version,
        offer: null,
        result: { winner: event.winner, reason: "adjudication" },
      };
    case "overruled": {
      const ruling = { winner: event.winner, score: event.score };
      return { ...game, version, ruling: isConfirmedBy(game.result, ruling) ? undefined : ruling };
    }
    case "joined":
      return afterJoin(game, event, version);
    case "taken-back":
      return afterTakeback(game, event, version);
    case "offered": {
      const offer = { type: event.offer, by: event.seat, version };
      return { ...game, version, offer, offerEvents: addOfferEvents(game, event.seat, 1) };
    }
    case "declined": {
      const offerEvents = addOfferEvents(game, opponentOf(event.seat), 1);
      return { ...game, version, offer: null, offerEvents };
    }
    case "named":
      return afterNaming(game, event, version);
    case "unlisted":
      return { ...game, version, setup: { ...game.setup, visibility: "unlisted" } };
    case "erased":
      return { ...game, version };
    case "rematched":
      return { ...game, version, rematchId: event.rematchId };
    default:
      return {
        ...game,
        version,
        offer: null,
        result: resultOf(event),
        abortedBy: event.by,
        clock: stoppedClock(game, event),
      };
  }
}

/** Rebuilds a game from its whole log. */
export function replay(id: string, [created, ...changes]: GameLog): Game {
  return evolveAll(initialGame(id, created), changes);
}

/**
 * Applies several events, and judges only a board on which the game can have ended.
 * @param events - The next events of the game's log.
 * @returns The game after the last of them.
 */
export function evolveAll(game: Game, events: readonly Change[]): Game {
  return events.reduce(
    (before, event, index) => evolveWithLookahead(before, event, events[index + 1]),
    game,
  );
}

/**
 * Like `evolve`, but skips the check for a result when the next event shows that play went on.
 * @param next - The event after this one, if it is known.
 */
export function evolveWithLookahead(game: Game, event: Change, next: Change | undefined): Game {
  const goesOn = next !== undefined && isPlay(next);
  return goesOn && event.type === "moved" ? afterMove(game, event, false) : evolve(game, event);
}

/** Every field is written out: on this hottest path, a spread costs several times the move itself. */
function afterMove(game: Game, event: Moved, mayEnd: boolean): Game {
  const version = game.version + 1;
  const step = replayMove(game.rules, game.position, event, mayEnd);
  const { clock } = game;
  const reading = event.clock;
  return {
    id: game.id,
    setup: game.setup,
    rules: game.rules,
    createdAt: game.createdAt,
    updatedAt: event.at,
    finishedAt: step.position.result ? event.at : null,
    version,
    positionVersion: version,
    players: game.players,
    start: game.start,
    position: step.position,
    line: game.line.concat([event]),
    hasMoved:
      !game.hasMoved[event.seat] && isOwnMove(game, event)
        ? withSeat(game.hasMoved, event.seat, true)
        : game.hasMoved,
    marks: step,
    clock:
      clock && reading ? clockAfterMove(clock, event.seat, reading.remainingMs, reading.at) : clock,
    offer: null,
    offerEvents: game.offerEvents,
    result: step.position.result,
    rematchId: game.rematchId,
  };
}

/** The moves that a game begins with are nobody's, unless one player has both seats, as in a record. */
function isOwnMove({ players, createdAt }: Game, { move, clock, at }: Moved): boolean {
  if (move === PASS) return false;
  return (
    clock !== undefined || at > createdAt || players.every(({ control }) => control === "local")
  );
}

function afterJoin(game: Game, event: Joined, version: number): Game {
  const seated = game.players[event.seat];
  return {
    ...game,
    version,
    players: withSeat(
      game.players,
      event.seat,
      changed(seated, {
        name: event.name ?? seated.name,
        namedBy: event.name === undefined ? seated.namedBy : event.playerId,
        color: event.color ?? seated.color,
        playerId: event.playerId,
        joined: true,
      }),
    ),
    clock: game.clock && { ...game.clock, turnStartedAt: event.clockAt },
  };
}

function afterNaming(game: Game, { names, event }: Named, version: number): Game {
  const { setup, players } = game;
  const named = (seat: Seat): Game["players"][Seat] => ({
    ...players[seat],
    name: names[seat] ?? undefined,
  });
  const imported = setup.imported && { ...setup.imported, event: event ?? setup.imported.event };
  return { ...game, version, setup: { ...setup, imported }, players: [named(0), named(1)] };
}

function afterTakeback(game: Game, event: TakenBack, version: number): Game {
  return {
    ...game,
    version,
    positionVersion: version,
    position: { board: restoreBoard(event.rows), turn: event.seat, result: null },
    line: game.line.slice(0, event.ply),
    marks: event.marks,
    clock: event.clock,
    offer: null,
    offerEvents: addOfferEvents(game, event.seat, 1 + game.line.length - event.ply),
  };
}

function addOfferEvents({ offerEvents }: Game, seat: Seat, events: number): BySeat<number> {
  return withSeat(offerEvents, seat, offerEvents[seat] + events);
}

function firstClock({ clock, rated, tournament }: Setup, now: number): Game["clock"] {
  if (clock && !tournament) return newClock(clock, now);
  const settings = clock ?? (rated && { perMove: LONGEST_RATED_TURN_SECONDS });
  return settings ? { ...newClock(settings, now), started: [true, true] } : null;
}

function stoppedClock({ clock, position }: Game, event: Ended): Game["clock"] {
  const remainingMs = event.type === "timed-out" ? 0 : event.remainingMs;
  if (!clock || remainingMs === undefined) return clock;
  const seat = event.type === "timed-out" ? event.seat : position.turn;
  return { ...clock, remainingMs: withSeat(clock.remainingMs, seat, remainingMs) };
}

function resultOf({ type, seat }: Ended): Result {
  switch (type) {
    case "resigned":
      return { winner: opponentOf(seat), reason: "resignation" };
    case "timed-out":
      return { winner: opponentOf(seat), reason: "timeout" };
    case "aborted":
      return { winner: null, reason: "aborted" };
    case "drawn":
      return { winner: null, reason: "agreement" };
  }
}
