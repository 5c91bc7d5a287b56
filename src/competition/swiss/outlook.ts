import type { Contest } from "../contest.ts";

/** How far a Swiss can go if nobody else comes or goes. */
export interface Outlook {
  /** How many entrants are left. */
  readonly entrants: number;
  /** Its last round, from 1. In an odd field that is at most the one in which the last of them gets a bye. */
  readonly lastRound: number;
  /** Whether it has more rounds than any of them has opponents. */
  readonly mustRepeat: boolean;
}

/** @param rounds - How many it is to have. */
export function outlookOf(contest: Contest, rounds: number): Outlook {
  const left = contest.entrants.flatMap(({ leftAt }, entrant) => (leftAt === null ? entrant : []));
  const byes = contest.rounds.flatMap((round) =>
    round.filter(({ entrants }) => entrants[1] === null),
  );
  const hadBye = new Set(byes.map(({ entrants }) => entrants[0]));
  const isOdd = left.length % 2 === 1;
  const more = isOdd ? left.filter((entrant) => !hadBye.has(entrant)).length : Infinity;
  const lastRound = Math.min(rounds, contest.rounds.length + more);
  const mustRepeat = !isOdd && rounds >= contest.entrants.length;
  return { entrants: left.length, lastRound, mustRepeat };
}
