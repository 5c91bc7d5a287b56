import { type Match, newMatch } from "./contest.ts";

/**
 * Pairs everybody with everybody by the circle method. Nobody begins more than one match more often
 * than they answer. With an odd number, each rests for one round, which is no bye and scores nothing.
 * @returns All the rounds.
 */
export function roundRobin(entrants: number): Match[][] {
  const circle = entrants % 2 === 0 ? entrants - 1 : entrants;
  return Array.from({ length: circle }, (_, round) => {
    const matches = Array.from({ length: (circle - 1) / 2 }, (_, index) => {
      const [ahead, behind] = [(round + index + 1) % circle, (round - index - 1 + circle) % circle];
      return index % 2 === 0 ? newMatch(ahead, behind) : newMatch(behind, ahead);
    });
    if (circle === entrants) return matches;
    return [round % 2 === 0 ? newMatch(round, circle) : newMatch(circle, round), ...matches];
  });
}
