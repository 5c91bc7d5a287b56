// Ranks entrants who are level by their games against each other, as article 6 of FIDE's C.07 does.
import { type Contest, itemAt } from "./contest.ts";
import { type Scorecard, sumOf } from "./scorecards.ts";

/** What an entrant has scored against the others of a group, and the most that the missing games could make of it. */
interface Tally {
  readonly entrant: number;
  readonly least: number;
  readonly most: number;
}

/**
 * @param tied - Entrants whom nothing earlier has set apart.
 * @returns Them in groups, best first. Those of a group are still level.
 */
export function byDirectEncounter(
  contest: Contest,
  cards: readonly Scorecard[],
  tied: readonly number[],
): number[][] {
  const members = new Set(tied);
  const tallies = tied
    .map((entrant) => tallyOf(contest, entrant, itemAt(cards, entrant), members))
    .sort((a, b) => b.least - a.least);
  const haveAllMet = tallies.every(({ least, most }) => least === most);
  const groups = haveAllMet ? byScore(tallies) : leadersAndRest(tallies);
  return groups.length === 1
    ? groups
    : groups.flatMap((group) => byDirectEncounter(contest, cards, group));
}

/** In a Swiss, forfeits do not count, and two meetings count as their average. */
function tallyOf(
  { format, gamesPerPairing }: Contest,
  entrant: number,
  { rounds }: Scorecard,
  members: ReadonlySet<number>,
): Tally {
  const meetings = new Map<number, number[]>();
  for (const { type, opponent, points } of rounds) {
    const counts = type === "played" || (type === "forfeit" && format !== "swiss");
    if (counts && opponent !== null && members.has(opponent))
      meetings.set(opponent, [...(meetings.get(opponent) ?? []), points]);
  }
  const least = sumOf([...meetings.values()], (all) => sumOf(all, Number) / all.length);
  return { entrant, least, most: least + (members.size - 1 - meetings.size) * gamesPerPairing };
}

function byScore(tallies: readonly Tally[]): number[][] {
  return [...new Set(tallies.map(({ least }) => least))].map((score) =>
    tallies.filter(({ least }) => least === score).map(({ entrant }) => entrant),
  );
}

/** Sets apart, from the top, each one who would stay ahead of the rest however the missing games ended. */
function leadersAndRest(tallies: readonly Tally[]): number[][] {
  const firstInDoubt = tallies.findIndex(({ least }, place) =>
    tallies.some(({ most }, other) => other > place && most >= least),
  );
  const entrants = tallies.map(({ entrant }) => entrant);
  const leaders = entrants.slice(0, firstInDoubt).map((entrant) => [entrant]);
  return [...leaders, entrants.slice(firstInDoubt)];
}
