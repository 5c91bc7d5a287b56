import { opponentOf } from "../engine/board.ts";
import { type Match, newMatch, pointsOf, withdrawnSide } from "./contest.ts";

/** @returns How many rounds it takes to leave one of so many entrants. */
export function knockoutRounds(entrants: number): number {
  return Math.ceil(Math.log2(entrants));
}

/** @returns The first round, in the order of the bracket. The best seeds get the byes, and meet as late as can be. */
export function firstKnockoutRound(entrants: number): Match[] {
  let order = [0];
  while (order.length < entrants) {
    const size = 2 * order.length;
    order = order.flatMap((seed) => [seed, size - 1 - seed]);
  }
  return inPairs(order).map(([first, second]) =>
    newMatch(first, second < entrants ? second : null),
  );
}

/** @param round - Of at least two matches, all of which are over. */
export function nextKnockoutRound(round: readonly Match[], gamesPerPairing: number): Match[] {
  const winners = round.map((match) => winnerOf(match, gamesPerPairing));
  return inPairs(winners).map((pair) => newMatch(Math.min(...pair), Math.max(...pair)));
}

/**
 * @param match - One that is over.
 * @returns Who goes on: whoever did not withdraw from it, else has more points in its regular games,
 *   else in all of them, else is the better seed. A ruling can make a tie-break needless after it has begun.
 */
export function winnerOf(match: Match, gamesPerPairing: number): number {
  const [first, second] = match.entrants;
  if (second === null) return first;
  const withdrawn = withdrawnSide(match);
  if (withdrawn !== null) return match.entrants[opponentOf(withdrawn)] as number;
  for (const [own, other] of [pointsOf(match, gamesPerPairing), pointsOf(match)])
    if (own !== other) return own > other ? first : second;
  return Math.min(first, second);
}

function inPairs(entrants: readonly number[]): [number, number][] {
  return entrants.flatMap((entrant, index) =>
    index % 2 === 0 ? [[entrant, entrants[index + 1] as number]] : [],
  );
}
