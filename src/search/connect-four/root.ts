import type { Random } from "../../engine/random.ts";
import type { Move } from "../../engine/rules.ts";
import { type Bounds, clamp } from "../bounds.ts";
import { GUESS_STEPS } from "../searcher.ts";
import type { Bitboard } from "./bitboard.ts";
import type { Book } from "./book.ts";
import type { ConnectFourKernel, Drop } from "./kernel.ts";
import { negated, winLeaving } from "./scores.ts";

/** A legal move, with what is proven and what is guessed about its worth to the mover. */
export interface Candidate extends Drop, Bounds {
  /** In the evaluation's units. */
  guess: number;
}

/** The lead, in the evaluation's units, that is reported as half of a win. */
const HALF_WIN_LEAD = 100;

/** Returns a move's proven score, or else a guess between -1 and 1 kept within its bounds. */
export function estimate(candidate: Candidate): number {
  const share = candidate.guess / (Math.abs(candidate.guess) + HALF_WIN_LEAD);
  // Adding 0 turns -0 into 0.
  return clamp(Math.trunc(share * GUESS_STEPS) / GUESS_STEPS + 0, candidate);
}

/**
 * The moves of one position, and all that searches have found out about them. Every search can be
 * cut short by the engine's budget, and what it had found by then stands.
 */
export class RootMoves {
  /** In the order in which the solver tries them. */
  readonly candidates: Candidate[];
  /** The plies of the deepest lookahead that finished. */
  depth = 0;
  readonly #engine: ConnectFourKernel;
  /** What the book says that the best move reaches. */
  readonly #leastScore: number;

  /**
   * @param engine - Set to the board's size.
   * @param board - An unfinished position.
   * @param book - Supplies bounds, if given.
   * @param distinct - The moves to search; by default all. Any other must be the mirror image of one.
   */
  constructor(engine: ConnectFourKernel, board: Bitboard, book?: Book, distinct?: readonly Move[]) {
    this.#engine = engine;
    const entry = book?.deduce(board);
    this.#leastScore = entry?.lower ?? -Infinity;
    const drops = engine.drops(board).filter(({ move }) => distinct?.includes(move) ?? true);
    this.candidates = drops.map((drop) => {
      // Every field is written out: spreads cost as much as solving an easy position.
      const { move, after, wins } = drop;
      const { lower, upper } = boundsBeforeSearch(drop);
      const candidate = { move, after, wins, lower, upper, guess: 0 };
      const reply = book?.deduce(drop.after);
      if (reply) tighten(candidate, { lower: negated(reply.upper), upper: negated(reply.lower) });
      if (entry) tighten(candidate, { lower: -Infinity, upper: entry.upper });
      if (entry?.moves.includes(drop.move)) {
        const keepsOutcome = entry.lower >= 0 ? Math.sign(entry.lower) : -Infinity;
        tighten(candidate, { lower: keepsOutcome, upper: Infinity });
      }
      return candidate;
    });
  }

  /** The bounds of the position's score. */
  get bounds(): Bounds {
    return boundsOfBest(this.candidates);
  }

  /** The move that seems best. Once the score is proven, it is one that reaches it. */
  get best(): Candidate {
    return this.candidates.reduce((best, other) => (byBestFirst(other, best) < 0 ? other : best));
  }

  /** Looks ahead one ply further at a time, and puts the most promising moves first. */
  deepen(maxDepth: number): void {
    const { forcedWin } = this.#engine;
    while (this.depth < maxDepth) {
      const open = this.candidates.filter(({ lower, upper }) => lower < upper);
      if (open.every(({ after }) => after.empties < this.depth)) return;
      const guesses = new Map<Candidate, number>();
      for (const candidate of open) {
        const reply = this.#engine.lookAhead(candidate.after, this.depth);
        if (reply === null) return;
        guesses.set(candidate, -reply);
      }
      for (const [candidate, guess] of guesses) {
        candidate.guess = guess;
        if (guess > forcedWin) tighten(candidate, { lower: guess - forcedWin, upper: Infinity });
        if (guess < -forcedWin) tighten(candidate, { lower: -Infinity, upper: guess + forcedWin });
      }
      this.candidates.sort(byGuess);
      this.depth++;
    }
  }

  /**
   * Raises each guess at random, and orders the moves anew.
   * @param noise - The most to add, in the evaluation's units.
   */
  blur(noise: number, random: Random): void {
    for (const candidate of this.candidates) candidate.guess += noise * random();
    this.candidates.sort(byGuess);
  }

  /**
   * Proves the score of the best of some moves.
   * @param precision - `OUTCOME` or `EXACT`.
   * @param rivals - Those moves; by default all.
   * @returns Whether it finished.
   */
  solve(precision: Bounds, rivals: readonly Candidate[] = this.candidates): boolean {
    for (;;) {
      this.#creditLastHope(precision);
      const bounds = boundsOfBest(rivals);
      const lower = clamp(bounds.lower, precision);
      const upper = clamp(bounds.upper, precision);
      if (lower === upper) return true;
      if (!this.#test(rivals, nextTarget(lower, upper))) return false;
    }
  }

  /**
   * Proves the score of every move. The worst come first: they are cheap, they fill the table for
   * the others, and the book may then settle the best.
   * @returns Whether it finished.
   */
  solveEach(precision: Bounds): boolean {
    return this.candidates.toReversed().every((candidate) => this.solve(precision, [candidate]));
  }

  /** If only one move may still reach the book's score, it does. */
  #creditLastHope(precision: Bounds): void {
    if (this.#leastScore === -Infinity) return;
    const lower = Math.min(this.#leastScore, precision.upper);
    const [hope, another] = this.candidates.filter(({ upper }) => upper >= lower);
    if (hope && !another) hope.lower = Math.max(hope.lower, lower);
  }

  /** Finds one move that reaches `target`, or shows that none does. False if it was cut short. */
  #test(rivals: readonly Candidate[], target: number): boolean {
    for (const candidate of rivals) {
      if (candidate.upper < target) continue;
      const reply = this.#engine.prove(candidate.after, 1 - target);
      if (reply === null) return false;
      if (-reply >= target) {
        candidate.lower = negated(reply);
        break;
      }
      candidate.upper = negated(reply);
    }
    return true;
  }
}

/**
 * Orders moves best first. Of two that seem equal, the one with more proven comes first.
 * @returns Less than 0 if `a` is better.
 */
export function byBestFirst(a: Candidate, b: Candidate): number {
  return estimate(b) - estimate(a) || b.lower - a.lower || byGuess(a, b);
}

function byGuess(a: Candidate, b: Candidate): number {
  return b.guess - a.guess;
}

function boundsBeforeSearch({ wins, after: { empties } }: Drop): Bounds {
  if (wins) return { lower: winLeaving(empties), upper: winLeaving(empties) };
  return { lower: negated(winLeaving(empties - 1)), upper: winLeaving(empties - 2) };
}

function boundsOfBest(rivals: readonly Candidate[]): Bounds {
  const best = { lower: -Infinity, upper: -Infinity };
  for (const { lower, upper } of rivals) {
    best.lower = Math.max(best.lower, lower);
    best.upper = Math.max(best.upper, upper);
  }
  return best;
}

function tighten(bounds: Bounds, { lower, upper }: Bounds): void {
  bounds.lower = Math.max(bounds.lower, lower);
  bounds.upper = Math.min(bounds.upper, upper);
}

/** Works outwards from a draw, so that the outcome is known first. */
function nextTarget(lower: number, upper: number): number {
  return clamp(1, { lower: lower + 1, upper });
}
