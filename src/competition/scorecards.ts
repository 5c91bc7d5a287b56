// What each entrant has done, round by round.
import { opponentOf, SEATS, type Seat } from "../engine/board.ts";
import { type Contest, isForfeited, isOver, itemAt, type Match, pointsOf } from "./contest.ts";

/** One round of one entrant. */
export interface RoundRecord {
  /** `playing` has games to come, `forfeit` is over with none played, and `absent` was not paired. */
  readonly type: "played" | "playing" | "forfeit" | "bye" | "absent";
  readonly opponent: number | null;
  /** Which of the match's entrants they were. Side 0 has seat 0 in its first game. */
  readonly side: Seat;
  readonly points: number;
  /** The match's own list. A copy for each record would make a large contest's cards several times larger. */
  readonly legs: Match["legs"];
}

/** An entrant's rounds, and their points in all. */
export interface Scorecard {
  readonly rounds: readonly RoundRecord[];
  readonly points: number;
}

/** @returns What a bye is worth: all the games of a pairing in a Swiss, and else nothing. */
export function byePoints({ format, gamesPerPairing }: Contest): number {
  return format === "swiss" ? gamesPerPairing : 0;
}

/**
 * @param round - Counted from 0.
 * @returns What an entrant scores in a round in which they are not paired.
 */
export function absencePoints(contest: Contest, entrant: number, round: number): number {
  const { halfPoints } = itemAt(contest.entrants, entrant);
  return halfPoints.includes(round + 1) ? contest.gamesPerPairing / 2 : 0;
}

/** @returns A card for each entrant, by number. Only in a Swiss has it the rounds in which they were not paired. */
export function scorecardsOf(contest: Contest): Scorecard[] {
  const all = contest.entrants.map((): RoundRecord[] => []);
  for (const [round, matches] of contest.rounds.entries()) {
    for (const match of matches) {
      if (match.isPending) continue;
      for (const side of SEATS)
        all[match.entrants[side] ?? -1]?.push(recordOf(contest, match, side));
    }
    if (contest.format !== "swiss") continue;
    for (const [entrant, rounds] of all.entries()) {
      if (rounds.length > round) continue;
      const points = absencePoints(contest, entrant, round);
      rounds.push({ type: "absent", opponent: null, side: 0, points, legs: [] });
    }
  }
  return all.map((rounds) => ({ rounds, points: sumOf(rounds, ({ points }) => points) }));
}

/** @returns The sum of what each item is worth. */
export function sumOf<Item>(
  items: readonly Item[],
  worth: (item: Item, index: number) => number,
): number {
  return items.reduce((sum, item, index) => sum + worth(item, index), 0);
}

function recordOf(contest: Contest, match: Match, side: Seat): RoundRecord {
  const opponent = match.entrants[opponentOf(side)];
  if (opponent === null)
    return { type: "bye", opponent, side, points: byePoints(contest), legs: [] };
  const ended = isForfeited(contest, match) ? "forfeit" : "played";
  const type = isOver(contest, match) ? ended : "playing";
  return { type, opponent, side, points: pointsOf(match)[side], legs: match.legs };
}
