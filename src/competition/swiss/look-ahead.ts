// Finds out whether the rounds to come can still be paired within the rules, by trying to at random.
import type { Random } from "../../engine/random.ts";
import { itemAt } from "../contest.ts";
import {
  afterRound,
  claimToBegin,
  type History,
  mayBegin,
  type Pair,
  sidesFit,
} from "./history.ts";
import { cheapestPairs } from "./matching.ts";

/** Pairs cost a random amount below this, and this much more if both want the same side. */
const SPREAD = 1000;
/** At a dead end the last round is taken back, and with this chance each one before it. */
const CHANCE_OF_GOING_BACK = 0.6;

/** What the rounds to come must manage. None has a repeated pairing or a second bye. */
export interface Aim {
  /** Who is present in each. */
  readonly rounds: readonly (readonly number[])[];
  readonly balancesSides: boolean;
}

/**
 * @param tries - How many rounds it may pair in all.
 * @returns Whether it has found a way to pair all the rounds.
 */
export function canFinish(
  start: readonly History[],
  { rounds, balancesSides }: Aim,
  tries: number,
  random: Random,
): boolean {
  const trail = [start];
  for (let left = tries; left > 0 && trail.length <= rounds.length; left--) {
    const histories = itemAt(trail, trail.length - 1);
    const pairs = randomRound(histories, itemAt(rounds, trail.length - 1), balancesSides, random);
    if (pairs) trail.push(afterRound(histories, pairs));
    else if (trail.length === 1) return false;
    else {
      do trail.pop();
      while (trail.length > 1 && random() < CHANCE_OF_GOING_BACK);
    }
  }
  return trail.length > rounds.length;
}

/** @returns The rounds up to the first in which somebody must run out of new opponents. */
export function roundsThatFit(histories: readonly History[], rounds: Aim["rounds"]): Aim["rounds"] {
  const field = new Set(rounds.flat());
  const hasByes = rounds.some(({ length }) => length % 2 === 1);
  const choices = histories.map(({ opponents, hadBye }) => {
    const met = new Set(opponents.filter((opponent) => field.has(opponent)));
    return field.size - 1 - met.size + Number(hasByes && !hadBye);
  });
  for (const [index, present] of rounds.entries()) {
    for (const entrant of present) choices[entrant] = itemAt(choices, entrant) - 1;
    if (present.some((entrant) => itemAt(choices, entrant) < 0)) return rounds.slice(0, index);
  }
  return rounds;
}

/** @returns The pair, with the one whose turn it is first. Where that is open, chance decides. */
export function withRandomSides(histories: readonly History[], pair: Pair, random: Random): Pair {
  const [first, second] = pair;
  if (second === null) return pair;
  const [one, other] = [itemAt(histories, first), itemAt(histories, second)];
  const claim = claimToBegin(one) - claimToBegin(other) + 4 * (random() - random());
  const isOpen = mayBegin(one, other) === mayBegin(other, one);
  return (isOpen ? claim > 0 : mayBegin(one, other)) ? pair : [second, first];
}

function randomRound(
  histories: readonly History[],
  present: readonly number[],
  balancesSides: boolean,
  random: Random,
): Pair[] | null {
  const costOf = (first: number, second: number | null): number => {
    const one = itemAt(histories, first);
    const chance = Math.floor(random() * SPREAD);
    if (second === null) return one.hadBye ? Infinity : chance;
    if (one.opponents.includes(second)) return Infinity;
    if (!balancesSides) return chance;
    const other = itemAt(histories, second);
    if (!sidesFit(one, other)) return Infinity;
    return chance + (claimToBegin(one) * claimToBegin(other) > 0 ? SPREAD : 0);
  };
  const pairs = cheapestPairs(present, costOf, Infinity);
  return pairs?.map((pair) => withRandomSides(histories, pair, random)) ?? null;
}
