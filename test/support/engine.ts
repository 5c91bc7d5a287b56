import type { NewGame } from "../../src/engine/game/create.ts";
import { createGame } from "../../src/engine/game/create.ts";
import { replay } from "../../src/engine/game/evolve.ts";
import type { Game } from "../../src/engine/game/game.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import { PASS, type Position, type Rules } from "../../src/engine/rules.ts";

/** Games of the kinds that programs get wrong. Forced passes are left out. */
export const OTHELLO = {
  shortest: "e6f4e3f6g5d6e7f5c5",
  blackMustPass: "d3c3b3b2f5a3a1c1",
  fourteenPasses:
    "c4c3d3c5b3f4b5b4a5a3c6d6f3c2d1e6d2b6g4e2e3f2e1f1g1f5g6a6a7a2c7d7d8e7e8f7f6f8g8g5h4b1b2a1c1a4a8b7b8c8h8g7h7h6h5h3h1g2",
  drawWithEmpties:
    "f5d6c6f4e6g5e3f6g3c5g4e2f3h4h3g6e1d3f7d2b5f1f2d1c1b1c2d7c7g1h5b3c8a5c4e7c3d8e8b6b4a4a7f8a2a6a3h7b7b8g7h8g8h6a8h2g2b2",
};

export function newGame(request: NewGame) {
  return replay("id", assertAccepted(createGame(request, "creator", { at: 0, clockAt: 0 })));
}

/** Counts the ways to play `depth` plies. A pass is a ply, and a finished game is one leaf. */
export function perft(rules: Rules, position: Position, depth: number): number {
  if (depth === 0 || position.result) return 1;
  return rules
    .legalMoves(position)
    .reduce((sum, move) => sum + perft(rules, rules.play(position, move).position, depth - 1), 0);
}

/** Counts the distinct positions at each ply, from 0 to `lastPly`. */
export function positionsByPly(rules: Rules, lastPly: number): number[] {
  let level = [rules.start];
  const counts = [1];
  for (let ply = 1; ply <= lastPly; ply++) {
    const next = new Map<string, Position>();
    for (const position of level) {
      for (const move of rules.legalMoves(position)) {
        const child = rules.play(position, move).position;
        next.set(child.board.cells.join(), child);
      }
    }
    level = [...next.values()];
    counts.push(level.length);
  }
  return counts;
}

export const passesIn = (game: Game) => game.line.filter(({ move }) => move === PASS);
