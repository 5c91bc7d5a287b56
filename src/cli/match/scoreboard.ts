import {
  type Contest,
  itemAt,
  type Leg,
  type Match,
  newMatch,
  PRESENT,
  pointsOf,
  seatsOf,
} from "../../competition/contest.ts";
import {
  type PairCounts,
  type SprtSettings,
  type SprtState,
  sprtState,
} from "../../competition/elo.ts";
import { roundRobin } from "../../competition/round-robin.ts";
import type { Slot } from "../../competition/schedule.ts";
import { opponentOf } from "../../engine/board.ts";
import type { FaultCause } from "../../protocols/driver.ts";
import type { MatchPlan } from "./plan.ts";
import type { PlayedGame } from "./referee.ts";

/** An engine that fails once tends to fail in every game, and more would tell nothing new. */
const KEPT_FAULTS_EACH = 100;
/** Engines that vary their play can repeat a few pairs in a row by chance. */
const MIN_REPEATS_TO_GIVE_UP = 20;

/** How many games an engine has lost by each cause. */
export type FaultCounts = Record<FaultCause, number>;

/** The games of two engines. */
export interface Pairing extends Match, Pick<Slot, "round" | "board"> {
  readonly entrants: readonly [number, number];
  readonly legs: Leg[];
  /** They are counted in the order in which they began. Quick results come first, and would tilt a test. */
  readonly pairs: [...PairCounts];
  /** The pairs that repeated an earlier one move for move. They are no new evidence, and not in `pairs`. */
  readonly repeats: [...PairCounts];
}

/** A game that an engine lost by misbehaving. */
export interface Fault {
  /** Counted from 1, in the order in which they began. */
  readonly game: number;
  readonly entrant: number;
  readonly cause: FaultCause;
  readonly message: string;
  readonly lastLines: readonly string[];
}

/** A match's results so far. */
export class Scoreboard {
  readonly contest: Contest;
  readonly pairings: readonly Pairing[];
  /** Each engine's first ones, in the order of their games. */
  readonly faults: Fault[] = [];
  /** By entrant. */
  readonly faultCounts: FaultCounts[];
  games = 0;
  /** The games that had the same engines, sides and moves as an earlier one. */
  repeatedGames = 0;
  /** Once it has decided, it stays as it is. */
  sprt: SprtState | undefined;
  readonly #sprtSettings: SprtSettings | undefined;
  /** A number for each different game, by its engines, start and moves. */
  readonly #gameNumbers = new Map<string, number>();
  /** Each game's number there. A game with a fault or with random events has none. */
  readonly #numberOfLeg = new WeakMap<Leg, number>();
  readonly #seenPairs = new Set<string>();
  #repeatsInARow = 0;

  constructor({ engines: { length: engines }, opponents, gamesPerPairing, sprt }: MatchPlan) {
    const schedule = opponents > 0 ? gauntlet(engines - opponents, opponents) : roundRobin(engines);
    const rounds = schedule.map((matches, round) =>
      matches.map(({ entrants }, board): Pairing => {
        const [first, second] = entrants.toSorted((a, b) => Number(a) - Number(b)) as [
          number,
          number,
        ];
        const counts = { pairs: noPairs(), repeats: noPairs() };
        return { entrants: [first, second], round, board, legs: [], ...counts };
      }),
    );
    this.contest = {
      format: "round-robin",
      gamesPerPairing,
      entrants: Array(engines).fill(PRESENT),
      rounds,
    };
    this.pairings = rounds.flat();
    this.faultCounts = Array.from({ length: engines }, noFaults);
    this.#sprtSettings = sprt;
    this.sprt = sprt && sprtState(noPairs(), sprt);
  }

  /** Whether a test has decided, or never will because the engines only repeat their games. */
  get isTestOver(): boolean {
    if (!this.sprt) return false;
    const patience = Math.max(MIN_REPEATS_TO_GIVE_UP, this.#seenPairs.size);
    return this.sprt.accepted !== null || this.#repeatsInARow >= patience;
  }

  /**
   * @param leg - One that the pairing has begun.
   * @param number - The game's place in the whole match.
   */
  record(pairing: Pairing, leg: number, number: number, { game, fault }: PlayedGame): void {
    const winner = game.result?.winner ?? null;
    const isAbsence =
      winner !== null && !game.position.result && !game.hasMoved[opponentOf(winner)];
    const finished: Leg = {
      gameId: game.id,
      outcome: { winner, forfeit: isAbsence ? "absence" : undefined },
    };
    pairing.legs[leg] = finished;
    this.games++;
    const entrants = seatsOf(pairing, leg);
    if (fault) {
      const entrant = entrants[fault.seat];
      const { cause, message, lastLines } = fault.error;
      itemAt(this.faultCounts, entrant)[cause]++;
      this.#keep({ game: number, entrant, cause, message, lastLines });
    } else if (!game.rules.roll) {
      const moves = String.fromCharCode(...entrants, ...game.line.map(({ move }) => move + 1));
      const key = `${JSON.stringify(game.setup.position)} ${moves}`;
      const known = this.#gameNumbers.get(key);
      if (known === undefined) this.#gameNumbers.set(key, number);
      else this.repeatedGames++;
      this.#numberOfLeg.set(finished, known ?? number);
    }
    this.#countPairs(pairing);
  }

  #keep(fault: Fault): void {
    const own = this.faults.filter(({ entrant }) => entrant === fault.entrant);
    if (own.length === KEPT_FAULTS_EACH) return;
    this.faults.splice(this.faults.findLastIndex(({ game }) => game < fault.game) + 1, 0, fault);
  }

  #countPairs(pairing: Pairing): void {
    const { pairs, repeats } = pairing;
    let counted = [...pairs, ...repeats].reduce((sum, count) => sum + count);
    for (; !this.isTestOver; counted++) {
      const legs = pairing.legs.slice(2 * counted, 2 * counted + 2);
      if (legs.filter(({ outcome }) => outcome).length < 2) return;
      const isRepeat = this.#notePair(legs);
      this.#repeatsInARow = isRepeat ? this.#repeatsInARow + 1 : 0;
      const counts = isRepeat ? repeats : pairs;
      const halves = 2 * pointsOf({ ...pairing, legs })[0];
      counts[halves] = (counts[halves] ?? 0) + 1;
      if (this.#sprtSettings) this.sprt = sprtState(pairs, this.#sprtSettings);
    }
  }

  /** @returns Whether an earlier pair had the same two games. */
  #notePair(legs: readonly Leg[]): boolean {
    const numbers = legs.map((leg) => this.#numberOfLeg.get(leg));
    if (numbers.includes(undefined)) return false;
    const key = numbers.join();
    const isRepeat = this.#seenPairs.has(key);
    this.#seenPairs.add(key);
    return isRepeat;
  }
}

function noPairs(): [...PairCounts] {
  return [0, 0, 0, 0, 0];
}

/** @returns A round for each opponent, in which it plays every graded engine. The graded are numbered first. */
function gauntlet(graded: number, opponents: number): Match[][] {
  return Array.from({ length: opponents }, (_, round) =>
    Array.from({ length: graded }, (_, entrant) => newMatch(entrant, graded + round)),
  );
}

function noFaults(): FaultCounts {
  return { start: 0, crash: 0, timeout: 0, "illegal-move": 0, flood: 0, protocol: 0 };
}
