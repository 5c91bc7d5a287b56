import type { Seat } from "../../engine/board.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";

/**
 * Looks two plies ahead, ignoring random events.
 * @param position - Unfinished.
 * @returns The moves that win at once; failing those, the ones that leave the opponent the fewest
 *   ways to do so.
 */
export function sensibleMoves(rules: Rules, position: Position): Move[] {
  const winning = winningMoves(rules, position);
  if (winning.length > 0) return winning;
  const moves = rules.legalMoves(position);
  const dangers = moves.map((move) =>
    danger(rules, position.turn, rules.play(position, move).position),
  );
  const least = Math.min(...dangers);
  return moves.filter((_, index) => dangers[index] === least);
}

/** Returns the moves with which the mover wins at once. */
export function winningMoves(rules: Rules, position: Position): Move[] {
  return rules
    .legalMoves(position)
    .filter((move) => rules.play(position, move).position.result?.winner === position.turn);
}

function danger(rules: Rules, mover: Seat, after: Position): number {
  const isLost = after.result && after.result.winner !== null && after.result.winner !== mover;
  return isLost ? Infinity : winningMoves(rules, after).length;
}
