// A plain alpha-beta of fixed depth with the usual hand-made evaluations, as a yardstick. It ignores random events.
import { opponentOf } from "../../src/engine/board.ts";
import type { ConnectFourRules } from "../../src/engine/connect-four/rules.ts";
import { OthelloRules } from "../../src/engine/othello/rules.ts";
import { type Random, shuffled } from "../../src/engine/random.ts";
import type { Move, Position, Rules } from "../../src/engine/rules.ts";
import { outcomeFor } from "../../src/search/generic/scores.ts";

const DEPTH = 4;
const WON = 1_000_000;
/** By the tokens that an open placement lacks, from one. */
const PLACEMENT_WORTHS = [50, 10, 2];
const SQUARE_WORTHS = { corner: 100, diagonal: -50, beside: -20, edge: 10, other: 1 };
const PER_MOVE = 8;

/** Gives a position's worth to its mover. */
type Evaluate = (position: Position) => number;

/** Counts the placements that each side can still complete. */
function openPlacements({ patterns, start: { board } }: ConnectFourRules): Evaluate {
  const placements = patterns.flatMap(({ width, rows }) =>
    [...board.cells.keys()]
      .filter(
        (first) =>
          (first % board.width) + width <= board.width &&
          Math.floor(first / board.width) + rows.length <= board.height,
      )
      .map((first) =>
        rows.flatMap((row, y) =>
          [...Array(width).keys()].flatMap((x) =>
            (row >> x) & 1 ? first + y * board.width + x : [],
          ),
        ),
      ),
  );
  return ({ board: { cells }, turn }) => {
    let worth = 0;
    for (const placement of placements) {
      let mine = 0;
      let theirs = 0;
      for (const cell of placement) {
        if (cells[cell] === turn) mine++;
        else if (cells[cell] !== null) theirs++;
      }
      if (mine > 0 !== theirs > 0)
        worth +=
          (mine > 0 ? 1 : -1) * (PLACEMENT_WORTHS[placement.length - mine - theirs - 1] ?? 1);
    }
    return worth;
  };
}

/** Weighs squares and mobility. In misère a square is a burden, and mobility still an asset. */
function squaresAndMobility(rules: OthelloRules): Evaluate {
  const { size, misere } = rules.settings;
  const worths = rules.start.board.cells.map((_, square) => {
    const [near, far] = [square % size, Math.floor(square / size)]
      .map((at) => Math.min(at, size - 1 - at))
      .sort();
    if (near === 0)
      return far === 0
        ? SQUARE_WORTHS.corner
        : far === 1
          ? SQUARE_WORTHS.beside
          : SQUARE_WORTHS.edge;
    return far === 1 ? SQUARE_WORTHS.diagonal : SQUARE_WORTHS.other;
  });
  return (position) => {
    const { board, turn } = position;
    let held = 0;
    for (const [square, piece] of board.cells.entries())
      if (piece !== null) held += (piece === turn ? 1 : -1) * (worths[square] as number);
    const mobility =
      rules.legalMoves(position).length -
      rules.legalMoves({ ...position, turn: opponentOf(turn) }).length;
    return (misere ? -held : held) + PER_MOVE * mobility;
  };
}

/** @returns A player that takes however long its depth needs. Chance decides between equal moves. */
export function textbookPlayer(rules: Rules): (position: Position, random: Random) => Move {
  const evaluate =
    rules instanceof OthelloRules
      ? squaresAndMobility(rules)
      : openPlacements(rules as ConnectFourRules);
  function negamax(position: Position, depth: number, floor: number, ceiling: number): number {
    if (position.result) return outcomeFor(position.result, position.turn) * (WON + depth);
    if (depth === 0) return evaluate(position);
    let best = floor;
    for (const move of rules.legalMoves(position)) {
      best = Math.max(
        best,
        -negamax(rules.play(position, move).position, depth - 1, -ceiling, -best),
      );
      if (best >= ceiling) break;
    }
    return best;
  }
  return (position, random) => {
    let best = { move: 0, worth: -Infinity };
    for (const move of shuffled(rules.legalMoves(position), random)) {
      const worth = -negamax(
        rules.play(position, move).position,
        DEPTH - 1,
        -Infinity,
        -best.worth,
      );
      if (worth > best.worth) best = { move, worth };
    }
    return best.move;
  };
}
