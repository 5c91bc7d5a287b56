// Judges the moves of a game, from the last to the first: what was proven about a late position
// is still in the searcher's tables when it comes to the one before.
import { opponentOf, type Seat } from "../../engine/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { stepsOf } from "../../engine/game/history.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import { equivalentMoves } from "../equivalent-moves.ts";
import { boundsOf } from "../generic/scores.ts";
import type { Analysis, ScoredMove } from "../searcher.ts";
import { assess, type Comparison, isAtLeast, isProven } from "./grades.ts";
import { type Judgement, type Verdict, verdictOf } from "./verdict.ts";

/** While positions are still being proven, the next may have this much of the time that is left. */
const PROVING_SHARE = 0.25;
const MAX_LINE_PLIES = 10;
/** A proof can leave a line shorter than this, which teaches nothing. It is then guessed on. */
const MIN_LINE_PLIES = 4;
/** The part of the time that is kept for those guesses. */
const LINES_SHARE = 0.03;
const LINE_GUESS_MS = 30;

/** Searches one position until a deadline on the review's clock. */
type Analyse = (position: Position, deadline: number, all: boolean) => Promise<Analysis>;

/** What a position or a move is worth to the mover. */
type Evaluation = Omit<ScoredMove, "move">;

/** The evaluation of every move and position of a game. */
export interface Review extends Verdict {
  /** The score of each position for the side on turn, from the start to the end. */
  readonly standings: readonly { readonly position: Position; readonly score: number }[];
}

/**
 * Scores every move of a game and grades it.
 * @param deadline - When the review is due, by `now`.
 * @param now - Reads a monotonic clock, in milliseconds.
 */
export async function review(
  game: Game,
  deadline: number,
  analyse: Analyse,
  now: () => number,
): Promise<Review> {
  const { rules, line, position: end } = game;
  const positions = [game.start, ...stepsOf(game).map((step) => step.position)];
  const scoresDue = deadline - Math.max(0, deadline - now()) * LINES_SHARE;
  const findings = await searchBackwards(rules, positions, scoresDue, analyse, now);

  let next: Evaluation = findings.at(-1) ?? { score: boundsOf(rules, end).lower, exact: true };
  const judgements: Judgement[] = [];
  let nextLine = findings.at(-1)?.line ?? [];
  const standings = [{ position: end, score: next.score }];
  for (const [ply, { seat, move }] of [...line.entries()].reverse()) {
    const found = findings[ply];
    const hindsight = { move, score: 0 - next.score, exact: next.exact };
    const played = found?.moves?.find((other) => other.move === move) ?? hindsight;
    const position = positions[ply] as Position;
    const comparison = found ? reconcile(rules, position, played, found) : { played, best: played };
    nextLine = lineOf(rules, comparison.best.move, found, move, nextLine);
    judgements.unshift({
      ply: ply + 1,
      seat,
      isForced: rules.legalMoves(position).length === 1,
      line: nextLine,
      ...comparison,
      ...assess(rules, comparison),
    });
    next = comparison.best;
    standings.unshift({ position, score: next.score });
  }
  const verdict = verdictOf(judgements, loserOf(end, standings.at(-1)?.score ?? 0));
  const withLines = await lengthenLines(
    rules,
    verdict.judgements,
    positions,
    deadline,
    analyse,
    now,
  );
  return { ...verdict, judgements: withLines, standings };
}

async function lengthenLines(
  rules: Rules,
  judgements: readonly Judgement[],
  positions: readonly Position[],
  deadline: number,
  analyse: Analyse,
  now: () => number,
): Promise<Judgement[]> {
  const lengthened = [...judgements];
  const short = judgements.filter(
    ({ grade, line }) =>
      isAtLeast(grade, "inaccuracy") && line.length < MIN_LINE_PLIES && !rules.roll,
  );
  for (const judgement of short) {
    const { ply, line } = judgement;
    const end = line.reduce(
      (at, move) => rules.play(at, move).position,
      positions[ply - 1] as Position,
    );
    if (end.result || now() >= deadline) continue;
    const found = await analyse(end, Math.min(deadline, now() + LINE_GUESS_MS), false);
    lengthened[ply - 1] = { ...judgement, line: [...line, ...found.line].slice(0, MAX_LINE_PLIES) };
  }
  return lengthened;
}

/** A player who resigns or runs out of time may have stood better, so this asks the board. */
function loserOf({ turn }: Position, moversScore: number): Seat | null {
  if (moversScore === 0) return null;
  return moversScore < 0 ? turn : opponentOf(turn);
}

function lineOf(
  rules: Rules,
  best: Move,
  found: Analysis | null | undefined,
  played: Move,
  lineAfterPlayed: readonly Move[],
): Move[] {
  if (found?.best === best) return found.line.slice(0, MAX_LINE_PLIES);
  // After a random event, the later line is for a board that the move alone does not lead to.
  const rest = best === played && !rules.roll ? lineAfterPlayed : [];
  return [best, ...rest].slice(0, MAX_LINE_PLIES);
}

/** Gives null for a position whose score follows from the next, or that ends the game. */
async function searchBackwards(
  rules: Rules,
  positions: readonly Position[],
  deadline: number,
  analyse: Analyse,
  now: () => number,
): Promise<(Analysis | null)[]> {
  // With random events, the next position's score includes luck, so every move is scored here.
  const all = rules.roll !== undefined;
  const searchAt = async (ply: number, due: number): Promise<Analysis | null> => {
    const position = positions[ply] as Position;
    const isForced = !all && ply < positions.length - 1 && rules.legalMoves(position).length === 1;
    return position.result || isForced ? null : analyse(position, due, all);
  };

  const findings: (Analysis | null)[] = [];
  let isProving = !all;
  let left = positions.length;
  for (; left > 0 && now() < deadline; left--) {
    const startedAt = now();
    const share = Math.max(1 / left, isProving ? PROVING_SHARE : 0);
    const found = await searchAt(left - 1, startedAt + (deadline - startedAt) * share);
    if (found && !isProven(rules, found)) isProving = false;
    findings.unshift(found);
  }
  // Overdue positions get a minimal search each, queued together to wait for a thread only once.
  const overdue = Array.from({ length: left }, (_, ply) => searchAt(ply, deadline));
  return [...(await Promise.all(overdue)), ...findings];
}

/** Reconciles two searches' results, so that the move played never seems better than the best. */
function reconcile(
  rules: Rules,
  position: Position,
  played: ScoredMove,
  found: Analysis,
): Comparison {
  const firstOf = equivalentMoves(rules, position);
  const isAsGood = firstOf.get(played.move) === firstOf.get(found.best);
  const best = {
    move: isAsGood ? played.move : found.best,
    score: found.score,
    exact: found.exact,
  };
  const isNewlyProven = !best.exact && isProven(rules, played) && played.score > best.score;
  if (played.move === best.move && !isNewlyProven) return { played: best, best };
  if (played.score < best.score) return { played, best };
  if (!best.exact) return { played, best: { ...played, exact: false } };
  return played.exact
    ? { played, best: played }
    : { played: { ...played, score: best.score }, best };
}
