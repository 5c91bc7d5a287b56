import type { Move, Position, Rules } from "../engine/rules.ts";
import { cellMapsOf } from "../engine/symmetry.ts";

/** For each rule set, its symmetry's transforms but the identity. Most positions are analysed faster than these are made. */
const turningsByRules = new WeakMap<Rules, number[][]>();

/**
 * On a symmetrical board, some moves are images of each other, and so are worth the same.
 * @returns For each legal move, the first of the legal moves that are equivalent to it.
 */
export function equivalentMoves(rules: Rules, position: Position): Map<Move, Move> {
  const { cells } = position.board;
  const turnings = turningsOf(rules).filter((map) =>
    map.every((from, to) => cells[from] === cells[to]),
  );
  const moves = rules.legalMoves(position);
  if (turnings.length === 0) return new Map(moves.map((move) => [move, move]));
  const places = moves.map((move) => rules.replay(position, move).placed);
  return new Map(
    moves.map((move, index) => {
      const place = places[index] ?? null;
      const images = [place, ...turnings.map((map) => (place === null ? null : map[place]))];
      return [move, moves[places.findIndex((other) => images.includes(other))] ?? move];
    }),
  );
}

function turningsOf(rules: Rules): number[][] {
  const turnings =
    turningsByRules.get(rules) ?? cellMapsOf(rules.start.board, rules.symmetry).slice(1);
  turningsByRules.set(rules, turnings);
  return turnings;
}
