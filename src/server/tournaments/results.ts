// What a result does to a tournament.
import { type Contest, isOver, itemAt, type Leg, outcomesOf } from "../../competition/contest.ts";
import { settledBracket } from "../../competition/knockout.ts";
import { type Slot, withLeg } from "../../competition/schedule.ts";
import { SEATS, type Seat } from "../../engine/board.ts";
import { returned, withChangedEntrant, withoutEntrant } from "./entrants.ts";
import { contestOf, participantsOf, type Tournament } from "./tournament.ts";

/**
 * @param at - When it happens.
 * @returns The tournament with that game, and with what follows from it for a bracket or for an absentee.
 */
export function withGame(tournament: Tournament, slot: Slot, leg: Leg, at: number): Tournament {
  const next = { ...tournament, rounds: withLeg(tournament.rounds, slot, leg) };
  switch (tournament.settings.format) {
    case "knockout":
      return { ...next, rounds: settledBracket(contestOf(next)) };
    case "swiss": {
      const [before, after] = [contestOf(tournament), contestOf(next)];
      return SEATS.reduce((latest, side) => {
        const hasGone = hasWalkedAway(after, slot, side);
        return hasGone === hasWalkedAway(before, slot, side)
          ? latest
          : withAbsentee(latest, slot, side, hasGone ? at : null);
      }, next);
    }
    case "round-robin":
      return next;
  }
}

/** Whether that side has forfeited every game of the match by not turning up. */
function hasWalkedAway(contest: Contest, { round, board }: Slot, side: Seat): boolean {
  const match = itemAt(itemAt(contest.rounds, round), board);
  return (
    isOver(contest, match) &&
    outcomesOf(match, side).every(
      ({ outcome, seat }) => outcome.forfeit === "absence" && outcome.winner !== seat,
    )
  );
}

/** @param goneAt - Null if a correction shows that they were there after all. */
function withAbsentee(
  tournament: Tournament,
  { round, board }: Slot,
  side: Seat,
  goneAt: number | null,
): Tournament {
  const { rounds } = tournament;
  const seed = itemAt(itemAt(rounds, round), board).entrants[side] ?? -1;
  const later = rounds.slice(round + 1).flat();
  if (later.some(({ entrants }) => entrants.includes(seed))) return tournament;
  const entrant = itemAt(participantsOf(tournament), seed);
  if (goneAt !== null && entrant.leftAt === null)
    return withoutEntrant(tournament, entrant, goneAt, { leftBy: "forfeit" });
  return goneAt === null && entrant.leftBy === "forfeit"
    ? withChangedEntrant(tournament, returned(entrant))
    : tournament;
}
