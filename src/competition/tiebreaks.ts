// Tie-breaks as FIDE's regulations C.07 of 2024 define them, and the World Othello Federation's quotient.
import type { Seat } from "../engine/board.ts";
import {
  type Contest,
  type Format,
  itemAt,
  type Outcome,
  outcomesOf,
  pointsFor,
} from "./contest.ts";
import { type RoundRecord, type Scorecard, sumOf } from "./scorecards.ts";

export const TIEBREAKS = [
  "buchholz",
  "sonneborn-berger",
  "brightwell",
  "discs",
  "wins",
  "direct",
] as const;
export type Tiebreak = (typeof TIEBREAKS)[number];

/** Each tie-break's field in a row of the standings, and its column in a table. */
export const TIEBREAK_NAMES = {
  buchholz: { field: "buchholz", head: "Buchholz" },
  "sonneborn-berger": { field: "sonnebornBerger", head: "S-B" },
  brightwell: { field: "brightwell", head: "Brightwell" },
  discs: { field: "discs", head: "Discs" },
  wins: { field: "wins", head: "Wins" },
  direct: { field: "direct", head: "Direct" },
} as const satisfies Record<Tiebreak, object>;

/** The tie-breaks that count discs. They are the usual ones for Othello on real boards. */
export const DISC_TIEBREAKS: readonly Tiebreak[] = ["brightwell", "discs"];

export const USUAL_TIEBREAKS: Record<Format, readonly Tiebreak[]> = {
  "round-robin": ["sonneborn-berger", "wins"],
  swiss: ["buchholz", "sonneborn-berger"],
  knockout: [],
};

/** How many discs one of the opponents' points is worth. */
const BRIGHTWELL_CONSTANT = 6;

/** How entrants with equal points are ranked. */
export interface Ranking {
  readonly tiebreaks: readonly Tiebreak[];
  /** How many the two players of a game share. */
  readonly discs: number;
}

/**
 * @param discs - How many the two players share.
 * @returns A seat's discs. If they were not counted, the winner has them all.
 */
export function discsFor(outcome: Outcome, seat: Seat, discs: number): number {
  return outcome.score?.[seat] ?? discs * pointsFor(outcome, seat);
}

/** @returns Each entrant's value of a tie-break that does not depend on who is level with them. */
export function tiebreakValues(
  tiebreak: Exclude<Tiebreak, "direct">,
  contest: Contest,
  cards: readonly Scorecard[],
  discs: number,
): number[] {
  const worthOf = (): RoundWorth => {
    switch (tiebreak) {
      case "buchholz":
        return opponentsPoints(contest, cards);
      case "sonneborn-berger": {
        const opponents = opponentsPoints(contest, cards);
        return (record, own) => record.points * opponents(record, own);
      }
      case "brightwell":
        return brightwell(contest, cards, discs);
      case "discs":
        return (record) => discsIn(contest, record, discs);
      case "wins":
        return (record) =>
          record.type === "bye"
            ? record.points
            : sumOf(outcomesOf(record, record.side), ({ outcome, seat }) =>
                Number(outcome.winner === seat),
              );
    }
  };
  const worth = worthOf();
  return cards.map((card) => sumOf(card.rounds, (record) => worth(record, card)));
}

/** What one of an entrant's rounds adds to a tie-break. */
type RoundWorth = (record: RoundRecord, own: Scorecard) => number;

/** In a Swiss, a round that was not played counts as one against somebody with the entrant's own points. */
function opponentsPoints(contest: Contest, cards: readonly Scorecard[]): RoundWorth {
  const adjusted = cards.map((card) => pointsForOpponents(contest, card));
  const isSwiss = contest.format === "swiss";
  return ({ type, opponent, legs }, own) => {
    if (isSwiss && (opponent === null || type === "forfeit")) return own.points;
    return opponent !== null && legs.some(({ outcome }) => outcome)
      ? itemAt(adjusted, opponent)
      : 0;
  };
}

/** The rounds that an entrant missed after the last one that they came to count as draws. */
function pointsForOpponents({ gamesPerPairing }: Contest, { rounds }: Scorecard): number {
  const last = rounds.findLastIndex((record) => !isMissed(record));
  return sumOf(rounds, ({ type, points }, round) =>
    round > last && type === "absent" ? gamesPerPairing / 2 : points,
  );
}

function isMissed({ type, points }: RoundRecord): boolean {
  return type === "absent" || (type === "forfeit" && points === 0);
}

/** A round with no opponent, or with one who has left early, counts as a draw against oneself. */
function brightwell(contest: Contest, cards: readonly Scorecard[], discs: number): RoundWorth {
  const hasLeftEarly = cards.map(({ rounds }, entrant) => {
    const last = rounds.at(-1);
    return itemAt(contest.entrants, entrant).leftAt !== null && last && isMissed(last);
  });
  return (record, own) => {
    const { type, opponent } = record;
    if (type === "playing") return 0;
    return opponent === null || hasLeftEarly[opponent]
      ? (contest.gamesPerPairing * discs) / 2 + BRIGHTWELL_CONSTANT * own.points
      : discsIn(contest, record, discs) + BRIGHTWELL_CONSTANT * itemAt(cards, opponent).points;
  };
}

/** A bye or a half point counts as a draw. */
function discsIn({ gamesPerPairing }: Contest, record: RoundRecord, discs: number): number {
  if (record.opponent === null) return record.points > 0 ? (gamesPerPairing * discs) / 2 : 0;
  return sumOf(outcomesOf(record, record.side), ({ outcome, seat }) =>
    discsFor(outcome, seat, discs),
  );
}
