import { type Board, cellAt, rowsOf, type Seat } from "../../../engine/board.ts";
import { deadlineAt, type Game, seatsOf, statusOf, turnOf } from "../../../engine/game/game.ts";
import { spellLegalMoves } from "../../../engine/opening.ts";
import { nameOf } from "../../../engine/players.ts";
import type { GameJson } from "./game.ts";

/** Turns a deadline on the clocks' own scale into milliseconds since 1970. */
export interface WallTimes {
  wallTimeOf(clockAt: number | null): number | null;
}

/**
 * @param viewerId - The player who asks, if any, to be told their seats.
 * @returns The game as the API shows it. It holds no secret.
 */
export function gameJson(game: Game, clock: WallTimes, viewerId?: string): GameJson {
  const { setup, rules, position } = game;
  const turn = turnOf(game);
  return {
    id: game.id,
    kind: setup.kind,
    rules: rules.settings,
    status: statusOf(game),
    version: game.version,
    ply: game.line.length,
    turn,
    players: [playerJson(game, 0), playerJson(game, 1)],
    board: boardJson(position.board),
    legalMoves: turn === null ? [] : spellLegalMoves(rules, position),
    score: rules.score?.(position),
    lastMove: lastMoveJson(game),
    clock: clockJson(game, clock),
    offer: game.offer,
    result: game.result,
    visibility: setup.visibility,
    tag: setup.tag,
    createdAt: timeJson(game.createdAt),
    rematchId: game.rematchId ?? undefined,
    rematchOf: setup.rematchOf,
    imported: setup.imported,
    you: viewerId === undefined ? undefined : { seats: seatsOf(game, viewerId) },
  };
}

/** @returns The board as the API shows it. */
export function boardJson(board: Board): GameJson["board"] {
  return { width: board.width, height: board.height, cells: rowsOf(board) };
}

/**
 * @param at - Milliseconds since 1970.
 * @returns The moment as the API shows it.
 */
export function timeJson(at: number): string {
  return new Date(at).toISOString();
}

function playerJson(game: Game, seat: Seat): GameJson["players"][Seat] {
  const player = game.players[seat];
  const { color, control, level, playerId, joined } = player;
  return { seat, name: nameOf(player, seat), color, control, level, player: playerId, joined };
}

function lastMoveJson({ line, marks, rules, position }: Game): GameJson["lastMove"] {
  const last = line.at(-1);
  if (!last || !marks) return null;
  const { width } = position.board;
  return {
    seat: last.seat,
    move: rules.notation.spell(last.move),
    cell: marks.placed === null ? null : cellAt(marks.placed, width),
    flipped: marks.flipped?.map((index) => cellAt(index, width)),
    announcements: last.happenings?.map(({ announcement }) => announcement) ?? [],
  };
}

function clockJson(game: Game, clock: WallTimes): GameJson["clock"] {
  if (!game.clock) return null;
  const { settings, remainingMs, started } = game.clock;
  const due = clock.wallTimeOf(deadlineAt(game));
  const deadline = due === null ? null : timeJson(due);
  return "perMove" in settings
    ? { perMove: settings.perMove, remainingMs, started, deadline }
    : { initial: settings.initial, increment: settings.increment, remainingMs, started, deadline };
}
