// Judges the moves of a game, from the last to the first: what was proven about a late position
// is still in the searcher's tables when it comes to the one before.
import type { Seat } from "../engine/board.ts";
import type { Game } from "../engine/game/game.ts";
import { startOf, stepsOf } from "../engine/game/history.ts";
import type { Position, Rules } from "../engine/rules.ts";
import { boundsOf } from "./generic/scores.ts";
import { steadyNow } from "./pool/task.ts";
import { advantageOf } from "./registry.ts";
import type { Analysis, ScoredMove } from "./searcher.ts";

/** While positions are still being proven, the next may have this much of the time that is left. */
const PROVING_SHARE = 0.25;
/** Without a proof, a move is a mistake if it seems to give away this much advantage. */
const MISTAKE_DROP = 0.4;

/** Searches one position until a time by `steadyNow`. */
type Analyse = (position: Position, deadline: number, all: boolean) => Promise<Analysis>;

/** What a position or a move is worth to the mover. */
type Worth = Omit<ScoredMove, "move">;

/** A verdict on one move. */
interface Judgement {
  readonly seat: Seat;
  readonly played: ScoredMove;
  readonly best: ScoredMove;
  /** It changed the result, or seems to have given much away. */
  readonly mistake: boolean;
  /** It is proven to have turned a win into less, or a draw into a loss. */
  readonly changedResult: boolean;
}

/** A game, judged. */
export interface Review {
  /** One for each move and pass, in order. */
  readonly judgements: readonly Judgement[];
  /** The score of each position for the side on turn, from the start to the end. */
  readonly standings: readonly { readonly position: Position; readonly score: number }[];
}

/**
 * @param game - Any game.
 * @param deadline - When the review is due, by `steadyNow`.
 * @param analyse - Does the searching.
 * @returns The review.
 */
export async function review(game: Game, deadline: number, analyse: Analyse): Promise<Review> {
  const { rules, line, position: end } = game;
  const positions = [startOf(game), ...stepsOf(game).map((step) => step.position)];
  let isProving = true;
  const search = async (ply: number, all: boolean): Promise<Analysis> => {
    const now = steadyNow();
    const share = Math.max(1 / (ply + 1), isProving ? PROVING_SHARE : 0);
    const found = await analyse(positions[ply] as Position, now + (deadline - now) * share, all);
    isProving &&= isProven(rules, found);
    return found;
  };

  let next: Worth = end.result
    ? { score: boundsOf(rules, end).lower, exact: true }
    : await search(line.length, false);
  const judgements: Judgement[] = [];
  const standings = [{ position: end, score: next.score }];
  for (const [ply, { seat, move }] of [...line.entries()].reverse()) {
    const position = positions[ply] as Position;
    const hindsight = { move, score: 0 - next.score, exact: next.exact };
    // Where chance follows a move, the next position shows the mover's luck and not their choice.
    const isForced = !rules.roll && rules.legalMoves(position).length === 1;
    const [played, best] = isForced
      ? [hindsight, hindsight]
      : compare(hindsight, await search(ply, rules.roll !== undefined));
    next = best;
    judgements.unshift(judge(rules, seat, played, best));
    standings.unshift({ position, score: next.score });
  }
  return { judgements, standings };
}

/** Squares two searches' findings, so that the move played never seems better than the best. */
function compare(hindsight: ScoredMove, found: Analysis): [played: ScoredMove, best: ScoredMove] {
  const { move } = hindsight;
  const best = { move: found.best, score: found.score, exact: found.exact };
  if (move === best.move) return [best, best];
  const played = found.moves?.find((other) => other.move === move) ?? hindsight;
  if (played.score < best.score) return [played, best];
  if (!best.exact) return [played, { ...played, exact: false }];
  return played.exact ? [played, played] : [{ ...played, score: best.score }, best];
}

function judge(rules: Rules, seat: Seat, played: ScoredMove, best: ScoredMove): Judgement {
  const isCertain = isProven(rules, best) && isProven(rules, played);
  const changedResult = isCertain && Math.sign(played.score) < Math.sign(best.score);
  const drop = advantageOf(rules, best.score) - advantageOf(rules, played.score);
  return {
    seat,
    played,
    best,
    changedResult,
    mistake: isCertain ? changedResult : drop >= MISTAKE_DROP,
  };
}

/** Whether win, draw or loss is certain, even if the margin is not. */
function isProven(rules: Rules, { score, exact }: Worth): boolean {
  return exact || Math.abs(advantageOf(rules, score)) === 1;
}
