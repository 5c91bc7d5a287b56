import { emptyBoard, opponentOf } from "../../../src/engine/board.ts";
import { readPosition } from "../../../src/engine/opening.ts";
import { pick } from "../../../src/engine/random.ts";
import { assertAccepted, Refusal } from "../../../src/engine/refusal.ts";
import { othelloSearcher } from "../../../src/search/othello/searcher.ts";
import { rulesOf } from "../support.ts";

export const rules = rulesOf("othello");
export const searcher = othelloSearcher(rules);
export const UNLIMITED = { timeMs: Number.POSITIVE_INFINITY, interrupted: () => false };

/** Reads 64 cells, a space and the mover. */
export function positionOf(text) {
  return assertAccepted(
    readPosition(rules, { rows: text.slice(0, 64), turn: text[65] === "X" ? 0 : 1 }),
  );
}

export function emptiesOf(position) {
  return position.board.cells.filter((piece) => piece === null).length;
}

/** The unfinished positions of a random game. */
export function randomGame(random) {
  const positions = [];
  for (let position = rules.start; !position.result; ) {
    positions.push(position);
    position = rules.play(position, pick(rules.legalMoves(position), random)).position;
  }
  return positions;
}

/** A position that no game reaches: discs anywhere, and often far more of one colour. */
export function scattered(empties, random) {
  for (;;) {
    const blackShare = random();
    const cells = emptyBoard(8, 8).cells.map(() => (random() < blackShare ? 0 : 1));
    for (let left = empties; left > 0; ) {
      const square = Math.floor(random() * 64);
      if (cells[square] !== null) left--;
      cells[square] = null;
    }
    const position = rules.setUp({ width: 8, height: 8, cells }, pick([0, 1], random));
    if (!(position instanceof Refusal) && !position.result) return position;
  }
}

export function finalLead({ result }, seat) {
  return result.score[seat] - result.score[opponentOf(seat)];
}

/** A move's exact score, by plain alpha-beta over the rules. */
export function moveScore(position, move, alpha = -65, beta = 65) {
  const next = rules.play(position, move).position;
  if (next.result) return finalLead(next, position.turn);
  let worst = beta;
  for (const reply of rules.legalMoves(next)) {
    worst = Math.min(worst, 0 - moveScore(next, reply, -worst, -alpha));
    if (worst <= alpha) break;
  }
  return worst;
}

/** Plays a line, and throws if a move of it is illegal. */
export function playLine(start, line) {
  return line.reduce((position, move) => {
    if (!rules.legalMoves(position).includes(move)) throw new Error(`Illegal move ${move}`);
    return rules.play(position, move).position;
  }, start);
}
