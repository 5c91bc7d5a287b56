// Monte Carlo tree search with UCT, in which proven wins, draws and losses rise up the tree.
import { pick, type Random, shuffled } from "../../engine/random.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import type { BudgetMeter } from "./meter.ts";
import { outcomeFor } from "./scores.ts";
import { winningMoves } from "./tactics.ts";

/** A move. Its values are for the side that makes it, from -1 for a loss to 1 for a win. */
export interface Branch {
  readonly move: Move;
  visits: number;
  total: number;
  proven: number | null;
  /** The replies, if no random event comes between. Null until they are worth having. */
  replies: Branch[] | null;
}

/** About 50 MB. A full tree grows no further, and its values go on improving. */
const MAX_BRANCHES = 500_000;
const EXPLORATION = 1.2;

/** The search tree of one position. */
export class SearchTree {
  readonly branches: Branch[];
  readonly #rules: Rules;
  readonly #position: Position;
  readonly #meter: BudgetMeter;
  readonly #random: Random;
  #size = 0;
  #visits = 0;

  /**
   * @param position - Unfinished.
   * @param moves - The legal moves to choose among.
   * @param random - Plays the games out, and rolls the search's own random events.
   */
  constructor(rules: Rules, position: Position, moves: Move[], meter: BudgetMeter, random: Random) {
    this.#rules = rules;
    this.#position = position;
    this.#meter = meter;
    this.#random = random;
    this.branches = this.#sprout(position, moves);
  }

  /** The position's outcome for the mover, or null unless it is proven. */
  get proven(): number | null {
    return provenBest(this.branches);
  }

  /**
   * Plays games out until the meter's stage is spent or nothing is left to find.
   * @param all - Whether poor moves matter too: then every other game tries the least tried move.
   */
  grow(all: boolean): void {
    while (!this.#meter.spent && (all || this.proven === null)) {
      const open = this.branches.filter(({ proven }) => proven === null);
      if (open.length === 0) return;
      const branch =
        all && this.#visits % 2 === 0
          ? open.reduce((least, other) => (other.visits < least.visits ? other : least))
          : mostPromising(open, this.#visits);
      this.#visit(branch, this.#position);
      this.#visits++;
    }
  }

  #sprout(position: Position, moves: Move[]): Branch[] {
    this.#size += moves.length;
    return shuffled(moves, this.#random).map((move) => {
      const { result } = this.#play(position, move);
      const proven = result && outcomeFor(result, position.turn);
      return { move, visits: 0, total: 0, proven, replies: null };
    });
  }

  #visit(branch: Branch, before: Position): number {
    const value = branch.proven ?? -this.#valueAfter(branch, this.#play(before, branch.move));
    branch.visits++;
    branch.total += value;
    return value;
  }

  /** One sample of what the position after a move is worth to the side that is then on turn. */
  #valueAfter(branch: Branch, position: Position): number {
    const rules = this.#rules;
    const upset = this.#roll(position);
    if (upset !== position) {
      // The same random outcome is unlikely to recur, so it is not added to the tree.
      return winningMoves(rules, upset).length > 0 ? 1 : this.#playOut(upset);
    }
    if (branch.visits > 0 && this.#size < MAX_BRANCHES) {
      branch.replies ??= this.#sprout(position, rules.legalMoves(position));
    }
    const { replies } = branch;
    if (!replies) return this.#playOut(position);
    const value =
      provenBest(replies) ?? this.#visit(mostPromising(replies, branch.visits), position);
    const proven = rules.roll ? null : provenBest(replies);
    if (proven !== null) branch.proven = 0 - proven;
    return value;
  }

  #playOut(start: Position): number {
    let position = start;
    while (!position.result) {
      const move = pick(this.#rules.legalMoves(position), this.#random);
      position = this.#roll(this.#play(position, move));
    }
    return outcomeFor(position.result, start.turn);
  }

  #play(position: Position, move: Move): Position {
    this.#meter.nodes++;
    return this.#rules.play(position, move).position;
  }

  #roll(position: Position): Position {
    return this.#rules.roll?.(position, this.#random).at(-1)?.position ?? position;
  }
}

/** Returns a move's proven value, or else its playouts' mean, drawn toward 0 while they are few. */
export function worthOf({ proven, total, visits }: Branch): number {
  return proven ?? total / (visits + 1);
}

/**
 * @param branches - The moves of one position; at least one.
 * @returns The one to play: the most tried, unless a proof says better.
 */
export function bestOf(branches: readonly Branch[]): Branch {
  const [mostTried] = branches
    .filter(({ proven }) => proven === null)
    .sort((a, b) => b.visits - a.visits || b.total - a.total);
  // Of lost moves, the one that took longest to refute is the hardest to answer.
  return branches
    .filter((branch) => branch.proven !== null || branch === mostTried)
    .reduce((best, other) =>
      (worthOf(other) - worthOf(best) || other.visits - best.visits) > 0 ? other : best,
    );
}

function provenBest(branches: readonly Branch[]): number | null {
  let best: number | null = -1;
  for (const { proven } of branches) {
    if (proven === 1) return 1;
    best = proven === null || best === null ? null : Math.max(best, proven);
  }
  return best;
}

function mostPromising(branches: readonly Branch[], parentVisits: number): Branch {
  const curiosity = EXPLORATION * Math.sqrt(Math.log(parentVisits + 1));
  const promise = ({ proven, total, visits }: Branch): number => {
    if (proven === -1) return -Infinity;
    if (visits === 0) return Infinity;
    return (proven ?? total / visits) + curiosity / Math.sqrt(visits);
  };
  let best = branches[0] as Branch;
  let highest = -Infinity;
  for (const branch of branches) {
    const value = promise(branch);
    if (value > highest) [best, highest] = [branch, value];
  }
  return best;
}
