// The way back from a game as the API shows it to one that the rules can play on.
import { z } from "zod";
import { SEATS } from "../../engine/board.ts";
import { writeBoard } from "../../engine/board-text.ts";
import { createGame } from "../../engine/game/create.ts";
import { replay } from "../../engine/game/evolve.ts";
import type { Game } from "../../engine/game/game.ts";
import { LOCAL_ID, localMoment } from "../../engine/local-game.ts";
import type { OpeningText } from "../../engine/opening.ts";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";

const seat = z.literal(SEATS);

/** The fields of a shown game that say where play stands. */
export const shownGameSchema = z.object({
  kind: z.string(),
  rules: z.unknown().optional(),
  board: z.object({ cells: z.array(z.array(seat.nullable())) }).optional(),
  turn: seat.nullish(),
  moves: z.array(z.string()).optional(),
});

/**
 * The API does not show where a game began, so one that its moves do not explain begins at its present board.
 * @returns A game with the same rules and position.
 */
export function gameFromJson({
  kind,
  rules,
  board,
  turn,
  moves,
}: z.output<typeof shownGameSchema>): OrRefusal<Game> {
  const gameAfter = (opening: OpeningText): OrRefusal<Game> => {
    const log = createGame({ kind, rules, ...opening }, LOCAL_ID, localMoment());
    return log instanceof Refusal ? log : replay(LOCAL_ID, log);
  };
  const replayed = gameAfter({ moves });
  if (!board) return replayed;
  const { cells } = board;
  const rows = writeBoard({
    width: Math.max(cells[0]?.length ?? 0, 1),
    height: cells.length,
    cells: cells.flat(),
  });
  const isExplained =
    !(replayed instanceof Refusal) &&
    String(writeBoard(replayed.position.board)) === String(rows) &&
    replayed.position.turn === (turn ?? replayed.position.turn);
  return isExplained ? replayed : gameAfter({ position: { rows, turn: turn ?? 0 } });
}
