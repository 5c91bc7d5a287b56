import type { Move, Position, Rules } from "../../engine/rules.ts";
import type { Bounds } from "../bounds.ts";
import type { BudgetMeter } from "./meter.ts";
import { boundsOf } from "./scores.ts";

/** About 30 MB. A full table is emptied. */
const MAX_TABLE_ENTRIES = 200_000;
/** At two bits a cell, this many fill one character of a key. */
const CELLS_PER_CHARACTER = 8;

interface Child {
  readonly move: Move;
  readonly after: Position;
  readonly replies: number;
}

/** Finds exact scores by alpha-beta search with null windows, for any rules without chance. */
export class Solver {
  readonly #rules: Rules;
  readonly #meter: BudgetMeter;
  readonly #table = new Map<string, Bounds>();
  /** How often each move has refuted another. */
  readonly #history = new Map<Move, number>();

  constructor(rules: Rules, meter: BudgetMeter) {
    this.#rules = rules;
    this.#meter = meter;
  }

  /** Returns a position's exact score for the mover, or null if the search was cut short. */
  scoreOf(position: Position): number | null {
    let { lower, upper } = boundsOf(this.#rules, position);
    for (let round = 0; lower < upper; round++) {
      // A margin is looked for near a draw. A win in few moves is cheap to test, so those go first.
      const extreme = round % 2 === 0 ? upper : lower + 1;
      const target = this.#rules.score ? Math.min(Math.max(1, lower + 1), upper) : extreme;
      const bound = this.#test(position, target);
      if (bound === null) return null;
      if (bound >= target) lower = bound;
      else upper = bound;
    }
    // Adding 0 turns -0 into 0.
    return lower + 0;
  }

  /**
   * Returns best play to the end of the game, or as far as there was time to follow it.
   * @param score - What `scoreOf` gave for it.
   * @param firstMoves - The moves that the line may start with; by default any.
   */
  lineOf(start: Position, score: number, firstMoves?: readonly Move[]): Move[] {
    const next = this.#children(start)
      .filter(({ move }) => firstMoves?.includes(move) ?? true)
      .find(({ after }) => (this.#test(after, 1 - score) ?? Infinity) <= -score);
    return next ? [next.move, ...this.lineOf(next.after, -score)] : [];
  }

  /** Gives a lower bound that is at least `target` or an upper bound below it; null if stopped. */
  #test(position: Position, target: number): number | null {
    const key = keyOf(position);
    const bounds = this.#table.get(key) ?? boundsOf(this.#rules, position);
    if (bounds.lower >= target) return bounds.lower;
    if (bounds.upper < target) return bounds.upper;
    if (this.#meter.spent) return null;

    let best = -Infinity;
    for (const { move, after } of this.#children(position)) {
      const reply = this.#test(after, 1 - target);
      if (reply === null) return null;
      best = Math.max(best, -reply);
      if (best < target) continue;
      this.#history.set(move, (this.#history.get(move) ?? 0) + 1);
      break;
    }
    if (best >= target) bounds.lower = best;
    else bounds.upper = best;
    if (this.#table.size >= MAX_TABLE_ENTRIES) this.#table.clear();
    this.#table.set(key, bounds);
    return best;
  }

  /** Moves that end the game come first, and then those that leave few replies. */
  #children(position: Position): Child[] {
    const rules = this.#rules;
    const children = rules.legalMoves(position).map((move) => {
      const after = rules.play(position, move).position;
      return { move, after, replies: rules.legalMoves(after).length };
    });
    this.#meter.nodes += children.length;
    const refutations = ({ move }: Child): number => this.#history.get(move) ?? 0;
    return children.sort((a, b) => a.replies - b.replies || refutations(b) - refutations(a));
  }
}

function keyOf({ board: { cells }, turn }: Position): string {
  const codes: number[] = [turn];
  for (let start = 0; start < cells.length; start += CELLS_PER_CHARACTER) {
    let code = 0;
    for (let cell = start; cell < start + CELLS_PER_CHARACTER; cell++) {
      code = code * 4 + (cells[cell] ?? 2);
    }
    codes.push(code);
  }
  return String.fromCharCode(...codes);
}
