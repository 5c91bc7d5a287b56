// The captions and markers that ASCII and SVG boards share.

import type { Seat } from "../engine/board.ts";
import { type Game, turnOf } from "../engine/game/game.ts";
import { columnLetter } from "../engine/notation.ts";
import { nameOf } from "../engine/players.ts";
import { mustPass, PASS, type Result } from "../engine/rules.ts";
import { drawingOf } from "./drawings.ts";

/** Returns the label above each column, as moves name it. */
export function columnLabels({ rules, position }: Game): string[] {
  return Array.from({ length: position.board.width }, (_, column) =>
    rules.notation.unit === "square" ? columnLetter(column) : String(column + 1),
  );
}

/** Returns the cells that the mover can name as a move; none where moves name columns. */
export function playableCells(game: Game): number[] {
  const { rules, position } = game;
  return rules.notation.unit === "square" && turnOf(game) !== null
    ? rules.legalMoves(position)
    : [];
}

/** Returns lines that tell the last move, any announcement or offer, and who moves or who won. */
export function caption(game: Game): string[] {
  const { players } = game;
  // A player who holds both seats has their username on both.
  const isAmbiguous =
    players[0].username !== undefined && nameOf(players[0], 0) === nameOf(players[1], 1);
  const name = (seat: Seat): string =>
    nameOf(players[seat], seat) + (isAmbiguous ? ` (${players[seat].color})` : "");
  const lines: string[] = [];
  const last = game.line.at(-1);
  if (last) {
    const { unit } = game.rules.notation;
    const place = `${unit === "column" ? "column " : ""}${game.rules.notation.spell(last.move)}`;
    lines.push(`${name(last.seat)} ${last.move === PASS ? "passed" : `played ${place}`}.`);
    lines.push(...(last.happenings ?? []).map(({ announcement }) => announcement));
  }
  if (game.offer) lines.push(`${name(game.offer.by)} asks for a ${game.offer.type}.`);

  const turn = turnOf(game);
  if (game.result) lines.push(describeResult(game, game.result, name));
  else if (turn === null) lines.push("Waiting for a player to join.");
  else if (mustPass(game)) lines.push(`${name(turn)} must pass.`);
  else lines.push(`${name(turn)} to move.`);
  if (game.ruling) {
    const { winner, score } = game.ruling;
    const counted = winner === null ? "a draw" : `a win for ${name(winner)}`;
    lines.push(`By a ruling, it counts as ${counted}${score ? `, ${score.join("-")}` : ""}.`);
  }
  return lines;
}

/**
 * Describes how a game ended, in one sentence.
 * @param name - Gives the name to use for a seat.
 */
export function describeResult(game: Game, result: Result, name: (seat: Seat) => string): string {
  const { winner, reason } = result;
  if (reason === "aborted")
    return game.players.every(({ joined }) => joined)
      ? "Aborted: a player did not turn up."
      : "Aborted before it began.";
  if (reason === "adjudication")
    return `${winner === null ? "A draw" : `${name(winner)} wins`} by a ruling.`;
  if (reason === "agreement") return "A draw by agreement.";
  if (reason === "resignation" && winner !== null) return `${name(winner)} wins by resignation.`;
  if (reason === "timeout" && winner !== null) return `${name(winner)} wins on time.`;
  return drawingOf(game).describeEnding(result, name);
}
