// Which rounds a contest has, and which games can begin now.
import type { BySeat, Seat } from "../engine/board.ts";
import {
  type Contest,
  type Format,
  isOver,
  itemAt,
  type Leg,
  legCount,
  type Match,
  seatsOf,
  TIE_BREAK_GAMES,
  UNPLAYED,
  withdrawnSeat,
} from "./contest.ts";
import { firstKnockoutRound, knockoutRounds, nextKnockoutRound } from "./knockout.ts";
import { roundRobin } from "./round-robin.ts";

/** The size of a contest. */
export interface Plan {
  readonly format: Format;
  readonly gamesPerPairing: number;
  readonly entrants: number;
  /** Used by a Swiss only. */
  readonly swissRounds: number;
}

/** Where a game stands in a contest. Each is counted from 0. */
export interface Slot {
  readonly round: number;
  readonly board: number;
  readonly leg: number;
}

/** A game that is to be made. */
export interface DueGame extends Slot {
  readonly entrants: BySeat<number>;
  /** The seat that loses it unplayed, for having withdrawn. */
  readonly withdrawn: Seat | null;
}

/**
 * In an odd field, at most about half get a bye. With more, it would soon fall to a leader.
 * @returns The usual number of rounds of a Swiss for so many entrants: enough to leave one unbeaten, and one more.
 */
export function swissRounds(entrants: number): number {
  const most = entrants % 2 === 0 ? entrants - 1 : (entrants + 1) / 2;
  return Math.min(Math.ceil(Math.log2(entrants)) + 1, most);
}

/** @returns How many rounds there will be. A Swiss can end sooner. */
export function roundCount({ format, entrants, swissRounds }: Plan): number {
  if (format === "swiss") return swissRounds;
  return format === "knockout" ? knockoutRounds(entrants) : entrants - 1 + (entrants % 2);
}

/** @returns The most games that there can be. */
export function gameCount(plan: Plan): number {
  const { format, entrants, gamesPerPairing } = plan;
  if (format === "knockout") return (entrants - 1) * (gamesPerPairing + TIE_BREAK_GAMES);
  return roundCount(plan) * Math.floor(entrants / 2) * gamesPerPairing;
}

/** @returns How many openings give each two games of each round their own. */
export function openingCount(plan: Plan): number {
  return roundCount(plan) * openingsPerRound(plan);
}

/** @returns Which opening a game has. All boards of a round have the same ones. */
export function openingIndex(
  plan: Pick<Plan, "format" | "gamesPerPairing">,
  { round, leg }: Slot,
): number {
  const { gamesPerPairing } = plan;
  const pair = leg < gamesPerPairing ? Math.floor(leg / 2) : Math.ceil(gamesPerPairing / 2);
  return round * openingsPerRound(plan) + pair;
}

/** @returns The first round, counted from 0, that has a game without a result; else how many are paired. */
export function currentRound(contest: Contest): number {
  const open = contest.rounds.findIndex((round) => !round.every((match) => isOver(contest, match)));
  return open < 0 ? contest.rounds.length : open;
}

/** @returns Whether every game of the rounds so far has a result. */
export function isBetweenRounds(contest: Contest): boolean {
  return currentRound(contest) === contest.rounds.length;
}

/**
 * @param contest - One that is between rounds, and has more to come.
 * @param pairSwiss - Gives `nextSwissRound`, which can take long enough to need a thread.
 * @returns The rounds that can be paired now, of which only a round robin has several. None if a Swiss cannot go on.
 */
export async function nextRounds(
  contest: Contest,
  pairSwiss: () => Promise<Match[] | null>,
): Promise<Match[][]> {
  const { format, entrants, rounds, gamesPerPairing } = contest;
  const last = rounds.at(-1);
  switch (format) {
    case "round-robin":
      return roundRobin(entrants.length).slice(rounds.length);
    case "knockout":
      return [
        last ? nextKnockoutRound(last, gamesPerPairing) : firstKnockoutRound(entrants.length),
      ];
    case "swiss": {
      const next = await pairSwiss();
      return next ? [next] : [];
    }
  }
}

/**
 * A game waits for its two players and for nothing else, so a round robin's rounds overlap.
 * @param concurrency - How many games one entrant plays at a time.
 * @returns The games that can begin now, earliest round first. Those of a match come in order.
 */
export function dueGames(contest: Contest, concurrency: number): DueGame[] {
  const busy = contest.entrants.map(() => 0);
  const occupy = (entrants: readonly number[]): void => {
    for (const entrant of entrants) busy[entrant] = itemAt(busy, entrant) + 1;
  };
  for (const { match, slot } of gamesInPlay(contest)) occupy(seatsOf(match, slot.leg));

  const due: DueGame[] = [];
  for (const [round, matches] of contest.rounds.entries()) {
    for (const [board, match] of matches.entries()) {
      if (match.isPending) continue;
      for (let leg = 0, count = legCount(contest, match); leg < count; leg++) {
        if (match.legs[leg]?.gameId || match.legs[leg]?.outcome) continue;
        const entrants = seatsOf(match, leg);
        const withdrawn = withdrawnSeat(contest, entrants);
        if (withdrawn === null && entrants.some((entrant) => itemAt(busy, entrant) >= concurrency))
          break;
        if (withdrawn === null) occupy(entrants);
        due.push({ round, board, leg, entrants, withdrawn });
      }
    }
  }
  return due;
}

/** @returns The games that have begun and have no result. */
export function gamesInPlay({ rounds }: Contest): { gameId: string; match: Match; slot: Slot }[] {
  const games = [];
  for (const [round, matches] of rounds.entries()) {
    for (const [board, match] of matches.entries()) {
      for (const [leg, { gameId, outcome, isAborted }] of match.legs.entries())
        if (gameId && !outcome && !isAborted)
          games.push({ gameId, match, slot: { round, board, leg } });
    }
  }
  return games;
}

/** @returns Where each game stands, by its id. */
export function slotsByGame({ rounds }: Pick<Contest, "rounds">): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  for (const [round, matches] of rounds.entries())
    for (const [board, { legs }] of matches.entries())
      for (const [leg, { gameId }] of legs.entries())
        if (gameId) slots.set(gameId, { round, board, leg });
  return slots;
}

/** @returns The game in that slot, if it has begun. */
export function legAt({ rounds }: Pick<Contest, "rounds">, slot: Slot): Leg | undefined {
  return rounds[slot.round]?.[slot.board]?.legs[slot.leg];
}

/** @returns The rounds with one game changed or added. Those that it is not in stay the same objects. */
export function withLeg(
  rounds: Contest["rounds"],
  { round, board, leg }: Slot,
  value: Leg,
): Contest["rounds"] {
  const matches = itemAt(rounds, round);
  const match = itemAt(matches, board);
  const length = Math.max(match.legs.length, leg + 1);
  const legs = Array.from({ length }, (_, index) => match.legs[index] ?? UNPLAYED).with(leg, value);
  return rounds.with(round, matches.with(board, { ...match, legs }));
}

function openingsPerRound({
  format,
  gamesPerPairing,
}: Pick<Plan, "format" | "gamesPerPairing">): number {
  return Math.ceil(gamesPerPairing / 2) + Number(format === "knockout");
}
