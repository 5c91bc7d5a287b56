// Pairs a round of a Swiss: the cheapest pairing after which the other rounds can still be paired.
import { type Random, seededRandom } from "../../engine/random.ts";
import { type Contest, itemAt, type Match, newMatch } from "../contest.ts";
import { scorecardsOf } from "../scorecards.ts";
import { COST, pairCosts } from "./costs.ts";
import {
  afterRound,
  claimToBegin,
  type History,
  historyOf,
  mayBegin,
  type Pair,
  presentIn,
} from "./history.ts";
import { type Aim, canFinish, roundsThatFit, withRandomSides } from "./look-ahead.ts";
import { cheapestPairs, type PairCost } from "./matching.ts";

/** With this many entrants for each round, everybody has choices enough to the end. */
const ROOMY_FIELD = 3;
/** The work that one aim of the look-ahead may take, in the rounds that it pairs times their entrants to the 1.5. */
const WORK_PER_AIM = 150_000;
const MAX_ALTERNATIVES = 120;
const TRIES_PER_ROUND_AHEAD = 4;

/** A round that is to be paired. */
export interface SwissRequest {
  readonly contest: Contest;
  /** How many rounds the Swiss is to have. */
  readonly rounds: number;
  /** Pairs that the organiser has chosen. */
  readonly fixed?: readonly Pair[] | undefined;
}

/** The entrants who are left to pair in this round. */
interface Round {
  readonly ranked: readonly number[];
  /** With the fixed pairs counted. */
  readonly histories: readonly History[];
  readonly costOf: PairCost;
}

/**
 * The same request always gets the same answer.
 * @returns The next round: the fixed pairs, then the others from the best down, and any bye last.
 *   Null if fewer than two entrants are left, or somebody would need a second bye.
 */
export function nextSwissRound({ contest, rounds, fixed = [] }: SwissRequest): Match[] | null {
  if (contest.entrants.filter(({ leftAt }) => leftAt === null).length < 2) return null;
  const cards = scorecardsOf(contest);
  const histories = afterRound(cards.map(historyOf), fixed);
  const taken = new Set(fixed.flat());
  const paired = contest.rounds.length;
  const ranked = presentIn(contest, paired)
    .filter((entrant) => !taken.has(entrant))
    .sort((a, b) => itemAt(cards, b).points - itemAt(cards, a).points);
  const balancesSides = contest.gamesPerPairing % 2 === 1;
  const round = { ranked, histories, costOf: pairCosts(ranked, cards, histories, balancesSides) };
  const cheapest = cheapestPairs(ranked, round.costOf, COST.sideDenied);
  if (!cheapest) return null;

  const best = cheapest.map((pair, board) => withSides(histories, pair, board));
  const isRoomy = ranked.length >= ROOMY_FIELD * rounds;
  const later = Array.from({ length: isRoomy ? 0 : rounds - paired - 1 }, (_, index) =>
    presentIn(contest, paired + 1 + index),
  );
  const fitting = roundsThatFit(histories, [ranked, ...later]).slice(1);
  const chosen = firstThatLasts(round, best, aimsFor(fitting, balancesSides), seededRandom(paired));
  return [...fixed, ...chosen]
    .sort((a, b) => Number(a[1] === null) - Number(b[1] === null))
    .map((pair) => newMatch(...pair));
}

/** @returns The aims from the highest down: sides are given up first, and then the last rounds. */
function aimsFor(rounds: Aim["rounds"], balancesSides: boolean): Aim[] {
  const aims: Aim[] = balancesSides && rounds.length > 0 ? [{ rounds, balancesSides }] : [];
  for (let cut = 0; cut < rounds.length; cut = 2 * cut + 1)
    aims.push({ rounds: rounds.slice(0, rounds.length - cut), balancesSides: false });
  return aims;
}

function firstThatLasts(round: Round, best: Pair[], aims: readonly Aim[], random: Random): Pair[] {
  const { ranked, histories } = round;
  for (const aim of aims) {
    const tries = TRIES_PER_ROUND_AHEAD * aim.rounds.length;
    const count = Math.min(WORK_PER_AIM / (tries * ranked.length ** 1.5), MAX_ALTERNATIVES);
    const mostNoise = aim.balancesSides ? COST.sideDenied : COST.repeat;
    for (const pairs of alternatives(round, best, Math.ceil(count), mostNoise, random))
      if (canFinish(afterRound(histories, pairs), aim, tries, random)) return pairs;
  }
  return best;
}

/** @returns The best pairing, and then those that are best once the costs are blurred, more and more. */
function* alternatives(
  { ranked, histories, costOf }: Round,
  best: Pair[],
  count: number,
  mostNoise: number,
  random: Random,
): Generator<Pair[]> {
  yield best;
  const least = COST.sideNotPreferred;
  // The noise of all the pairs together stays below the most.
  const range = mostNoise / ranked.length / least;
  for (let index = 1; index <= count; index++) {
    const noise = least * range ** (index / count);
    const blurred: PairCost = (...pair) => costOf(...pair) + Math.floor(random() * noise);
    const pairs = cheapestPairs(ranked, blurred, COST.sideDenied) ?? best;
    yield pairs.map((pair) => withRandomSides(histories, pair, random));
  }
}

/** If both have the same claim, the better placed gets their side. In the first round, boards alternate. */
function withSides(histories: readonly History[], pair: Pair, board: number): Pair {
  const [higher, lower] = pair;
  if (lower === null) return pair;
  const [one, other] = [itemAt(histories, higher), itemAt(histories, lower)];
  const claim =
    Number(mayBegin(one, other)) - Number(mayBegin(other, one)) ||
    claimToBegin(one) - claimToBegin(other) ||
    claimToBegin(one) ||
    0.5 - (board % 2);
  return claim > 0 ? pair : [lower, higher];
}
