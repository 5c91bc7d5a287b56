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

/** How many games an engine has lost by each cause. */
export type FaultCounts = Record<FaultCause, number>;

/** The games of two engines. */
export interface Pairing extends Match, Pick<Slot, "round" | "board"> {
  readonly entrants: readonly [number, number];
  readonly legs: Leg[];
  /** They are counted in the order in which they began. Quick results come first, and would tilt a test. */
  readonly pairs: [...PairCounts];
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
  readonly #played = new Set<string>();

  constructor({ engines: { length: engines }, opponents, gamesPerPairing, sprt }: MatchPlan) {
    const schedule = opponents > 0 ? gauntlet(engines - opponents, opponents) : roundRobin(engines);
    const rounds = schedule.map((matches, round) =>
      matches.map(({ entrants }, board): Pairing => {
        const [first, second] = entrants.toSorted((a, b) => Number(a) - Number(b)) as [
          number,
          number,
        ];
        return { entrants: [first, second], round, board, legs: [], pairs: [0, 0, 0, 0, 0] };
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
    this.sprt = sprt && sprtState([0, 0, 0, 0, 0], sprt);
  }

  /**
   * @param leg - One that the pairing has begun.
   * @param number - The game's place in the whole match.
   */
  record(pairing: Pairing, leg: number, number: number, { game, fault }: PlayedGame): void {
    const winner = game.result?.winner ?? null;
    const isAbsence =
      winner !== null && !game.position.result && !game.hasMoved[opponentOf(winner)];
    pairing.legs[leg] = {
      gameId: game.id,
      outcome: { winner, forfeit: isAbsence ? "absence" : undefined },
    };
    this.games++;
    const entrants = seatsOf(pairing, leg);
    if (fault) {
      const entrant = entrants[fault.seat];
      const { cause, message, lastLines } = fault.error;
      itemAt(this.faultCounts, entrant)[cause]++;
      this.#keep({ game: number, entrant, cause, message, lastLines });
    } else if (!game.rules.roll) {
      const key = String.fromCharCode(...entrants, ...game.line.map(({ move }) => move + 1));
      if (this.#played.has(key)) this.repeatedGames++;
      this.#played.add(key);
    }
    this.#countPairs(pairing);
  }

  #keep(fault: Fault): void {
    const own = this.faults.filter(({ entrant }) => entrant === fault.entrant);
    if (own.length === KEPT_FAULTS_EACH) return;
    this.faults.splice(this.faults.findLastIndex(({ game }) => game < fault.game) + 1, 0, fault);
  }

  #countPairs(pairing: Pairing): void {
    const { pairs } = pairing;
    for (let counted = pairs.reduce((sum, count) => sum + count); !this.sprt?.accepted; counted++) {
      const legs = pairing.legs.slice(2 * counted, 2 * counted + 2);
      if (legs.filter(({ outcome }) => outcome).length < 2) return;
      const halves = 2 * pointsOf({ ...pairing, legs })[0];
      pairs[halves] = (pairs[halves] ?? 0) + 1;
      if (this.#sprtSettings) this.sprt = sprtState(pairs, this.#sprtSettings);
    }
  }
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
