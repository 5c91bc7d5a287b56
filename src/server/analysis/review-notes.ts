// What the rules and a game's ending add to its review. These need no search, and so are not stored.
import { opponentOf } from "../../engine/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { stepsOf } from "../../engine/game/history.ts";
import { assertAccepted } from "../../engine/refusal.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import { LEVEL_MARGIN } from "../../search/review/grades.ts";
import type { ReviewedMove, ReviewJson } from "./schemas/review.ts";

/** A move that makes two threats, the block of one, and the win by the other. */
const FORK_PLIES = 3;

/** @returns The review with its forced moves, its oversights and any early loss. */
export function withNotes(game: Game, review: ReviewJson): ReviewJson {
  const { rules, start } = game;
  const positions = [start, ...stepsOf(game).map(({ position }) => position)];
  const earlyLoss = earlyLossOf(game, review);
  return {
    ...review,
    // No move decided a game that its loser gave up without being behind.
    turningPoint: earlyLoss && earlyLoss.standing !== "behind" ? null : review.turningPoint,
    earlyLoss,
    moves: review.moves.map((judged, ply) => {
      const position = positions[ply] as Position;
      const forced = rules.legalMoves(position).length === 1 || undefined;
      return {
        ...judged,
        forced,
        oversight: oversightOf(rules, position, judged, review.moves[ply + 1]),
      };
    }),
  };
}

function earlyLossOf({ result }: Game, { advantage, moves }: ReviewJson): ReviewJson["earlyLoss"] {
  if (!result || result.winner === null) return undefined;
  const { winner, reason } = result;
  if (reason !== "resignation" && reason !== "timeout") return undefined;
  const lead = (advantage.at(-1) ?? 0) * (winner === 0 ? -1 : 1);
  const margin = moves.at(-1)?.exact ? 0 : LEVEL_MARGIN;
  const standing = lead > margin ? "ahead" : lead < -margin ? "behind" : "level";
  return { seat: opponentOf(winner), reason, standing };
}

/**
 * Only a game without a score is won by a single move.
 * @param reply - The next move of the game, if there was one.
 */
function oversightOf(
  rules: Rules,
  position: Position,
  judged: ReviewedMove,
  reply: ReviewedMove | undefined,
): ReviewedMove["oversight"] {
  if (rules.score || judged.grade === "best") return undefined;
  const read = (move: string): Move => assertAccepted(rules.notation.read(move));
  const [played, best] = [read(judged.move), read(judged.best)];
  const wins = (at: Position, move: Move): boolean =>
    rules.play(at, move).position.result?.winner === at.turn;
  const canWin = (at: Position): boolean => rules.legalMoves(at).some((move) => wins(at, move));
  const allowsWin = (move: Move): boolean => canWin(rules.play(position, move).position);

  if (wins(position, best)) return "missed-win";
  if (allowsWin(best)) return undefined;
  const opponent = opponentOf(position.turn);
  if (allowsWin(played))
    return canWin({ ...position, turn: opponent }) ? "missed-block" : "allowed-win";
  if (!reply?.exact || rules.roll || reply.line.length !== FORK_PLIES) return undefined;
  const end = [played, ...reply.line.map(read)].reduce(
    (at, move) => rules.play(at, move).position,
    position,
  );
  return end.result?.winner === opponent ? "allowed-fork" : undefined;
}
